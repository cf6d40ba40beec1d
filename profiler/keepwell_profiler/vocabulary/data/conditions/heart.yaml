# Heart, circulation and blood. name: ICD-10-CM < broader conditions | other names
chronic:
  heart disease: I51.9 | cardiac disease, heart condition, heart problem, heart trouble
  cardiovascular disease: "| CVD, ASCVD, atherosclerotic cardiovascular disease"
  hypertension: I10 | HTN, high blood pressure, high BP, essential hypertension, raised blood pressure, hypertensive, hypertensive disorder, primary hypertension, benign essential hypertension, HBP, systemic hypertension, arterial hypertension
  coronary artery disease: I25 < heart disease, cardiovascular disease | CAD!, coronary heart disease, ischemic heart disease, IHD, CHD?, coronary disease, coronary atherosclerosis, coronary arteriosclerosis, atherosclerotic heart disease, ASHD
  angina: I20 < coronary artery disease | angina pectoris, stable angina
  heart failure: I50 < heart disease | CHF, congestive heart failure, cardiac failure, congestive cardiac failure, CCF!, HF?, weak heart, left ventricular failure
  heart failure with reduced ejection fraction: I50.2 < heart failure | HFrEF, systolic heart failure, systolic congestive heart failure, left ventricular systolic dysfunction, LVSD
  heart failure with preserved ejection fraction: I50.3 < heart failure | HFpEF, diastolic heart failure, diastolic congestive heart failure
  cardiomyopathy: I42 < heart disease
  dilated cardiomyopathy: I42.0 < cardiomyopathy
  hypertrophic cardiomyopathy: I42.2 < cardiomyopathy | HCM, HOCM
  ischemic cardiomyopathy: I25.5 < cardiomyopathy, coronary artery disease
  left ventricular hypertrophy: "< heart disease | LVH"
  cardiomegaly: I51.7 | enlarged heart
  arrhythmia: I49 | cardiac arrhythmia, dysrhythmia, heart rhythm problem
  atrial fibrillation: I48 < arrhythmia, heart disease | AF!, AFib, A-fib, A. fib, atrial fib, paroxysmal atrial fibrillation, PAF!
  atrial flutter: I48.92 < arrhythmia, heart disease
  supraventricular tachycardia: I47.1 < arrhythmia | SVT, PSVT
  ventricular tachycardia: I47.2 < arrhythmia, heart disease | VT?, V-tach
  long QT syndrome: I45.81 < arrhythmia | LQTS, long QT, prolonged QT, QT prolongation, prolonged QTc
  Wolff-Parkinson-White syndrome: I45.6 < arrhythmia | WPW, Wolff-Parkinson-White
  Brugada syndrome: "< arrhythmia"
  heart block: I44 < arrhythmia | AV block, atrioventricular block
  bundle branch block: I45.4 | LBBB, RBBB
  sick sinus syndrome: I49.5 < arrhythmia
  heart valve disease: I38 < heart disease | valvular heart disease, valve disease
  aortic stenosis: I35.0 < heart valve disease | AS?, aortic valve stenosis
  aortic regurgitation: I35.1 < heart valve disease | aortic insufficiency
  mitral regurgitation: I34.0 < heart valve disease | mitral insufficiency, mitral valve regurgitation
  mitral stenosis: I05.0 < heart valve disease
  mitral valve prolapse: I34.1 < heart valve disease | MVP?
  tricuspid regurgitation: I07.1 < heart valve disease
  bicuspid aortic valve: Q23.81 < heart valve disease
  congenital heart disease: Q24.9 < heart disease
  atrial septal defect: Q21.1 < congenital heart disease | ASD?
  ventricular septal defect: Q21.0 < congenital heart disease | VSD
  patent foramen ovale: Q21.12 | PFO
  pulmonary hypertension: I27.2 | pulmonary arterial hypertension, PAH!
  peripheral artery disease: I73.9 < cardiovascular disease | PAD!, PVD!, peripheral arterial disease, peripheral vascular disease
  atherosclerosis: I70 < cardiovascular disease | arteriosclerosis, hardening of the arteries
  carotid stenosis: I65.2 < cardiovascular disease | carotid artery stenosis, carotid artery disease
  aneurysm: I72.9
  aortic aneurysm: I71.9 < aneurysm | abdominal aortic aneurysm, AAA?, thoracic aortic aneurysm
  varicose veins: I83 | varicosities, varicose vein
  venous insufficiency: I87.2 | venous stasis
  lymphedema: I89.0
  Raynaud's phenomenon: I73.0 | Raynaud's, Raynaud's disease, Raynaud's syndrome
  orthostatic hypotension: I95.1 < hypotension | postural hypotension
  postural orthostatic tachycardia syndrome: G90.A | POTS!, PoTS!
  hyperlipidemia: E78.5 | HLD, dyslipidemia, high cholesterol, raised cholesterol, elevated cholesterol, hypercholesterolemia, mixed hyperlipidemia, high lipids
  familial hypercholesterolemia: E78.01 < hyperlipidemia
  hypertriglyceridemia: E78.1 < hyperlipidemia | high triglycerides
  sickle cell disease: D57 | sickle cell anemia, sickle cell, HbSS
  sickle cell trait: D57.3
  thalassemia: D56 | thalassemia trait
  G6PD deficiency: D55.0 | glucose-6-phosphate dehydrogenase deficiency, favism, G6PD, G6PD deficient
  pernicious anemia: D51.0 < anemia, vitamin B12 deficiency
  aplastic anemia: D61.9 < anemia
  anemia of chronic disease: D63.8 < anemia
  bleeding disorder: D68.9 | coagulopathy
  hemophilia: D66 < bleeding disorder
  von Willebrand disease: D68.0 < bleeding disorder | von Willebrand's disease, von Willebrand's, vWD
  immune thrombocytopenia: D69.3 < thrombocytopenia | ITP, idiopathic thrombocytopenic purpura
  thrombophilia: D68.59 | hypercoagulable state
  factor V Leiden: D68.51 < thrombophilia
  antiphospholipid syndrome: D68.61 < thrombophilia | APS?, Hughes syndrome
  polycythemia vera: D45
  hemochromatosis: E83.11 | iron overload
  asplenia: Q89.01 | no spleen, hyposplenism, asplenic
  porphyria: E80.2 | acute intermittent porphyria
  monoclonal gammopathy: D47.2 | MGUS
acute:
  myocardial infarction: I21 < coronary artery disease | heart attack, MI?, STEMI, NSTEMI, myocardial infarct, ST-elevation myocardial infarction, non-ST-elevation myocardial infarction
  acute coronary syndrome: I24.9 < coronary artery disease | ACS?, unstable angina
  cardiac arrest: I46
  pericarditis: I30
  myocarditis: I40
  endocarditis: I33 | infective endocarditis
  pericardial effusion: I31.3
  aortic dissection: I71.0
  blood clot: I82.9 | thrombosis, venous thromboembolism, VTE, thrombus, embolism
  deep vein thrombosis: I82.4 < blood clot | DVT, deep venous thrombosis
  pulmonary embolism: I26 < blood clot | PE?, pulmonary embolus, pulmonary emboli
  phlebitis: I80 | thrombophlebitis
  rheumatic fever: I00
  heparin-induced thrombocytopenia: D75.82 | HIT?
  shock?: R57 | cardiogenic shock
  hemorrhage: R58
either:
  hypotension: I95 | low blood pressure, low BP, hypotensive
  white coat hypertension:
  premature beats: I49.4 | PVC?, ectopic beats, premature ventricular contraction, premature atrial contraction
  anemia: D64.9 | anemic
  iron deficiency anemia: D50 < anemia, iron deficiency | IDA!
  iron deficiency: E61.1 | low iron
  hemolytic anemia: D59 < anemia
  thrombocytopenia: D69.6 | low platelets
  neutropenia: D70 | neutropenic
  leukopenia: D72.819
  leukocytosis: D72.829
  pancytopenia: D61.81
  ischemia:
