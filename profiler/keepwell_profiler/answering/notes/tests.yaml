# What common tests measure. Model-compiled, not reviewed by a clinician.
- title: HbA1c
  about: [hba1c, a1c]
  source: {title: "MedlinePlus: A1C", url: "https://medlineplus.gov/a1c.html"}
  what: HbA1c shows average blood sugar over the past two to three months. Under 5.7% (39 mmol/mol) is normal, and 6.5% (48 mmol/mol) or more suggests diabetes. A common target with diabetes is under 7% (53 mmol/mol).
  care: Fewer sugary drinks, smaller starchy portions, daily activity and taking medicines as prescribed bring HbA1c down.
- title: Blood glucose
  about: [glucose, fasting glucose]
  source: {title: "MedlinePlus: Blood Glucose", url: "https://medlineplus.gov/bloodglucose.html"}
  what: Fasting glucose is normally 70 to 99 mg/dL (3.9 to 5.5 mmol/L), and 126 mg/dL (7.0 mmol/L) or more on two tests suggests diabetes.
- title: Kidney tests
  about: [egfr, creatinine, kidney function, urine albumin]
  source: {title: "MedlinePlus: Kidney Tests", url: "https://medlineplus.gov/kidneytests.html"}
  what: The eGFR estimates how well the kidneys filter, from the level of creatinine in the blood; as creatinine rises, eGFR falls. An eGFR under 60 for three months, or albumin in the urine, points to kidney disease.
  care: Controlling blood pressure and blood sugar, eating less salt and avoiding anti-inflammatory painkillers help to protect kidney function.
- title: Cholesterol tests
  about: [ldl cholesterol, hdl cholesterol, total cholesterol, ldl, hdl, lipid panel]
  source: {title: "MedlinePlus: Cholesterol Levels: What You Need to Know", url: "https://medlineplus.gov/cholesterollevelswhatyouneedtoknow.html"}
  what: LDL is the cholesterol that builds up in arteries, and HDL helps to carry it away. An LDL under 100 mg/dL (2.6 mmol/L) is a common goal, and lower after a heart attack or stroke.
  care: Less saturated fat, more fibre, regular exercise and any prescribed statin bring LDL down.
- title: TSH
  about: [tsh, thyroid test]
  source: {title: "MedlinePlus: Thyroid Tests", url: "https://medlineplus.gov/thyroidtests.html"}
  what: TSH is the hormone that drives the thyroid, and is normally about 0.4 to 4.0 mIU/L. A high TSH usually means too little thyroid hormone, and a low TSH too much.
- title: INR
  about: [inr]
  source: {title: "MedlinePlus: Blood Thinners", url: "https://medlineplus.gov/bloodthinners.html"}
  what: The INR shows how slowly blood clots on warfarin. The usual target is 2 to 3, or higher with some heart valves; above it bleeding is more likely, and below it clots are.
  causes: The INR is changed by missed doses, new medicines, illness, alcohol and changes in how much vitamin K you eat.
- title: Blood count
  about: [hemoglobin, complete blood count, white blood cell count, platelets]
  source: {title: "MedlinePlus: Blood Count Tests", url: "https://medlineplus.gov/bloodcounttests.html"}
  what: A blood count measures haemoglobin, which carries oxygen, white cells, which fight infection, and platelets, which stop bleeding. Haemoglobin under about 12 g/dL in women or 13 g/dL in men means anaemia.
- title: Ferritin
  about: [ferritin]
  source: {title: "MedlinePlus: Iron", url: "https://medlineplus.gov/iron.html"}
  what: Ferritin shows the body's store of iron. A low level means iron deficiency, and a high one can come from inflammation, liver disease or iron overload.
- title: Liver tests
  about: [alt, ast, liver enzymes, liver function test, bilirubin]
  source: {title: "MedlinePlus: Liver Diseases", url: "https://medlineplus.gov/liverdiseases.html"}
  what: ALT and AST are enzymes that rise when liver cells are irritated, and bilirubin rises when bile is not cleared.
  causes: Mildly raised liver tests often come from fatty liver, alcohol, medicines or a virus.
- title: PSA
  about: [psa]
  source: {title: "MedlinePlus: Prostate Cancer Screening", url: "https://medlineplus.gov/prostatecancerscreening.html"}
  what: PSA is a protein made by the prostate. It rises with age, an enlarged prostate and infection as well as with cancer, so a high result needs follow-up and is not a diagnosis.
- title: Pulse and oxygen
  about: [heart rate, pulse, oxygen saturation]
  source: {title: "MedlinePlus: Vital Signs", url: "https://medlineplus.gov/vitalsigns.html"}
  what: An adult's resting pulse is normally 60 to 100 beats a minute, and can be lower in fit people or on a beta blocker. Oxygen saturation is normally 95% or more.
