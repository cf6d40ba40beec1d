# Travel, animals, home remedies and treatments that are no tablet.

- about: ever splenectomy, asplenia, sickle cell disease, weak immunity, cirrhosis
  source: "NHS: Spleen problems and spleen removal; Animal and human bites"
  advice: Wash it well and see a doctor today, however small it is; you may need antibiotics.
  risks:
    a bite or scratch: danger | a fast, life-threatening infection (sepsis)

- about: ever splenectomy, asplenia, weak immunity, pregnancy
  source: "CDC Yellow Book: Malaria; Immunocompromised Travelers"
  advice: See a travel clinic well before you go.
  risks:
    travel where malaria or Zika occurs: caution | a severe infection, such as malaria

- about: weak immunity
  source: "CDC: Healthy Pets, Healthy People; NCCIH: Probiotics"
  advice: Avoid it, or ask your specialist first.
  risks:
    handling reptiles or compost: caution | INFECTION
    probiotic: caution | an infection from its live bacteria or yeast, as the immune system is weakened

- about: dialysis
  source: "NIDDK: Hemodialysis"
  advice: Do not miss or shorten a session. Ask your unit to move it.
  risks:
    missing dialysis: danger | high potassium (hyperkalemia) and fluid overload, which can stop the heart

- about: insulin, type 1 diabetes
  source: "NHS: Type 1 diabetes, being ill"
  advice: You need background insulin even when not eating. Ask your diabetes team for a plan.
  risks:
    going without the insulin pump: danger | very high blood sugar and diabetic ketoacidosis (DKA), within hours

- about: home oxygen
  source: "MedlinePlus: Oxygen safety"
  advice: Keep oxygen at least two metres (six feet) from any flame, and use only water-based creams.
  risks:
    a flame or grease: danger | fire and severe burns
    turning up the oxygen: danger | a build-up of carbon dioxide, with drowsiness and slowed breathing | Keep to the prescribed flow, and call your team today if it is not enough.

- about: adrenal insufficiency
  source: "NHS: Addison's disease"
  advice: Follow your sick-day rules, and call your specialist today; you may need a higher steroid dose.
  risks:
    a feverish illness, being ill with vomiting or diarrhea: danger | an adrenal crisis
    a big cut in salt, great heat, diuretic: caution | salt loss, low blood pressure and an adrenal crisis | Ask your specialist first.

- about: G6PD deficiency
  source: "MedlinePlus: G6PD deficiency"
  advice: Avoid it.
  risks:
    mothballs or henna, methylene blue, rasburicase: danger | breakdown of red blood cells (hemolysis, anemia)
    tonic water, vitamin C, hydroxychloroquine: caution | breakdown of red blood cells (hemolysis, anemia), with large amounts | Check with your prescriber or a pharmacist first.

- about: alpha-gal syndrome
  source: "CDC: Products That May Contain Alpha-gal"
  advice: Avoid it. A reaction can start hours later, so carry your adrenaline (epinephrine) pen if you have one.
  risks:
    red meat, organ meat: danger | an allergic reaction, which can be severe (anaphylaxis)
    gelatin, collagen supplement, heparin anticoagulant, pancrelipase, desiccated thyroid: caution | an allergic reaction, as it is made from mammals

- about: allergy red meat
  source: "CDC: Products That May Contain Alpha-gal"
  advice: Ask your allergy specialist first.
  risks:
    gelatin, collagen supplement, organ meat, heparin anticoagulant: caution | an allergic reaction, as it is made from mammals

- about: nitrate, alpha blocker
  source: "FDA: Tainted Sexual Enhancement Products"
  advice: Do not take it.
  risks:
    a sexual enhancement supplement: danger | a dangerous drop in blood pressure (hypotension), as many hide sildenafil

- about: activated charcoal
  source: "MedlinePlus: Activated Charcoal"
  advice: Avoid it unless a clinician says so.
  risks:
    hormonal contraceptive, antiseizure medicine, anticoagulant, thyroid hormone, immunosuppressant, HIV medicine, antidepressant, antipsychotic, heart medicine: caution | ABSORB

- about: hormonal contraceptive except etonogestrel except contraceptive patch except contraceptive ring
  source: "NHS: Combined pill; FDA label: tirzepatide"
  advice: Use condoms as well, and ask a pharmacist for how long.
  risks:
    being ill with vomiting or diarrhea, tirzepatide: caution | the pill not being absorbed, so that it is less effective, and an unplanned pregnancy

- about: giving blood
  source: "American Red Cross: Eligibility Criteria"
  advice: Tell the donor centre first; you may not be able to give.
  risks:
    anemia, pregnancy, heart failure: caution | worse anemia (low iron), dizziness and fainting
    HIV infection, ever hepatitis B, ever hepatitis C: danger | passing the infection on

- about: pregnancy
  source: "ACOG: Guidelines for Diagnostic Imaging During Pregnancy; NHS: Medicines in pregnancy"
  advice: Speak to your midwife or doctor first.
  risks:
    an X-ray or CT scan: caution | radiation reaching the unborn baby | Tell the staff that you are pregnant; a needed scan can usually go ahead.
    bringing on labor at home: caution | early or too strong contractions, dehydration and distress for the baby
    topical NSAID, topical minoxidil, botulinum toxin, ginseng, stimulant supplement except caffeine: caution | possible harm to the unborn baby

- about: a lot of potassium-rich food
  source: "FDA labels: spironolactone, lisinopril"
  advice: Keep to ordinary portions, and ask whether you need a potassium test.
  risks:
    potassium-raising medicine, poor kidneys: caution | POTASSIUM

- about: very poor kidneys
  source: "NIDDK: Eating and Nutrition for Hemodialysis"
  advice: Ask your kidney team or dietitian first.
  risks:
    phosphate-rich food: caution | high phosphate (phosphorus), which weakens bones and hardens blood vessels
    vitamin C, vitamin A, herbal remedy: caution | a toxic build-up, and more kidney damage

- about: tobacco, cannabis
  source: "CDC: Health Effects of Cigarette Smoking"
  advice: Do not smoke or vape it.
  risks:
    asthma, chronic obstructive pulmonary disease: caution | WHEEZE

- about: driving
  source: "NIA: Driving Safety and Alzheimer's Disease"
  advice: Ask your clinician for a driving assessment first.
  risks:
    dementia, narcolepsy: caution | an accident

- about: laughing gas
  source: "FDA label: methotrexate; MHRA: Nitrous oxide, neurological and haematological toxic effects"
  advice: Tell the dentist or doctor first.
  risks:
    methotrexate: danger | MARROW
    vitamin B12 deficiency, pernicious anemia: danger | nerve damage, as it uses up vitamin B12
