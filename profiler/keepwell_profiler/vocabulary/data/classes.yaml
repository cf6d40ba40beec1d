# families: a class, then the classes above it | its other names.
families:
  heart medicine: "| heart pill, heart tablet, heart medication"
  blood pressure medicine: "| antihypertensive, blood pressure pill, blood pressure tablet, blood pressure medication, blood pressure med, BP med, BP tablet, BP pill, BP medication"
  renin-angiotensin blocker: blood pressure medicine
  ACE inhibitor: renin-angiotensin blocker | ACEi, ACE-I, angiotensin-converting enzyme inhibitor
  angiotensin receptor blocker: renin-angiotensin blocker | ARB!, angiotensin II receptor blocker, sartan
  beta blocker: blood pressure medicine | betablocker, β-blocker
  non-selective beta blocker: beta blocker
  calcium channel blocker: blood pressure medicine | CCB!, calcium blocker
  dihydropyridine: calcium channel blocker
  rate-slowing calcium channel blocker: calcium channel blocker
  diuretic: blood pressure medicine | water pill, water tablet, fluid pill
  thiazide diuretic: diuretic | thiazide
  loop diuretic: diuretic
  potassium-sparing diuretic: diuretic | aldosterone antagonist
  alpha blocker:
  nitrate: heart medicine | angina spray
  antiarrhythmic: heart medicine
  pulmonary hypertension medicine:
  cholesterol medicine: "| cholesterol pill, cholesterol tablet, cholesterol medication, cholesterol med, lipid-lowering therapy"
  statin: cholesterol medicine | HMG-CoA reductase inhibitor
  fibrate: cholesterol medicine
  bile acid binder: cholesterol medicine | bile acid sequestrant
  anticoagulant: "| blood thinner, anticoagulation, blood-thinning medicine"
  direct oral anticoagulant: anticoagulant | DOAC, NOAC
  heparin anticoagulant: anticoagulant | LMWH, low-molecular-weight heparin
  antiplatelet: "| DAPT"
  blood medicine:
  painkiller: "| pain killer, pain reliever, analgesic, pain medicine, pain medication, pain med, pain pill"
  NSAID: painkiller | anti-inflammatory, antiinflammatory, nonsteroidal anti-inflammatory, non-steroidal anti-inflammatory, nonsteroidal anti-inflammatory drug, non-steroidal anti-inflammatory drug, nonsteroidal, COX-2 inhibitor
  topical NSAID: painkiller
  opioid: painkiller | opiate, narcotic
  opioid blocker: "| opioid antagonist"
  muscle relaxant: "| muscle relaxer"
  migraine medicine: "| migraine tablet, migraine medication"
  triptan: migraine medicine
  ergot medicine: migraine medicine
  gout medicine:
  osteoporosis medicine:
  bisphosphonate: osteoporosis medicine
  anesthetic: "| general anesthetic"
  local anesthetic:
  psychiatric medicine:
  antidepressant: psychiatric medicine | anti-depressant
  SSRI: antidepressant | selective serotonin reuptake inhibitor
  SNRI: antidepressant
  tricyclic antidepressant: antidepressant | tricyclic, TCA!
  MAO inhibitor: "| MAOI, monoamine oxidase inhibitor"
  benzodiazepine: psychiatric medicine | benzo, tranquilizer, tranquilliser
  sleeping pill: "| sleeping tablet, sleep aid, sleep medicine, sleep medication, sleeping medication, hypnotic"
  Z-drug: sleeping pill
  barbiturate:
  antipsychotic: psychiatric medicine | neuroleptic
  stimulant: "| ADHD medication, ADHD medicine, ADHD med"
  antiseizure medicine: "| anticonvulsant, antiepileptic, anti-epileptic, seizure medicine, seizure medication, seizure med, epilepsy medicine, epilepsy medication, epilepsy tablet, epilepsy med"
  gabapentinoid:
  Parkinson's medicine: "| Parkinson's medication, Parkinson's tablet"
  dopamine agonist: Parkinson's medicine
  cholinesterase inhibitor:
  nerve medicine:
  addiction medicine:
  anti-infective:
  antibiotic: anti-infective | abx
  beta-lactam antibiotic: antibiotic | beta-lactam
  penicillin antibiotic: beta-lactam antibiotic
  cephalosporin: beta-lactam antibiotic
  carbapenem: beta-lactam antibiotic
  macrolide: antibiotic
  fluoroquinolone: antibiotic | quinolone
  tetracycline antibiotic: antibiotic
  sulfonamide antibiotic: antibiotic | sulfa, sulpha, sulfa drug, sulpha drug, sulfonamide, sulfa antibiotic, sulfur drug
  aminoglycoside: antibiotic
  nitroimidazole: antibiotic
  tuberculosis medicine: anti-infective
  antifungal: anti-infective
  azole antifungal: antifungal
  antiviral: anti-infective
  HIV medicine: antiviral | antiretroviral, antiretroviral therapy, HAART, HIV medication, HIV med
  integrase inhibitor: HIV medicine
  protease inhibitor: HIV medicine
  antiparasitic: anti-infective | antimalarial, malaria tablet, malaria pill
  vaccine: "| vaccination, immunization, immunisation"
  live vaccine: vaccine
  diabetes medicine: "| diabetes medication, diabetes tablet, diabetes pill, diabetes med, oral hypoglycemic"
  sulfonylurea: diabetes medicine
  meglitinide: diabetes medicine
  SGLT2 inhibitor: diabetes medicine | SGLT2i, gliflozin
  DPP-4 inhibitor: diabetes medicine | gliptin
  GLP-1 agonist: diabetes medicine | GLP-1, GLP-1 receptor agonist, weight-loss injection, weight-loss jab, weight-loss shot
  thiazolidinedione: diabetes medicine | glitazone
  hormone medicine:
  thyroid hormone: hormone medicine | thyroid medicine, thyroid medication, thyroid pill, thyroid tablet, thyroid med, thyroid replacement
  antithyroid medicine:
  corticosteroid: "| steroid, oral steroid, glucocorticoid, steroid tablet"
  estrogen medicine: hormone medicine
  progestogen: hormone medicine | progestin
  hormonal contraceptive: hormone medicine | birth control, hormonal contraception
  sexual health medicine:
  PDE5 inhibitor: "| ED pill, ED medication, ED med, erection pill, erection tablet, erectile dysfunction pill, erectile dysfunction medication, erectile dysfunction tablet"
  5-alpha-reductase inhibitor:
  kidney or bladder medicine:
  bladder antimuscarinic: kidney or bladder medicine
  lung medicine:
  inhaler: lung medicine | puffer, bronchodilator
  beta agonist: inhaler | rescue inhaler, reliever inhaler, blue inhaler
  long-acting beta agonist: inhaler | LABA
  inhaled antimuscarinic: inhaler | LAMA!
  inhaled or nasal steroid: "| inhaled steroid, inhaled corticosteroid, steroid inhaler, preventer inhaler, nasal steroid, steroid nasal spray"
  allergy medicine: "| allergy pill, allergy tablet, allergy medication, hay fever tablet"
  antihistamine: allergy medicine
  sedating antihistamine: antihistamine | drowsy antihistamine
  cough or cold medicine: "| cough medicine, cough syrup, cough mixture, cold medicine, cold remedy, cold and flu medicine, cold and flu tablet, cold and flu remedy"
  decongestant: cough or cold medicine
  gut medicine:
  proton pump inhibitor: gut medicine | PPI
  H2 blocker: gut medicine | H2 antagonist
  antacid: gut medicine | indigestion remedy, indigestion tablet
  anti-sickness medicine: "| antiemetic, anti-nausea medicine, anti-sickness tablet"
  5-HT3 antagonist: anti-sickness medicine
  antispasmodic: gut medicine
  laxative: gut medicine | stool softener
  aminosalicylate: gut medicine
  immune medicine:
  immunosuppressant: immune medicine | immunosuppressive, anti-rejection medicine, anti-rejection drug, anti-rejection med, DMARD
  calcineurin inhibitor: immunosuppressant
  immune-suppressing biologic: immunosuppressant | biologic?
  TNF blocker: immune-suppressing biologic | anti-TNF, TNF inhibitor
  JAK inhibitor: immunosuppressant
  monoclonal antibody:
  cancer medicine:
  chemotherapy drug: cancer medicine | cytotoxic drug
  kinase inhibitor: cancer medicine
  checkpoint inhibitor: cancer medicine
  aromatase inhibitor: cancer medicine
  skin medicine:
  topical steroid: skin medicine | steroid cream
  oral retinoid: skin medicine
  topical retinoid: skin medicine | retinoid
  eye medicine: "| eye drop"
  supplement?: "| dietary supplement"
  vitamin?: supplement
  mineral supplement: supplement
  herbal remedy: supplement | herbal supplement, herbal medicine

# risks: a property that safety rules name, then the medicines and classes that have it.
risks:
  QT-prolonging medicine: >-
    amiodarone, dronedarone, sotalol, dofetilide, quinidine, disopyramide, procainamide, flecainide, macrolide,
    fluoroquinolone, fluconazole, voriconazole, posaconazole, ketoconazole, citalopram, escitalopram, haloperidol,
    ziprasidone, quetiapine, chlorpromazine, thioridazine, pimozide, amisulpride, droperidol, methadone, ondansetron,
    granisetron, domperidone, hydroxychloroquine, chloroquine, quinine, hydroxyzine, donepezil, ranolazine, nilotinib,
    ribociclib, clomipramine, imipramine
  serotonergic medicine: >-
    SSRI, SNRI, tricyclic antidepressant, trazodone, nefazodone, mirtazapine, buspirone, tramadol, tapentadol,
    meperidine, methadone, dextromethorphan, St John's wort, 5-HTP, tryptophan, SAMe, linezolid, MAO inhibitor
  strong CYP3A4 inhibitor: >-
    clarithromycin, itraconazole, ketoconazole, voriconazole, posaconazole, ritonavir, cobicistat, protease inhibitor,
    nefazodone
  moderate CYP3A4 inhibitor: erythromycin, fluconazole, diltiazem, verapamil, dronedarone, aprepitant, imatinib
  enzyme inducer: >-
    rifampin, rifabutin, rifapentine, carbamazepine, phenytoin, phenobarbital, primidone, St John's wort, enzalutamide,
    efavirenz
  strong CYP2D6 inhibitor: fluoxetine, paroxetine, bupropion, quinidine, terbinafine
  sedative: >-
    opioid, benzodiazepine, sleeping pill, barbiturate, gabapentinoid, muscle relaxant, sedating antihistamine,
    quetiapine, olanzapine, clozapine, chlorpromazine, trazodone, mirtazapine, tricyclic antidepressant, kava, valerian,
    kratom, passionflower
  anticholinergic: >-
    sedating antihistamine, bladder antimuscarinic, tricyclic antidepressant, dicyclomine, hyoscyamine,
    hyoscine butylbromide, scopolamine, benztropine, trihexyphenidyl, procyclidine, cyclobenzaprine, orphenadrine,
    chlorpromazine, clozapine, disopyramide
  potassium-raising medicine: >-
    renin-angiotensin blocker, potassium-sparing diuretic, trimethoprim, calcineurin inhibitor, drospirenone
  medicine that can cause low blood sugar: insulin, sulfonylurea, meglitinide
  dopamine blocker: antipsychotic, metoclopramide, prochlorperazine, promethazine, droperidol
  salicylate: aspirin, bismuth subsalicylate, willow bark, salsalate
  supplement that thins the blood: >-
    ginkgo, turmeric, garlic supplement, ginger supplement, fish oil, cod liver oil, vitamin E, feverfew, dong quai,
    nattokinase, danshen, devil's claw, bromelain, reishi, willow bark,
    evening primrose oil, saw palmetto
  mineral that binds medicines: antacid, iron, calcium, magnesium, zinc, magnesium citrate, sucralfate, calcium acetate
  medicine that can harm the liver: >-
    garcinia, chaparral, pennyroyal, butterbur, skullcap, noni,
    kava, black cohosh, green tea extract, comfrey, ashwagandha, turmeric, red yeast rice, kratom, niacin, methotrexate,
    leflunomide, isoniazid, pyrazinamide, ketoconazole, terbinafine, valproate, duloxetine, nefazodone, agomelatine
  medicine that lowers the seizure threshold: >-
    bupropion, tramadol, tapentadol, meperidine, clozapine, fluoroquinolone, theophylline, mefloquine, chloroquine,
    tricyclic antidepressant, ginkgo, diphenhydramine
  medicine that causes sun sensitivity: >-
    tetracycline antibiotic, oral retinoid, topical retinoid, amiodarone, fluoroquinolone, thiazide diuretic,
    sulfonamide antibiotic, voriconazole, St John's wort, methotrexate, pirfenidone
  medicine that causes birth defects: >-
    oral retinoid, valproate, methotrexate, mycophenolate, leflunomide, teriflunomide, thalidomide, lenalidomide,
    warfarin, acenocoumarol, misoprostol, topiramate, carbamazepine, phenytoin, phenobarbital, ribavirin, bosentan,
    ambrisentan, macitentan, riociguat, 5-alpha-reductase inhibitor, chemotherapy drug, kinase inhibitor, tamoxifen,
    aromatase inhibitor, fingolimod, testosterone, JAK inhibitor
  stimulant supplement: ephedra, bitter orange, yohimbe, caffeine

# Medicines normally taken for days or weeks, or given once, so that an old mention is not a current one.
short_course: >-
  antibiotic, azole antifungal, terbinafine, nystatin, clotrimazole, oseltamivir, baloxavir, nirmatrelvir, molnupiravir,
  remdesivir, famciclovir, ivermectin, mebendazole, albendazole, permethrin, atovaquone, vaccine, cough or cold medicine,
  anesthetic, local anesthetic, ketorolac, phenazopyridine, methylprednisolone, dexamethasone, heparin anticoagulant,
  alteplase, 5-HT3 antagonist, oral rehydration salts, ulipristal, midazolam, iron infusion
