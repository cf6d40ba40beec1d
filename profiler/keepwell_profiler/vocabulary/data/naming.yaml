# Words that follow a medicine's name as part of it.
salts: >-
  hydrochloride, hcl, hydrobromide, hbr, sodium, potassium, calcium, magnesium, sulfate, bisulfate, maleate, besylate,
  besilate, mesylate, mesilate, tartrate, bitartrate, succinate, fumarate, citrate, acetate, phosphate, propionate,
  dipropionate, furoate, valerate, bromide, oxalate, hyclate, monohydrate, trihydrate, dihydrate, macrocrystals,
  cilexetil, medoxomil, etexilate, axetil, proxetil, pamoate, decanoate, cypionate, enanthate, disodium, acetonide,
  erbumine, dihydrochloride, xinafoate, dimesylate, carbonate, gluconate, palmitate, tromethamine, chloride

# Endings of generic names (WHO and USAN stems) that give a rare medicine its class. The longest ending decides.
stems:
  ACE inhibitor: pril, prilat
  angiotensin receptor blocker: sartan
  beta blocker: olol
  dihydropyridine: dipine
  alpha blocker: azosin
  statin: vastatin
  fibrate: fibrate
  thiazide diuretic: thiazide
  loop diuretic: semide, etanide
  direct oral anticoagulant: xaban, gatran
  heparin anticoagulant: parin
  antiplatelet: grel, grelor
  proton pump inhibitor: prazole
  H2 blocker: tidine
  5-HT3 antagonist: setron
  SGLT2 inhibitor: gliflozin
  DPP-4 inhibitor: gliptin
  GLP-1 agonist: glutide, enatide
  thiazolidinedione: glitazone
  meglitinide: glinide
  penicillin antibiotic: cillin
  carbapenem: penem
  macrolide: thromycin
  fluoroquinolone: oxacin
  tetracycline antibiotic: cycline
  azole antifungal: conazole
  nitroimidazole: nidazole
  antiviral: vir
  NSAID: profen, fenac, oxicam, coxib, fenamic acid, metacin
  benzodiazepine: azepam, azolam
  barbiturate: barbital
  opioid: fentanil, morphone, codone
  triptan: triptan
  tricyclic antidepressant: triptyline, ipramine
  antipsychotic: peridol, peridone, piprazole
  bisphosphonate: dronate, dronic acid
  PDE5 inhibitor: afil
  local anesthetic: caine
  beta agonist: terol
  JAK inhibitor: citinib
  kinase inhibitor: tinib, ciclib, rafenib, lisib
  monoclonal antibody: mab
  chemotherapy drug: platin, rubicin, taxel, tecan, mustine, citabine

# What the public drug list holds that a health record means otherwise: the body's own chemicals, foods and materials.
not_medicines: >-
  glucose, cholesterol, creatinine, urea, ammonia, bilirubin, lactose, sucrose, fructose, ethanol, oxygen, nitrogen,
  histamine, serotonin, cortisol, thrombin, fibrin, fibrinogen, pepsin, lipase, amylase, trypsin, albumin, collagen,
  hemoglobin, methane, acetone, formaldehyde, formalin, glycine, alanine, tyrosine, phenylalanine, aldosterone,
  acetylcholine, gadolinium, barium, silicone, cellulose, phenol, talc, saline, dextrose, secretin, homocysteine,
  polypropylene, polyester, titanium, chromic, methacrylate, lactate, pyruvate, calcitonin, thyroid, estrone,
  androstenedione, hemosiderin, fluorescein, sestamibi, technetium, thallium, hematoxylin,
  thyroglobulin, methicillin, carotene

# Names in ICD-10-CM that a record uses in another sense, or that are too general to be anybody's diagnosis.
not_conditions: >-
  acute abdomen, full-term, spontaneous delivery, single delivery, ill-defined, natural death, sudden death,
  heart sounds, bowel sounds, blood pressure, old age, acute pain, multiple gestation, normal delivery, soft tissue,
  mental disorder, skin changes, abnormal findings, viral agents, cold sweat, infectious disease, ganglion, fat pad, accessory muscle, malleus, cicatrix, lordosis,
  first degree, second degree
