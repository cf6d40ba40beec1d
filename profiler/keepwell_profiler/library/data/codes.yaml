# The subjects that health publishers write under, and the ICD-10 codes that each covers. A range takes in all that
# lies below its ends; the narrowest range that holds a code is its nearest subject. Model-compiled.
infectious diseases: A00-B99
cholera: A00
salmonella infections: A01-A02
foodborne illness: A03-A05
E. coli infections: A04.0-A04.4 B96.2
campylobacter infections: A04.5
C. diff infections: A04.7
botulism: A05.1 A48.5
parasitic diseases: A06-A07 B50-B83 B89
giardia infections: A07.1
cryptosporidiosis: A07.2
gastroenteritis: A08-A09 K52
rotavirus infections: A08.0
norovirus infections: A08.1
tuberculosis: A15-A19 B90 R76.1 Z22.7
bacterial infections: A20-A49 B95-B96
plague: A20
anthrax: A22
cat scratch disease: A28.1
mycobacterial infections: A30-A31
listeria infections: A32
tetanus: A33-A35
diphtheria: A36
whooping cough: A37
streptococcal infections: A38 A49.1 B95.0-B95.5 I00-I02 J02.0 J03.0
meningococcal disease: A39
sepsis: A40-A41 R65 R78.81
cellulitis: A46 L03
legionnaires' disease: A48.1-A48.2
staphylococcal infections: A49.0 B95.6-B95.8
MRSA: A49.02 B95.62 Z22.32
sexually transmitted infections: A50-A64 Z11.3 Z20.2
syphilis: A50-A53
gonorrhea: A54
chlamydia infections: A55-A56 A70-A74
trichomoniasis: A59
genital herpes: A60
genital warts: A63.0
Lyme disease: A69.2
tick bites: A77 A84 B60.0
polio: A80 B91 G14
Creutzfeldt-Jakob disease: A81.0
rabies: A82
encephalitis: A83-A86 G04-G05
meningitis: A87 A39.0 G00-G03
dengue: A90-A91 A97
chikungunya: A92.0
West Nile virus: A92.3
Zika virus: A92.5
hemorrhagic fevers: A95-A96 A98-A99
Ebola: A98.4
herpes simplex: B00
cold sores: B00.1
chickenpox: B01
shingles: B02
smallpox: B03
mpox: B04
measles: B05
rubella: B06
warts: B07
viral infections: B08-B09 B33-B34 B97
fifth disease: B08.3
hepatitis: B15-B19 K73 K75.4
hepatitis A: B15
hepatitis B: B16 B18.0-B18.1 B19.1
hepatitis C: B17.1 B18.2 B19.2
HIV: B20-B24 Z21
cytomegalovirus infections: B25
mumps: B26
infectious mononucleosis: B27
fungal infections: B35-B49
tinea infections: B35-B36
athlete's foot: B35.3
yeast infections: B37
valley fever: B38
histoplasmosis: B39
aspergillosis: B44
malaria: B50-B54
leishmaniasis: B55
Chagas disease: B57
toxoplasmosis: B58
pneumocystis infections: B59
pinworms: B80
head lice: B85
body lice: B85.1
pubic lice: B85.3
scabies: B86
Helicobacter pylori infections: B96.81 B98.0
respiratory syncytial virus infections: B97.4 J12.1 J20.5 J21.0
HPV: B97.7 R87.81
cancer: C00-D09 Z85
oral cancer: C00-C06
salivary gland cancer: C07-C08
throat cancer: C09-C14 C32
esophageal cancer: C15
stomach cancer: C16
intestinal cancer: C17
colorectal cancer: C18-C20 Z12.11 Z85.03-Z85.04
anal cancer: C21
liver cancer: C22
bile duct cancer: C22.1 C24
gallbladder cancer: C23
pancreatic cancer: C25
nasal cancer: C30-C31
lung cancer: C33-C34 C78.0 Z85.1
thymus cancer: C37
bone cancer: C40-C41 C79.5
melanoma: C43 D03
skin cancer: C44 C4A D04
mesothelioma: C45
Kaposi sarcoma: C46
soft tissue sarcoma: C47-C49
breast cancer: C50 D05 Z85.3
vulvar cancer: C51
vaginal cancer: C52
cervical cancer: C53 D06
uterine cancer: C54-C55
ovarian cancer: C56
prostate cancer: C61 Z85.46
testicular cancer: C62
kidney cancer: C64-C65
bladder cancer: C67
eye cancer: C69
brain tumors: C70-C72 C79.3 D32-D33 D43
thyroid cancer: C73
adrenal gland cancer: C74
head and neck cancer: C76.0
carcinoid tumors: C7A D3A E34.0
Hodgkin lymphoma: C81
lymphoma: C81-C88
multiple myeloma: C90
leukemia: C91-C95
acute lymphocytic leukemia: C91.0
chronic lymphocytic leukemia: C91.1
acute myeloid leukemia: C92.0 C92.4-C92.6
chronic myeloid leukemia: C92.1
benign tumors: D10-D36
colonic polyps: D12 K63.5 Z86.010
moles: D22
uterine fibroids: D25
acoustic neuroma: D33.3
pituitary tumors: D35.2
bone marrow diseases: D45 D47 D75.81
myelodysplastic syndromes: D46
blood disorders: D50-D77
anemia: D50-D64
G6PD deficiency: D55.0 D75.A
thalassemia: D56
sickle cell disease: D57
aplastic anemia: D60-D61
bleeding disorders: D65-D69
hemophilia: D66-D67
blood clots: D68.5-D68.6 I74 I80-I82
platelet disorders: D69.1 D69.3-D69.6 D47.3 D75.83
eosinophilic disorders: D72.1
spleen diseases: D73 R16.1
immune system and disorders: D80-D84 D89
sarcoidosis: D86
thyroid diseases: E00-E07
hypothyroidism: E02-E03 E06.3 E89.0
hyperthyroidism: E05
diabetes: E08-E14
diabetes type 1: E10
diabetes type 2: E11
diabetic kidney problems: E08.2 E09.2 E10.2 E11.2 E13.2
diabetic eye problems: E08.3 E09.3 E10.3 E11.3 E13.3
diabetic nerve problems: E08.4 E09.4 E10.4 E11.4 E13.4
diabetic foot: E10.621 E11.621
hyperglycemia: E10.1 E11.0-E11.1 E10.65 E11.65 R73.9
hypoglycemia: E15 E16.0-E16.2 E10.64 E11.64
endocrine diseases: E20-E35
parathyroid disorders: E20-E21
pituitary disorders: E22-E23
diabetes insipidus: E23.2 N25.1
Cushing's syndrome: E24
adrenal gland disorders: E25-E27
Addison disease: E27.1-E27.4
polycystic ovary syndrome: E28.2
primary ovarian insufficiency: E28.3
puberty: E30
growth disorders: E22.0 E34.3 R62.5
malnutrition: E40-E46 E63-E64
vitamin A: E50
B vitamins: E51-E53 D51
vitamin C: E54
vitamin D deficiency: E55
rickets: E55.0 M83
iron: E61.1
obesity: E66 Z68.3-Z68.4
metabolic disorders: E70-E88
phenylketonuria: E70.0-E70.1
amino acid metabolism disorders: E70-E72
lactose intolerance: E73
carbohydrate metabolism disorders: E74
Tay-Sachs disease: E75.02
Gaucher disease: E75.22
cholesterol: E78
triglycerides: E78.1
porphyria: E80.0-E80.2
Wilson disease: E83.01
hemochromatosis: E83.11
calcium: E58 E83.5
cystic fibrosis: E84
amyloidosis: E85
dehydration: E86
fluid and electrolyte balance: E87 E83.4
sodium: E87.0-E87.1
potassium: E87.5-E87.6
alpha-1 antitrypsin deficiency: E88.01
mitochondrial diseases: E88.4
metabolic syndrome: E88.81
mental disorders: F00-F99
dementia: F01-F03 G31.0
delirium: F05 R41.0
alcohol use disorder: F10
drug use and addiction: F11-F19
opioid use disorder: F11
marijuana: F12
cocaine: F14
methamphetamine: F15
smoking: F17 Z72.0 Z87.891
inhalants: F18
schizophrenia: F20 F25
psychotic disorders: F21-F29
mood disorders: F30-F39
bipolar disorder: F30-F31 F34.0
depression: F32-F33 F34.1
phobias: F40
anxiety: F41 F40.1
panic disorder: F41.0
obsessive-compulsive disorder: F42
stress: F43 Z73
post-traumatic stress disorder: F43.1
eating disorders: F50
postpartum depression: F53
personality disorders: F60
compulsive gambling: F63.0
developmental disabilities: F70-F79 F88-F89
speech and language problems in children: F80
stuttering: F80.81 F98.5
learning disabilities: F81
autism spectrum disorder: F84
Rett syndrome: F84.2
attention deficit hyperactivity disorder: F90
child behavior disorders: F91
Tourette syndrome: F95
neurologic diseases: G00-G99
Huntington's disease: G10
cerebellar disorders: G11
Friedreich ataxia: G11.11
spinal muscular atrophy: G12
amyotrophic lateral sclerosis: G12.2
Parkinson's disease: G20-G21
progressive supranuclear palsy: G23.1
dystonia: G24
movement disorders: G25-G26
tremor: G25.0-G25.2 R25.1
restless legs: G25.81
Alzheimer's disease: G30 F00
degenerative nerve diseases: G31-G32
Lewy body dementia: G31.83
mild cognitive impairment: G31.84
multiple sclerosis: G35
epilepsy: G40-G41
migraine: G43
headache: G44 R51
transient ischemic attack: G45
sleep disorders: G47 F51
insomnia: G47.0 F51.0
sleep apnea: G47.3
trigeminal neuralgia: G50.0
Bell's palsy: G51.0
peripheral nerve disorders: G54-G64
thoracic outlet syndrome: G54.0
carpal tunnel syndrome: G56.0
Charcot-Marie-Tooth disease: G60.0
Guillain-Barre syndrome: G61.0
myasthenia gravis: G70.0
muscle disorders: G71-G73 M61-M63 M79.1
muscular dystrophy: G71.0-G71.1
cerebral palsy: G80
paralysis: G81-G83
pain: G89 R52
chronic pain: G89.2 G89.4
autonomic nervous system disorders: G90
complex regional pain syndrome: G90.5
hydrocephalus: G91 Q03
brain diseases: G92-G94
chronic fatigue syndrome: G93.3 R53.82
spinal cord diseases: G95
syringomyelia: G95.0
eye diseases: H00-H59
eyelid disorders: H00-H02
tears: H04
pink eye: H10 B30
corneal disorders: H16-H18
cataract: H25-H28
retinal disorders: H30-H36
retinal detachment: H33
macular degeneration: H35.3
glaucoma: H40-H42
optic nerve disorders: H46-H47
eye movement disorders: H49-H51 H55
refractive errors: H52
amblyopia: H53.0
color blindness: H53.5
vision impairment and blindness: H53-H54
ear disorders: H60-H95
ear infections: H60 H65-H70
dizziness and vertigo: H81-H83 R42
Meniere's disease: H81.0
hearing disorders and deafness: H90-H91
tinnitus: H93.1
heart valve diseases: I05-I08 I34-I37 Z95.2
high blood pressure: I10-I1A R03.0
heart diseases: I20-I52 R01
angina: I20
heart attack: I21-I23 I25.2
coronary artery disease: I24-I25
pulmonary embolism: I26
pulmonary hypertension: I27
pericardial disorders: I30-I32
endocarditis: I33 I38-I39
mitral valve prolapse: I34.1
cardiomyopathy: I42-I43
arrhythmia: I44-I49 R00
sudden cardiac arrest: I46
atrial fibrillation: I48
heart failure: I50 I11.0
stroke: I60-I69 Z86.73
hemorrhagic stroke: I60-I62
ischemic stroke: I63
carotid artery disease: I65.2
brain aneurysm: I67.1
vascular diseases: I70-I87
atherosclerosis: I70
peripheral arterial disease: I70.2 I73.9
aortic aneurysm: I71
aneurysms: I72
Raynaud phenomenon: I73.0
deep vein thrombosis: I80.1-I80.2 I82.4-I82.6
varicose veins: I83 I87.2
lymphatic diseases: I88-I89 R59
lymphedema: I89.0
low blood pressure: I95
gangrene: I96
common cold: J00 J06
sinusitis: J01 J32
sore throat: J02 R07.0
tonsillitis: J03 J35-J36
throat disorders: J04 J37 J39
croup: J05.0
flu: J09-J11
pneumonia: J12-J18 J69
pneumococcal infections: J13
acute bronchitis: J20 J40
bronchial disorders: J21 J47
hay fever: J30
nose injuries and disorders: J31 J33-J34 R04.0 S02.2
adenoids: J35.2
voice disorders: J38 R49
lung diseases: J40-J99
chronic bronchitis: J41-J42
emphysema: J43
COPD: J44
asthma: J45-J46
asbestos: J61
respiratory failure: J80 J96
interstitial lung diseases: J60-J67 J84
pulmonary fibrosis: J84.1
pleural disorders: J86 J90-J94 R09.1
collapsed lung: J93 J98.1
digestive diseases: K20-K95
tooth disorders: K00-K04 K08
tooth decay: K02
gum disease: K05-K06
salivary gland disorders: K11
dry mouth: K11.7 R68.2
mouth disorders: K12-K13
canker sores: K12.0
tongue disorders: K14
esophagus disorders: K20-K23 I85
eosinophilic esophagitis: K20.0
GERD: K21
peptic ulcer: K25-K28
stomach disorders: K29 K31
indigestion: K30
appendicitis: K35-K37
hernia: K40-K46
hiatal hernia: K44
Crohn's disease: K50
ulcerative colitis: K51
intestinal obstruction: K56
diverticulosis and diverticulitis: K57
irritable bowel syndrome: K58
constipation: K59.0
anal disorders: K60-K61
rectal disorders: K62
colonic diseases: K55 K63
hemorrhoids: K64 I84
peritoneal disorders: K65-K68 R18
adhesions: K66.0
liver diseases: K70-K77 R16.0
cirrhosis: K70.3 K74
fatty liver disease: K70.0 K75.81 K76.0
gallstones: K80
gallbladder diseases: K81-K82
bile duct diseases: K83
pancreatitis: K85 K86.0-K86.1
pancreatic diseases: K86
malabsorption syndromes: K90
celiac disease: K90.0
gastrointestinal bleeding: K92.0-K92.2 K62.5
skin conditions: L00-L99
skin infections: L00-L08
impetigo: L01
abscess: L02
pemphigus: L10
eczema: L20 L30
dandruff: L21
rashes: L22-L27 R21
poison ivy: L23.7
itching: L29
psoriasis: L40
psoriatic arthritis: L40.5 M07
hives: L50
sun exposure: L55-L57
nail diseases: L60 B35.1
hair loss: L63-L66
hair problems: L67-L68
acne: L70
rosacea: L71
hidradenitis suppurativa: L73.2
sweat: L74-L75 R61
vitiligo: L80
skin pigmentation disorders: L81 E70.3
corns and calluses: L84
pressure sores: L89
scars: L90.5 L91.0
arthritis: M00-M19
infectious arthritis: M00-M02
rheumatoid arthritis: M05-M06
juvenile arthritis: M08
gout: M10 M1A E79.0
osteoarthritis: M15-M19 M47
toe injuries and disorders: M20.1-M20.6
knee injuries and disorders: M22-M23 M25.56 S80-S83
joint disorders: M24-M25
shoulder injuries and disorders: M25.51 M75 S40-S46
hip injuries and disorders: M25.55 S70-S73
temporomandibular disorders: M26.6
vasculitis: M30-M31 I77.6 L95
Kawasaki disease: M30.3
granulomatosis with polyangiitis: M31.3
giant cell arteritis: M31.5-M31.6
lupus: M32 L93
myositis: M33 M60
scleroderma: M34
connective tissue disorders: M35-M36
Sjogren's syndrome: M35.0
Behcet's syndrome: M35.2
polymyalgia rheumatica: M35.3
spine injuries and disorders: M40-M53 S12 S22.0 S32.0
scoliosis: M41
ankylosing spondylitis: M45
spinal stenosis: M48.0
herniated disk: M50-M51
back pain: M54
neck injuries and disorders: M54.2 M54.12 S10-S19
sciatica: M54.3-M54.4 M54.16-M54.17
muscle cramps: M62.83 R25.2
tendinitis: M65 M76-M77
bursitis: M70-M71 M75.5
foot injuries and disorders: M21.4 M79.67 S90-S99
heel injuries and disorders: M72.2 M77.3 M76.6
rotator cuff injuries: M75.1 S46.0
elbow injuries and disorders: M77.0-M77.1 S53
fibromyalgia: M79.7
osteoporosis: M80-M81
bone diseases: M83-M90
bone density: M85.8
bone infections: M86
osteonecrosis: M87
Paget's disease of bone: M88
cartilage disorders: M91-M94
kidney diseases: N00-N29
urinary tract infections: N10-N12 N30 N39.0
kidney failure: N17 N18.5-N18.6 N19
chronic kidney disease: N18 I12
kidney stones: N20-N23
kidney cysts: N28.1 Q61
bladder diseases: N31-N33
interstitial cystitis: N30.1
overactive bladder: N32.81
urethral disorders: N34-N37
urinary incontinence: N39.3-N39.4 R32
enlarged prostate: N40
prostate diseases: N41-N42
testicular disorders: N43-N45 N50 Q53
male infertility: N46
penis disorders: N47-N48
erectile dysfunction: N52 F52.21
breast diseases: N60-N64
pelvic inflammatory disease: N70-N74
vaginitis: N76
endometriosis: N80
pelvic floor disorders: N81
ovarian cysts: N83.0-N83.2
ovarian disorders: N83 E28
uterine diseases: N84-N85
cervix disorders: N72 N86-N88
vaginal diseases: N89
vulvar disorders: N75 N90
menstruation: N91-N92
vaginal bleeding: N93 N95.0
premenstrual syndrome: N94.3 F32.81
period pain: N94.4-N94.6
menopause: N95 Z78.0
female infertility: N97
health problems in pregnancy: O00-O48 O98-O99
ectopic pregnancy: O00
miscarriage: O02-O03 N96
abortion: O04 Z33.2
high blood pressure in pregnancy: O10-O16
diabetes and pregnancy: O24
multiple births: O30
preterm labor: O60
childbirth problems: O61-O75
childbirth: O80
cesarean delivery: O82
premature babies: P07
jaundice: P58-P59 R17
stillbirth: P95 Z37.1
birth defects: Q00-Q89
neural tube defects: Q00-Q01
brain malformations: Q02 Q04
spina bifida: Q05
Chiari malformation: Q07.0 G93.5
congenital heart defects: Q20-Q26
cleft lip and palate: Q35-Q37
dwarfism: Q77
osteogenesis imperfecta: Q78.0
Ehlers-Danlos syndrome: Q79.6
birthmarks: Q82.5 D18.0
neurofibromatosis: Q85.0
tuberous sclerosis: Q85.1
Marfan syndrome: Q87.4
genetic disorders: Q90-Q99
Down syndrome: Q90
Turner syndrome: Q96
Klinefelter syndrome: Q98.0-Q98.4
fragile X syndrome: Q99.2
fetal alcohol spectrum disorders: Q86.0
cough: R05 R04.2
breathing problems: R06
hiccups: R06.6
snoring: R06.83
chest pain: R07
abdominal pain: R10
pelvic pain: R10.2
nausea and vomiting: R11 O21
heartburn: R12
swallowing disorders: R13
gas: R14
bowel incontinence: R15
bad breath: R19.6
diarrhea: R19.7 K59.1
walking problems: R26-R27
falls: R29.6 W00-W19 Z91.81
urine and urination: R30-R39 R80-R82
coma: R40.2
memory: R41.1-R41.3
taste and smell disorders: R43
suicide: R45.851 T14.91
speech and communication disorders: R47
aphasia: R47.01
fever: R50
fatigue: R53
fainting: R55
seizures: R56
shock: R57
edema: R60
prediabetes: R73.0
sudden infant death syndrome: R95
wounds and injuries: S00-T14
head injuries: S00-S09
fractures: S02 S12 S22 S32 S42 S52 S62 S72 S82 S92 M84.3-M84.4
eye injuries: S05
traumatic brain injury: S06
concussion: S06.0 F07.81
spinal cord injuries: S14 S24 S34
chest injuries and disorders: S20-S29
back injuries: S33 S39
dislocated shoulder: S43.0
hand injuries and disorders: S60-S69
wrist injuries and disorders: S52.5 S63.5
sprains and strains: S13.4 S33.5 S63.6 S93.4-S93.6
ankle injuries and disorders: S82.5-S82.6 S93.4
foreign bodies: T15-T19
burns: T20-T32
frostbite: T33-T34
poisoning: T36-T65
opioid overdose: T40.0-T40.4
lead poisoning: T56.0
carbon monoxide poisoning: T58
insect bites and stings: T63.4 W57
heat illness: T67
hypothermia: T68
drowning: T75.1
motion sickness: T75.3
anaphylaxis: T78.0 T78.2 T88.6
food allergy: T78.1 Z91.01
allergy: T78.4 Z91.0
drug reactions: T88.7 Z88
COVID-19: U07.1 J12.82
long COVID: U09
animal bites: W53-W55
health checkup: Z00
health screening: Z11-Z13
mammography: Z12.31
cervical cancer screening: Z12.4 R87.61
antibiotic resistance: Z16
vaccines: Z23 Z28
birth control: Z30
pregnancy: Z33 Z3A
prenatal care: Z34 Z36
postpartum care: Z39
dialysis: Z49 Z99.2
radiation therapy: Z51.0
cancer chemotherapy: Z51.11
palliative care: Z51.5
blood thinners: Z79.01-Z79.02
diabetes medicines: Z79.4 Z79.84-Z79.85
family history: Z80-Z84
ostomy: Z93
organ transplantation: Z94
kidney transplantation: Z94.0
pacemakers and implantable defibrillators: Z95.0 Z95.81
coronary artery bypass surgery: Z95.1
angioplasty: Z95.5
hip replacement: Z96.64
knee replacement: Z96.65
weight loss surgery: Z98.84
