# Lists that several rules use. An entry is a concept or class, `X except Y`, `ever X` (now or in the past),
# `allergy X`, a comparison in the unit of labs.yaml, or a situation from situations.yaml.
groups:
  weak kidneys: kidney disease, dialysis, ever kidney transplant, acute kidney injury, eGFR < 60, creatinine clearance < 60, creatinine > 1.5
  poor kidneys: >-
    chronic kidney disease stage 3b, very poor kidneys, eGFR < 45, creatinine clearance < 45, creatinine > 1.8,
    chronic kidney disease except chronic kidney disease stage 1 except chronic kidney disease stage 2 except chronic kidney disease stage 3a
  very poor kidneys: >-
    chronic kidney disease stage 4, chronic kidney disease stage 5, kidney failure, dialysis, eGFR < 30,
    creatinine clearance < 30
  raised potassium: hyperkalemia, potassium > 5.1
  a damaged liver: liver disease except fatty liver disease, esophageal varices, ascites, ALT > 120
  any liver disease: liver disease, a damaged liver
  a past ulcer or gut bleed: ever peptic ulcer, ever gastrointestinal bleeding, ever esophageal varices, gastritis
  a tendency to bleed: bleeding disorder, thrombocytopenia, platelets < 100, ever brain hemorrhage
  diseased arteries: >-
    ever coronary artery disease, ever cerebrovascular disease, peripheral artery disease, ever coronary stent,
    ever coronary artery bypass graft
  past clots: ever blood clot, thrombophilia
  weak immunity: >-
    immunosuppressant, chemotherapy drug, chemotherapy, ever organ transplant, immunodeficiency, AIDS, leukemia, lymphoma,
    multiple myeloma, neutropenia, CD4 count < 200, neutrophils < 1
  being pregnant: pregnancy, trying for a baby
  nursing: breastfeeding, starting to breastfeed
  any alcohol: alcohol, drinking alcohol, heavy drinking
  contrast dye: iodinated contrast, a scan with contrast dye
  a CYP3A4 inhibitor: strong CYP3A4 inhibitor, moderate CYP3A4 inhibitor
  a blood thinner: anticoagulant, antiplatelet
  warfarin and its like: warfarin, acenocoumarol
  a potassium source: potassium, salt substitute
  a long QT: long QT syndrome, QTc > 480
  seizures: ever epilepsy, ever seizure
  a blocked bladder: benign prostatic hyperplasia, ever urinary retention
  a slow heart: heart block, sick sinus syndrome, bradycardia, heart rate < 50
  narrow angles: glaucoma except open-angle glaucoma
  strong sedatives: opioid, benzodiazepine, sleeping pill, barbiturate

# Harms that several rules name. An alert says each once, for all the facts that lead to it.
harms:
  BLEED: serious bleeding (hemorrhage), such as a stomach bleed
  INR: a rise in INR, with bruising and serious bleeding
  ULCER: a stomach ulcer and bleeding in the gut
  KIDNEY: kidney damage (acute kidney injury, worse renal function)
  POTASSIUM: high potassium (hyperkalemia), which can cause a dangerous heart rhythm
  SEROTONIN: serotonin syndrome (agitation, fever, shaking, a racing heart)
  BREATHING: heavy drowsiness (sedation) and slowed breathing (respiratory depression), which can end in a fatal overdose
  DROWSY: more drowsiness (sedation), dizziness, falls and accidents
  QT: a dangerous heart rhythm (QT prolongation, arrhythmia)
  MUSCLE: a higher statin level and muscle damage (myopathy, rhabdomyolysis)
  LIVER: liver damage (hepatotoxicity, liver failure)
  LOW SUGAR: low blood sugar (hypoglycemia)
  HIGH SUGAR: high blood sugar (hyperglycemia, raised glucose)
  LOW PRESSURE: a dangerous drop in blood pressure (hypotension), with dizziness and fainting
  HIGH PRESSURE: a rise in blood pressure, with a faster heart rate and strain on the heart
  CRISIS: a sudden, dangerous spike in blood pressure (hypertensive crisis) and stroke
  SLOW HEART: a very slow heart rate (bradycardia, heart block) and low blood pressure
  FLUID: fluid retention and swelling, making heart failure worse
  SEIZURE: a seizure (fit), as the seizure threshold is lowered
  WHEEZE: narrowed airways (bronchospasm), with wheezing, trouble breathing or an asthma attack
  CLOT: a blood clot (thrombosis) or stroke
  BABY: harm to the unborn baby (birth defects in the fetus, or miscarriage)
  MARROW: a toxic build-up that suppresses the bone marrow (low blood counts, infection, bleeding)
  ABSORB: less of the medicine being absorbed (reduced absorption), so that it is less effective
  WEAKER: a lower level of the medicine, so that it is less effective or stops working
  STRONGER: a higher level of the medicine in the blood, with side effects or toxicity
  CONFUSION: confusion (delirium), worse memory, drowsiness and falls, from anticholinergic or sedative effects
  RETENTION: being unable to pass urine (urinary retention)
  EYE: a sudden rise in eye pressure (acute angle-closure glaucoma), which can cost sight
  CROSS: an allergic cross-reaction, which can be severe (anaphylaxis)
  INFECTION: a serious infection, as the immune system is weakened
  ACIDOSIS: a build-up of acid in the blood (lactic acidosis)
  KETOACIDOSIS: diabetic ketoacidosis (DKA), even with normal blood sugar, and dehydration
  LITHIUM: a higher lithium level and lithium toxicity (tremor, confusion, kidney damage)
  DIGOXIN: a higher digoxin level and digoxin toxicity (nausea, a dangerous heart rhythm)

# An allergy to one member counts for all of the family.
allergy_families: >-
  penicillin antibiotic, cephalosporin, carbapenem, macrolide, fluoroquinolone, tetracycline antibiotic,
  sulfonamide antibiotic, aminoglycoside, nitroimidazole, azole antifungal, NSAID, ACE inhibitor, heparin anticoagulant,
  triptan, shellfish, fish, tree nut, insect venom

# What a medicine named only by its purpose may well be.
may_hold:
  painkiller: NSAID
  cough or cold medicine: decongestant, dextromethorphan
  sleeping pill: sedating antihistamine, anticholinergic
