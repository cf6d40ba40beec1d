# name: unit | usual adult range, and the range that is possible at all | other units, each with the factor (and offset)
#   that turns it into the first | LOINC | other names
# A range printed on the report always outranks these.
vital signs:
  systolic blood pressure: mmHg | 90..129, possible 50..300 | | 8480-6 | SBP, systolic BP, systolic?, systolic pressure, blood pressure systolic
  diastolic blood pressure: mmHg | 60..84, possible 25..180 | | 8462-4 | DBP, diastolic BP, diastolic?, diastolic pressure, blood pressure diastolic
  blood pressure: mmHg | | | 85354-9 55284-4 | BP, B/P
  heart rate: /min | 60..100, possible 20..260 | | 8867-4 | pulse, pulse rate, HR?, ventricular rate
  resting heart rate: /min | 50..100, possible 20..200 | | 40443-4 | resting pulse, resting HR
  respiratory rate: /min | 12..20, possible 4..80 | | 9279-1 | RR?, respirations, resp rate, resp?
  temperature: °C | 36..37.9, possible 28..44 | °F 0.555556 -17.7778 | 8310-5 | temp?, body temperature, Tmax
  oxygen saturation: "% | 94..100, possible 50..100 | | 59408-5 2708-6 | SpO2, SaO2, O2 sat, O2 saturation, sats?, pulse ox, pulse oximetry"
  weight: kg | possible 1..400 | lb 0.453592, st 6.35029, g 0.001 | 29463-7 | body weight, wt?, weighs, body mass
  height: cm | possible 40..230 | m 100, in 2.54, ft 30.48 | 8302-2 | body height, ht?
  body mass index: kg/m2 | 18.5..24.9, possible 10..90 | | 39156-5 | BMI
  waist circumference: cm | female ..88, male ..102 | in 2.54 | 8280-0 | waist?
  peak flow: L/min | possible 50..900 | | | PEFR, PEF, peak expiratory flow
chemistry:
  sodium: mmol/L | 135..145, possible 100..180 | mEq/L 1 | 2951-2 2947-0 | Na?, serum sodium
  potassium: mmol/L | 3.5..5.1, possible 1.5..9.5 | mEq/L 1 | 2823-3 6298-4 | K?, serum potassium
  chloride: mmol/L | 98..107, possible 60..140 | mEq/L 1 | 2075-0 2069-3 | Cl?
  bicarbonate: mmol/L | 22..29, possible 3..60 | mEq/L 1 | 2028-9 1963-8 20565-8 | HCO3, CO2?, carbon dioxide, bicarb, total CO2
  anion gap: mmol/L | 4..16 | mEq/L 1 | 33037-3 |
  blood urea nitrogen: mg/dL | 7..20, possible 1..250 | mmol/L 2.801 | 3094-0 6299-2 | BUN!, urea nitrogen
  urea: mmol/L | 2.5..7.8 | mg/dL 0.1665 | 22664-7 | serum urea
  creatinine: mg/dL | female 0.5..1.1, male 0.7..1.3, possible 0.1..20 | µmol/L 0.011312 | 2160-0 38483-4 14682-9 | Cr?, creat, serum creatinine, SCr!
  eGFR: mL/min/1.73m2 | 60.., possible 1..200 | | 33914-3 62238-1 98979-8 48642-3 | GFR, estimated GFR, glomerular filtration rate, estimated glomerular filtration rate, eGFRcr
  creatinine clearance: mL/min | 60.. | | 2164-2 | CrCl
  cystatin C: mg/L | 0.6..1.0 | | 33863-2 |
  glucose: mg/dL | 70..99, possible 33..1500 | mmol/L 18.016 | 2345-7 2339-0 1558-6 | blood glucose, blood sugar, fasting glucose, glucose fasting, fasting blood sugar, fasting blood glucose, fasting plasma glucose, random glucose, plasma glucose, serum glucose, FBG, FPG, FBS, Glu?, BG?, sugar?, fasting sugar
  HbA1c: "% | 4..5.6, possible 3..19.9 | mmol/mol 0.09148 2.152 | 4548-4 59261-8 17856-6 | A1c, hemoglobin A1c, Hgb A1c, HgA1c, glycated hemoglobin, glycosylated hemoglobin, glycohemoglobin, HbAlc"
  C-peptide: ng/mL | 0.8..3.9 | nmol/L 3.02 | 1986-9 |
  calcium: mg/dL | 8.5..10.4, possible 4.5..20 | mmol/L 4.008 | 17861-6 49765-1 | Ca?, serum calcium, corrected calcium, adjusted calcium, total calcium, calcium total
  ionized calcium: mmol/L | 1.12..1.32 | mg/dL 0.2495 | 1994-3 | ionised calcium, calcium ionized
  magnesium: mg/dL | 1.7..2.4 | mmol/L 2.431, mEq/L 1.215 | 19123-9 | Mg?, serum magnesium
  phosphate: mg/dL | 2.5..4.5 | mmol/L 3.097 | 2777-1 | phosphorus, phos?, PO4
  uric acid: mg/dL | female 2.4..6, male 3.4..7, possible 0.5..25 | µmol/L 0.016812, mmol/L 16.812 | 3084-1 | urate, serum urate
  lactate: mmol/L | 0.5..2.2 | mg/dL 0.111 | 2524-7 | lactic acid
  ammonia: µmol/L | 11..35 | | 16362-6 |
  osmolality: mOsm/kg | 275..295 | | 2692-2 | serum osmolality
liver and pancreas:
  ALT!: U/L | 7..45 | | 1742-6 | alanine aminotransferase, alanine transaminase, SGPT, alt?
  AST: U/L | 8..40 | | 1920-8 | aspartate aminotransferase, aspartate transaminase, SGOT
  alkaline phosphatase: U/L | 35..130 | | 6768-6 | ALP!, alk phos
  GGT: U/L | 5..60 | | 2324-2 | gamma GT, gamma-glutamyl transferase
  bilirubin: mg/dL | 0.1..1.2 | µmol/L 0.05848 | 1975-2 | total bilirubin, bilirubin total, bili, T bili, total bili
  direct bilirubin: mg/dL | ..0.3 | µmol/L 0.05848 | 1968-7 | conjugated bilirubin, bilirubin direct
  albumin: g/dL | 3.5..5, possible 0.8..7 | g/L 0.1 | 1751-7 | serum albumin, Alb?
  total protein: g/dL | 6..8.3, possible 2..14 | g/L 0.1 | 2885-2 | protein total
  globulin: g/dL | 2..3.5, possible 0.5..10 | g/L 0.1 | 10834-0 |
  lipase: U/L | 10..140 | | 3040-3 |
  amylase: U/L | 30..110 | | 1798-8 |
  lactate dehydrogenase: U/L | 120..250 | | 2532-0 | LDH
lipids and heart:
  total cholesterol: mg/dL | ..199, possible 50..900 | mmol/L 38.67 | 2093-3 | cholesterol, cholesterol total, serum cholesterol, chol, TC?
  LDL cholesterol: mg/dL | ..99, possible 12..700 | mmol/L 38.67 | 13457-7 18262-6 2089-1 | LDL, LDL-C, LDL chol, low-density lipoprotein, low-density lipoprotein cholesterol, bad cholesterol
  HDL cholesterol: mg/dL | female 50.., male 40.., possible 6..180 | mmol/L 38.67 | 2085-9 | HDL, HDL-C, HDL chol, high-density lipoprotein, high-density lipoprotein cholesterol, good cholesterol
  non-HDL cholesterol: mg/dL | ..129, possible 20..800 | mmol/L 38.67 | 43396-1 | non-HDL
  VLDL cholesterol: mg/dL | 5..40 | mmol/L 38.67 | 13458-5 | VLDL
  cholesterol to HDL ratio: " | ..5 | | 9830-1 | cholesterol/HDL ratio, chol/HDL ratio, total cholesterol/HDL ratio, TC/HDL"
  triglycerides: mg/dL | ..149, possible 20..9000 | mmol/L 88.57 | 2571-8 | triglyceride, TG?, trigs
  apolipoprotein B: mg/dL | ..99 | g/L 100 | 1884-6 | ApoB, apo B
  lipoprotein a: nmol/L | ..75 | | 43583-4 | Lp(a), lipoprotein(a)
  troponin: ng/mL | ..0.04 | ng/L 0.001, µg/L 1, pg/mL 0.001 | 10839-9 6598-7 | troponin I, troponin T, TnI, hs-TnT
  BNP: pg/mL | ..100 | ng/L 1 | 30934-4 | B-type natriuretic peptide, brain natriuretic peptide
  NT-proBNP: pg/mL | ..125 | ng/L 1 | 33762-6 | proBNP
  creatine kinase: U/L | 30..200 | | 2157-6 | CK?, CPK
  ejection fraction: "% | 50..75, possible 5..90 | | 10230-1 | LVEF, EF!, left ventricular ejection fraction"
  QTc: ms | female ..460, male ..450, possible 250..750 | | 8636-3 | QTc interval, corrected QT
blood count and clotting:
  hemoglobin: g/dL | female 12..15.5, male 13..17.5, possible 2..25 | g/L 0.1, mmol/L 1.611 | 718-7 | Hb, Hgb
  hematocrit: "% | female 36..46, male 40..52, possible 8..75 | L/L 100 | 4544-3 20570-8 | Hct, packed cell volume"
  white blood cell count: x10^9/L | 4..11, possible 0.05..500 | /µL 0.001 | 6690-2 | WBC, WBC count, WCC, white count, white cell count, white blood cell, white blood count, leukocytes, leucocytes
  red blood cell count: x10^12/L | female 3.9..5.2, male 4.3..5.9 | | 789-8 | RBC, RBC count, red cell count, red blood cell, erythrocytes
  platelets: x10^9/L | 150..400, possible 1..2500 | /µL 0.001 | 777-3 | platelet count, Plt
  MCV: fL | 80..100 | | 787-2 | mean corpuscular volume, mean cell volume
  MCH: pg | 27..33 | | 785-6 | mean corpuscular hemoglobin, mean cell hemoglobin
  MCHC: g/dL | 32..36, possible 20..45 | g/L 0.1 | 786-4 | mean corpuscular hemoglobin concentration
  RDW: "% | 11.5..14.5 | | 788-0 | red cell distribution width"
  MPV: fL | 7.5..12 | | 32623-1 | mean platelet volume
  neutrophils: x10^9/L | 1.8..7.5, possible 0..35 | /µL 0.001 | 751-8 | ANC, absolute neutrophil count, neutrophil count, neuts
  lymphocytes: x10^9/L | 1..4 | /µL 0.001 | 731-0 | lymphocyte count, lymphs
  monocytes: x10^9/L | 0.2..0.9 | /µL 0.001 | 742-7 |
  eosinophils: x10^9/L | ..0.5 | /µL 0.001 | 711-2 | eosinophil count
  basophils: x10^9/L | ..0.2 | /µL 0.001 | 704-7 |
  reticulocytes: "% | 0.5..2.5 | | 17849-1 | reticulocyte count, retic count"
  INR: " | possible 0.5..20 | | 6301-6 34714-6 | international normalized ratio, international normalised ratio, PT/INR"
  prothrombin time: s | 11..13.5 | | 5902-2 | PT?, protime
  partial thromboplastin time: s | 25..35 | | 14979-9 3173-2 | aPTT, PTT
  D-dimer: ng/mL | ..500 | µg/mL 1000, mg/L 1000, µg/L 1 | 48065-7 |
  fibrinogen: mg/dL | 200..400, possible 20..1500 | g/L 100 | 3255-7 |
iron and vitamins:
  ferritin: ng/mL | female 15..150, male 30..400 | µg/L 1 | 2276-4 | serum ferritin
  iron: µg/dL | 50..170 | µmol/L 5.585 | 2498-4 | serum iron, Fe?
  total iron-binding capacity: µg/dL | 250..450 | µmol/L 5.585 | 2500-7 | TIBC, iron binding capacity
  transferrin saturation: "% | 20..50 | | 2502-3 | TSAT, iron saturation"
  transferrin: mg/dL | 200..360 | g/L 100 | 3034-6 |
  vitamin B12: pg/mL | 200..900 | ng/L 1, pmol/L 1.355 | 2132-9 | B12, cobalamin, vit B12
  folate: ng/mL | 3.. | µg/L 1, nmol/L 0.4413 | 2284-8 | serum folate
  vitamin D: ng/mL | 20..100 | nmol/L 0.4006, µg/L 1 | 62292-8 1989-3 | 25-OH vitamin D, 25-hydroxyvitamin D, 25-hydroxy vitamin D, vitamin D 25-OH, vitamin D 25-hydroxy, vit D
  homocysteine: µmol/L | 5..15 | | 13965-9 |
hormones:
  TSH: mIU/L | 0.4..4.5 | µIU/mL 1 | 3016-3 | thyroid-stimulating hormone, thyrotropin
  free T4: ng/dL | 0.8..1.8, possible 0.1..7 | pmol/L 0.0777 | 3024-7 | FT4, free thyroxine, T4 free, thyroxine free
  free T3: pg/mL | 2.3..4.2 | pmol/L 0.651 | 3051-0 | FT3, T3 free
  thyroid peroxidase antibodies: IU/mL | ..34 | kIU/L 1 | 8099-4 | TPO antibodies, anti-TPO, TPO Ab
  parathyroid hormone: pg/mL | 15..65 | pmol/L 9.43, ng/L 1 | 2731-8 | PTH
  cortisol: µg/dL | 5..23, possible 0..70 | nmol/L 0.03625 | 2143-6 |
  testosterone: ng/dL | female 15..70, male 300..1000 | nmol/L 28.84 | 2986-8 | total testosterone, testosterone total
  estradiol: pg/mL | | pmol/L 0.2724 | 2243-4 |
  FSH: IU/L | | mIU/mL 1 | 15067-2 | follicle-stimulating hormone
  luteinizing hormone: IU/L | | mIU/mL 1 | 10501-5 | LH?
  prolactin: ng/mL | female 4..25, male 4..15 | µg/L 1, mIU/L 0.047 | 2842-3 |
  hCG: IU/L | | mIU/mL 1 | 21198-7 | beta hCG, human chorionic gonadotropin
inflammation, infection and tumour markers:
  C-reactive protein: mg/L | ..8 | mg/dL 10 | 1988-5 30522-7 | CRP, hs-CRP, hsCRP
  erythrocyte sedimentation rate: mm/h | female ..30, male ..20 | | 4537-7 30341-2 | ESR, sed rate, sedimentation rate
  rheumatoid factor: IU/mL | ..14 | | 11572-5 | RF?
  anti-CCP: U/mL | ..20 | | | CCP antibodies
  fecal calprotectin: µg/g | ..50 | mg/kg 1 | 38445-3 | calprotectin
  IgE: kU/L | ..100 | IU/mL 1 | 19113-0 | total IgE
  CD4 count: /µL | 500..1500 | | 24467-3 | CD4
  viral load: copies/mL | | | | HIV viral load, HIV RNA
  PSA: ng/mL | ..4 | µg/L 1 | 2857-1 | prostate-specific antigen
  CEA: ng/mL | ..3 | µg/L 1 | 2039-6 | carcinoembryonic antigen
  CA-125: U/mL | ..35 | kU/L 1 | 10334-1 | CA125
  alpha-fetoprotein: ng/mL | ..10 | µg/L 1 | 1834-1 | AFP
urine:
  urine albumin-to-creatinine ratio: mg/g | ..30 | mg/mmol 8.84, µg/mg 1 | 9318-7 14959-1 | UACR, ACR!, urine ACR, urine albumin/creatinine, albumin/creatinine, albumin/creatinine ratio, albumin-to-creatinine ratio, urine albumin/creatinine ratio, microalbumin/creatinine ratio
  urine albumin: mg/L | ..20 | | 14957-5 | microalbumin, urine microalbumin
  urine creatinine: mg/dL | | mmol/L 11.312 | 2161-8 |
  urine protein: mg/dL | ..14 | | 2888-6 |
  urine specific gravity: " | 1.005..1.030 | | 5811-5 | specific gravity"
medicine levels:
  lithium level: mmol/L | 0.4..1.0 | mEq/L 1 | 14334-7 | serum lithium, lithium?
  digoxin level: ng/mL | 0.5..2 | nmol/L 0.781, µg/L 1 | 10535-3 | serum digoxin
  tacrolimus level: ng/mL | 5..15 | µg/L 1 | 11253-2 | tacrolimus trough
  valproate level: µg/mL | 50..100 | mg/L 1 | 4086-5 | valproic acid level
  phenytoin level: µg/mL | 10..20 | mg/L 1 | 3968-5 | Dilantin level
  carbamazepine level: µg/mL | 4..12 | mg/L 1 | 3432-2 |
  clozapine level: ng/mL | 350..600 | µg/L 1, mg/L 1000 | |
function and scores:
  FEV1: L | | mL 0.001 | 20150-9 | forced expiratory volume
  FVC: L | | mL 0.001 | 19868-9 | forced vital capacity
  FEV1/FVC: "% | 70.. | | 19926-5 | FEV1/FVC ratio"
  T-score: " | -1.., possible -7..6 | | |"
  intraocular pressure: mmHg | 10..21 | | | IOP?, eye pressure
  apnea-hypopnea index: /h | ..5 | | | AHI!
  PHQ-9: " | ..4, possible 0..27 | | 44261-6 |"
  GAD-7: " | ..4, possible 0..21 | | 70274-6 |"
