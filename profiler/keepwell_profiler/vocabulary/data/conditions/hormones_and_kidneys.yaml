# Hormones, metabolism, kidneys and bladder. name: ICD-10-CM < broader conditions | other names
chronic:
  diabetes: E13 | diabetes mellitus, DM?, diabetic, sugar diabetes
  type 2 diabetes: E11 < diabetes | T2DM, T2D, DM2, DMII, DM II, DM type 2, DM type II, type 2 DM, type II DM, NIDDM, type 2 diabetes mellitus, type II diabetes, type II diabetes mellitus, diabetes type 2, diabetes type II, diabetes mellitus type 2, diabetes mellitus type II, type two diabetes, type 2 diabetic, adult-onset diabetes, non-insulin-dependent diabetes, non-insulin-dependent diabetes mellitus
  type 1 diabetes: E10 < diabetes | T1DM, T1D, DM1, DM type 1, type 1 DM, IDDM, type 1 diabetes mellitus, type I diabetes, type I diabetes mellitus, diabetes type 1, diabetes mellitus type 1, diabetes mellitus type I, type one diabetes, type 1 diabetic, juvenile diabetes
  prediabetes: R73.03 | pre-diabetes, prediabetic, pre-diabetic, impaired glucose tolerance, impaired fasting glucose, borderline diabetes, non-diabetic hyperglycemia
  insulin resistance: E88.81
  metabolic syndrome: E88.810
  diabetic neuropathy: "< peripheral neuropathy | diabetic peripheral neuropathy, diabetic polyneuropathy"
  diabetic retinopathy: "< retinopathy"
  diabetic kidney disease: "< chronic kidney disease | diabetic nephropathy"
  obesity: E66 | obese, morbid obesity, morbidly obese
  overweight: E66.3
  thyroid disease: E07.9 | thyroid disorder, thyroid problem, thyroid condition
  hypothyroidism: E03 < thyroid disease | underactive thyroid, under-active thyroid, hypothyroid, low thyroid, myxedema
  subclinical hypothyroidism: E02 < hypothyroidism
  Hashimoto's thyroiditis: E06.3 < thyroid disease | Hashimoto's, Hashimoto's disease, autoimmune thyroiditis
  hyperthyroidism: E05 < thyroid disease | overactive thyroid, over-active thyroid, hyperthyroid, thyrotoxicosis
  Graves' disease: E05.0 < hyperthyroidism
  goiter: E04 < thyroid disease | goitre
  thyroid nodule: E04.1
  hyperparathyroidism: E21
  hypoparathyroidism: E20
  adrenal insufficiency: E27.4
  Addison's disease: E27.1 < adrenal insufficiency | Addison's, primary adrenal insufficiency
  Cushing's syndrome: E24 | Cushing's disease, Cushing's
  pheochromocytoma:
  hyperaldosteronism: E26 | Conn's syndrome, primary aldosteronism
  acromegaly: E22.0
  pituitary adenoma: D35.2 | prolactinoma
  hypopituitarism: E23.0
  diabetes insipidus: E23.2
  hypogonadism: E29.1 | low testosterone, testosterone deficiency
  polycystic ovary syndrome: E28.2 | PCOS, polycystic ovarian syndrome, polycystic ovaries
  gout: M10 | gouty arthritis
  hyperuricemia: E79.0
  Wilson disease: E83.01 | Wilson's disease
  phenylketonuria: E70.0 | PKU
  amyloidosis: E85
  multiple endocrine neoplasia: E31.2 | MEN2!
  malignant hyperthermia:
  kidney disease: N28.9 | renal disease, kidney problem, nephropathy, renal impairment, renal insufficiency, kidney damage, impaired renal function, reduced kidney function, bad kidneys, renal dysfunction
  chronic kidney disease: N18 < kidney disease | CKD, chronic renal failure, chronic renal insufficiency, chronic renal disease, chronic kidney failure, chronic renal impairment
  chronic kidney disease stage 1: N18.1 < chronic kidney disease | CKD 1, CKD stage 1, stage 1 CKD, stage 1 chronic kidney disease
  chronic kidney disease stage 2: N18.2 < chronic kidney disease | CKD 2, CKD stage 2, CKD G2, stage 2 CKD, stage 2 chronic kidney disease
  chronic kidney disease stage 3: N18.3 < chronic kidney disease | CKD 3, CKD III, CKD stage 3, CKD stage III, CKD G3, stage 3 CKD, stage 3 chronic kidney disease, stage 3 kidney disease, chronic kidney disease stage III, stage III chronic kidney disease
  chronic kidney disease stage 3a: N18.31 < chronic kidney disease stage 3 | CKD 3a, CKD stage 3a, CKD G3a, CKD stage G3a, stage 3a CKD, stage 3a chronic kidney disease
  chronic kidney disease stage 3b: N18.32 < chronic kidney disease stage 3 | CKD 3b, CKD stage 3b, CKD G3b, CKD stage G3b, stage 3b CKD, stage 3b chronic kidney disease
  chronic kidney disease stage 4: N18.4 < chronic kidney disease | CKD 4, CKD IV, CKD stage 4, CKD stage IV, CKD G4, stage 4 CKD, stage 4 chronic kidney disease, stage 4 kidney disease, chronic kidney disease stage IV
  chronic kidney disease stage 5: N18.5 < chronic kidney disease | CKD 5, CKD stage 5, CKD G5, stage 5 CKD, stage 5 chronic kidney disease
  end-stage kidney disease: N18.6 < chronic kidney disease, kidney failure | ESRD, ESKD, ESRF, end-stage renal disease, end-stage renal failure
  polycystic kidney disease: Q61.3 < kidney disease | PKD, ADPKD
  glomerulonephritis: N05 < kidney disease
  IgA nephropathy: N02.B < kidney disease
  nephrotic syndrome: N04 < kidney disease
  lupus nephritis: M32.14 < kidney disease, lupus
  renal artery stenosis: I70.1
  solitary kidney: Q60.0 | single kidney, one kidney
  kidney cyst: N28.1 | renal cyst
  benign prostatic hyperplasia: N40 | BPH, enlarged prostate, benign prostatic hypertrophy, prostatic hypertrophy, prostate enlargement, benign prostatic enlargement
  overactive bladder: N32.81 | OAB
  urinary incontinence: R32 | stress incontinence, urge incontinence, incontinence, stress urinary incontinence
  interstitial cystitis: N30.1
  neurogenic bladder: N31.9
  erectile dysfunction: N52 | impotence, ED?
acute:
  acute kidney injury: N17 | AKI, acute renal failure, acute kidney failure
  urinary tract infection: N39.0 < infection | UTI, bladder infection, cystitis, urine infection, water infection, urinary infection
  pyelonephritis: N10 < urinary tract infection | kidney infection
  prostatitis: N41
  epididymitis: N45
  testicular torsion: N44.0
  hydronephrosis: N13.3
  diabetic ketoacidosis: "| DKA, ketoacidosis"
  hypoglycemia: E16.2 | low blood sugar, hypoglycemic, hypo?
  dehydration: E86.0 | dehydrated
  hyperkalemia: E87.5 | high potassium
  hypokalemia: E87.6 | low potassium
  hyponatremia: E87.1 | low sodium?
  hypernatremia: E87.0
  hypomagnesemia: E83.42
  acidosis: E87.2 | lactic acidosis, metabolic acidosis
  rhabdomyolysis: M62.82
  adrenal crisis: E27.2 | Addisonian crisis
  thyroiditis: E06
either:
  kidney failure: N19 < kidney disease | renal failure
  kidney stones: N20 | kidney stone, nephrolithiasis, renal calculus, renal calculi, renal stone, urolithiasis, ureteral stone, ureteral calculus, renal colic
  urinary retention: R33
  hydrocele: N43
  varicocele: I86.1
  hyperglycemia: R73.9 | high blood sugar
  hypercalcemia: E83.52 | high calcium
  hypocalcemia: E83.51
  vitamin D deficiency: E55 | low vitamin D, vitamin D insufficiency, vit D deficiency
  vitamin B12 deficiency: E53.8 | B12 deficiency, low B12
  folate deficiency: D52
  malnutrition: E46
  SIADH: E22.2
