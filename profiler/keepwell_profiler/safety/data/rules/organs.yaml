# What a weak kidney, liver or gut cannot take, and foods that matter to a condition.

- about: poor kidneys
  source: "NIDDK: Managing Chronic Kidney Disease; FDA over-the-counter labels: laxatives, antacids"
  advice: Ask your kidney team or a pharmacist for one that suits your kidneys.
  risks:
    magnesium, magnesium hydroxide, magnesium citrate, aluminum hydroxide: danger | a toxic build-up of magnesium or aluminum (hypermagnesemia), which the kidneys cannot clear
    star fruit: danger | poisoning of the brain and kidneys (toxicity, seizures)
    a high-protein diet, protein powder: caution | more strain on the kidneys, and faster loss of kidney function
    phenazopyridine, fibrate: caution | a toxic build-up, and kidney damage

- about: weak kidneys
  source: "FDA Drug Safety Communication, 2014: sodium phosphate; American College of Radiology: Manual on Contrast Media"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    sodium phosphate: danger | kidney damage and dangerous levels of phosphate and other salts (electrolytes)
    contrast dye: caution | KIDNEY | Tell the scan team beforehand; you may need a blood test and extra fluids.
    creatine: caution | more strain on the kidneys, and faster loss of kidney function

- about: very poor kidneys
  source: "FDA labels: gadolinium contrast agents"
  advice: Tell the scan team beforehand.
  risks:
    gadolinium: danger | hardening of the skin and organs (nephrogenic systemic fibrosis)

- about: heart failure
  source: "FDA Drug Safety Communication, 2014: sodium phosphate"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    sodium phosphate: danger | dehydration and dangerous levels of salts (electrolytes)

- about: medicine that can harm the liver
  source: "NIH LiverTox"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    any liver disease: danger | LIVER

- about: kava, comfrey, green tea extract, black cohosh
  source: "NIH LiverTox"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    methotrexate, leflunomide, isoniazid, valproate, alcohol use disorder, any alcohol: caution | LIVER

- about: a damaged liver
  source: "CDC: Vibrio and Oysters; NIH Office of Dietary Supplements: Vitamin A"
  advice: Avoid it.
  risks:
    oyster, raw fish: danger | a life-threatening infection (Vibrio, sepsis)
    vitamin A, herbal remedy except milk thistle except peppermint oil except medicine that can harm the liver: caution | LIVER

- about: hemochromatosis
  source: "NIDDK: Hemochromatosis"
  advice: Avoid it.
  risks:
    iron, vitamin C: danger | more iron overload, damaging the liver and heart
    any alcohol: caution | LIVER
    oyster, raw fish: danger | a life-threatening infection (Vibrio, sepsis)

- about: thalassemia, sickle cell disease, ferritin > 500
  source: "NIH Office of Dietary Supplements: Iron"
  advice: Take iron only if a blood test shows that you need it.
  risks:
    iron: caution | more iron overload, damaging the liver and heart

- about: hypercalcemia, hyperparathyroidism, sarcoidosis, calcium > 10.5
  source: "NIH Office of Dietary Supplements: Calcium; Vitamin D"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    calcium, calcium carbonate, vitamin D, thiazide diuretic: caution | high calcium (hypercalcemia) and kidney stones

- about: ever kidney stones
  source: "NIH Office of Dietary Supplements: Vitamin C"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    vitamin C: caution | more kidney stones, at high doses

- about: gout
  source: "NIAMS: Gout"
  advice: Keep it rare and small.
  risks:
    high-purine food, any alcohol, niacin, sugary drink, fasting, a very low-carb diet, a high-protein diet: caution | higher uric acid and a gout flare or attack

- about: celiac disease
  source: "NIDDK: Celiac Disease"
  advice: Avoid it; look for a gluten-free version.
  risks:
    gluten: danger | damage to the gut from gluten

- about: phenylketonuria
  source: "MedlinePlus: Phenylketonuria"
  advice: Avoid it.
  risks:
    aspartame, protein powder, a high-protein diet: danger | a build-up of phenylalanine, which harms the brain

- about: porphyria
  source: "MedlinePlus: Porphyria"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    barbiturate, sulfonamide antibiotic, carbamazepine, phenytoin, estrogen medicine, progestogen, fasting: danger | an acute attack of porphyria

- about: ever malignant hyperthermia
  source: "FDA label: succinylcholine"
  advice: Tell the anesthetist beforehand.
  risks:
    anesthetic, an operation: danger | a life-threatening reaction to anesthetic (malignant hyperthermia)

- about: smoking, nicotine dependence
  source: "NIH Office of Dietary Supplements: Vitamin A and Carotenoids"
  advice: Avoid it.
  risks:
    beta-carotene: caution | lung cancer

- about: home oxygen
  source: "MedlinePlus: Oxygen safety"
  advice: Never smoke or vape near oxygen.
  risks:
    tobacco: danger | fire and severe burns

- about: lactose intolerance
  source: "NIDDK: Lactose Intolerance"
  advice: Keep portions small, or choose a lactose-free version.
  risks:
    milk except aged cheese: caution | bloating, cramps and diarrhea, from the lactose

- about: psoriasis
  source: "NIAMS: Psoriasis"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    lithium, hydroxychloroquine, chloroquine: caution | a flare of psoriasis

- about: ascites
  source: "AASLD: Diagnosis, Evaluation, and Management of Ascites"
  advice: Ask your liver team first.
  risks:
    renin-angiotensin blocker: danger | low blood pressure and kidney failure

- about: ever Clostridioides difficile infection
  source: "CDC: About C. diff"
  advice: Tell the prescriber about it first.
  risks:
    clindamycin, fluoroquinolone, cephalosporin, amoxicillin: caution | the C. diff infection coming back, with severe diarrhea (colitis)

- about: sickle cell disease
  source: "CDC: Living Well with Sickle Cell Disease"
  advice: Ask your specialist first.
  risks:
    decongestant, corticosteroid, heavy drinking, tobacco, a long flight, being ill with vomiting or diarrhea: caution | a sickle cell pain crisis
