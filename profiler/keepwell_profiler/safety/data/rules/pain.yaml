# Painkillers and medicines for gout, migraine and bones. Each risk: what it clashes with: level | harm | own advice.

- about: NSAID
  source: "FDA labels: NSAIDs; NHS: NSAIDs"
  advice: Do not take an anti-inflammatory painkiller (NSAID) unless a prescriber who knows this says so.
  instead: acetaminophen (paracetamol)
  risks:
    anticoagulant: danger | BLEED
    antiplatelet except aspirin: danger | BLEED
    aspirin: caution | a stomach ulcer or bleeding, and less of aspirin's protection for the heart
    a tendency to bleed: danger | BLEED
    a past ulcer or gut bleed: danger | ULCER
    ever weight-loss surgery: danger | ULCER
    corticosteroid: caution | ULCER
    SSRI, SNRI: caution | BLEED
    NSAID: danger | a double dose of the same kind of medicine, with stomach ulcers, bleeding and kidney damage
    weak kidneys, solitary kidney: danger | KIDNEY
    renin-angiotensin blocker, diuretic: caution | kidney damage (acute kidney injury) and higher blood pressure
    calcineurin inhibitor, tenofovir: danger | KIDNEY
    heart failure, cardiomyopathy: danger | FLUID
    diseased arteries: caution | a heart attack or stroke (cardiovascular clots)
    hypertension: caution | higher blood pressure and fluid retention
    a damaged liver: danger | bleeding in the gut, fluid build-up and kidney failure
    aspirin-exacerbated respiratory disease: danger | WHEEZE
    asthma except aspirin-exacerbated respiratory disease, nasal polyps: caution | wheezing or an asthma attack (bronchospasm), in those sensitive to these painkillers
    inflammatory bowel disease: caution | a flare of the bowel disease, with ulcers and bleeding
    lithium: danger | LITHIUM
    methotrexate, pemetrexed: danger | a build-up to toxic levels, harming the kidneys and bone marrow (low blood counts)
    chemotherapy, chemotherapy drug: caution | bleeding when platelets are low, and hiding a fever from infection
    pregnancy: danger | harm to the unborn baby's kidneys and heart (low amniotic fluid, early closing of the ductus), above all after 20 weeks
    age >= 75: caution | stomach bleeding and kidney damage, which are likelier in older people
    heavy drinking, alcohol use disorder: caution | ULCER
    gastroesophageal reflux disease, Barrett's esophagus, ever diverticulitis: caution | irritation, ulcers or bleeding in the gut
    chickenpox: caution | a severe skin infection

- about: aspirin, salicylate
  source: "FDA labels: aspirin, bismuth subsalicylate; NHS: Aspirin"
  advice: Do not take aspirin or a related medicine (salicylate) unless a prescriber who knows this says so.
  instead: acetaminophen (paracetamol)
  risks:
    anticoagulant, a tendency to bleed: danger | BLEED
    antiplatelet except aspirin, SSRI, SNRI: caution | BLEED
    a past ulcer or gut bleed, ever weight-loss surgery: danger | ULCER
    a damaged liver: danger | bleeding in the gut, fluid build-up and kidney failure
    aspirin-exacerbated respiratory disease: danger | WHEEZE
    asthma except aspirin-exacerbated respiratory disease, nasal polyps: caution | wheezing or an asthma attack (bronchospasm), in those sensitive to these painkillers
    age < 19: danger | Reye's syndrome, which damages the liver and brain of children and teenagers
    methotrexate: danger | MARROW
    poor kidneys: caution | KIDNEY
    gout: caution | higher uric acid and a gout flare or attack
    corticosteroid: caution | ULCER
    valproate: caution | a higher valproate level and bleeding
    pregnancy: caution | bleeding and harm to the unborn baby at painkilling doses | Take only the low dose that a maternity team prescribes.
    breastfeeding: caution | Reye's syndrome in the baby, as it passes into breast milk
    chemotherapy, chemotherapy drug: caution | bleeding when platelets are low, and hiding a fever from infection
    G6PD deficiency: caution | breakdown of red blood cells (hemolysis, anemia)

- about: acetaminophen
  source: "FDA labels: acetaminophen; NHS: Paracetamol"
  advice: Ask your clinician for your own daily limit, which is often 2 g, and count every product that contains it.
  risks:
    a damaged liver, alcohol use disorder, heavy drinking: caution | LIVER
    taking extra: danger | an overdose with liver damage | Never take over 1 g at once or 4 g in a day from all products. If you already have, call a poison centre now.

- about: opioid
  source: "FDA Drug Safety Communication, 2016: opioids with benzodiazepines; FDA labels: opioids"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    benzodiazepine, sleeping pill, barbiturate, gabapentinoid, muscle relaxant, opioid, kratom: danger | BREATHING
    sedative except opioid except benzodiazepine except sleeping pill except barbiturate except gabapentinoid except muscle relaxant except kratom: caution | BREATHING
    sleep apnea, chronic obstructive pulmonary disease, myasthenia gravis, home oxygen: danger | BREATHING
    ever opioid use disorder: danger | relapse, dependence and overdose
    naltrexone: danger | sudden opioid withdrawal, blocked pain relief, and overdose from taking more
    a damaged liver: danger | a build-up that causes heavy sedation and confusion (hepatic encephalopathy)
    very poor kidneys: caution | a build-up that causes heavy drowsiness and slowed breathing
    pregnancy: caution | withdrawal and breathing trouble in the newborn baby
    age >= 75: caution | DROWSY

- about: codeine, tramadol, dihydrocodeine
  source: "FDA Drug Safety Communication, 2017: codeine and tramadol"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    age < 18: danger | BREATHING
    nursing: danger | drowsiness and slowed breathing in the baby, as it passes into breast milk

- about: oxycodone, fentanyl, hydrocodone, methadone, buprenorphine
  source: "FDA labels: oxycodone, fentanyl, methadone"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    a CYP3A4 inhibitor: danger | BREATHING
    enzyme inducer: caution | a lower opioid level, with pain or withdrawal

- about: fentanyl, buprenorphine
  source: "FDA labels: fentanyl and buprenorphine patches"
  advice: If it is a patch, keep it away from heat.
  risks:
    great heat, a heat pad: danger | faster absorption from a patch, and an overdose with slowed breathing

- about: ondansetron
  source: "FDA label: ondansetron"
  advice: They are often given together, but make sure that the prescriber knows of both.
  risks:
    serotonergic medicine, lithium, fentanyl: caution | SEROTONIN

- about: triptan
  source: "FDA labels: sumatriptan, rizatriptan"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    diseased arteries: danger | narrowed blood vessels (vasospasm), causing a heart attack or stroke
    ergot medicine, triptan: danger | narrowed blood vessels (vasospasm), causing a heart attack or stroke
    systolic blood pressure >= 160: danger | HIGH PRESSURE
    MAO inhibitor: danger | SEROTONIN
    SSRI, SNRI, St John's wort: caution | SEROTONIN

- about: ergot medicine
  source: "FDA labels: ergotamine, dihydroergotamine"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    a CYP3A4 inhibitor, macrolide, diseased arteries, hypertension: danger | severe narrowing of blood vessels (ergotism), starving the limbs, heart or brain
    being pregnant: danger | BABY

- about: colchicine
  source: "FDA label: colchicine"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    a CYP3A4 inhibitor, cyclosporine, ranolazine, grapefruit: danger | colchicine poisoning (toxicity), which can be fatal
    poor kidneys, a damaged liver: caution | a toxic build-up of colchicine
    statin, fibrate: caution | muscle damage (myopathy, rhabdomyolysis)

- about: allopurinol, febuxostat
  source: "FDA labels: allopurinol, febuxostat"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    azathioprine, mercaptopurine: danger | MARROW
    theophylline: caution | STRONGER
    a new rash: danger | a severe skin reaction (Stevens-Johnson syndrome) | Take no more, and speak to a doctor today.

- about: febuxostat
  source: "FDA label: febuxostat"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    diseased arteries: caution | death from heart disease (cardiovascular events)

- about: bisphosphonate
  source: "FDA labels: alendronate, risedronate"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    Barrett's esophagus, achalasia, peptic ulcer, esophageal stricture, difficulty swallowing: danger | ulcers of the gullet (esophagus)
    lying down after it: caution | irritation and ulcers of the gullet (esophagus) | Stay upright for 30 minutes after the tablet.
    very poor kidneys: danger | KIDNEY

- about: bisphosphonate, denosumab, romosozumab
  source: "FDA labels: alendronate, zoledronic acid, denosumab"
  advice: Tell the dentist or prescriber before any treatment.
  risks:
    dental surgery: caution | damage to the jaw bone (osteonecrosis) and poor healing
    hypocalcemia, calcium < 8.4: danger | dangerously low calcium (hypocalcemia)

- about: denosumab
  source: "FDA label: denosumab"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    very poor kidneys: danger | dangerously low calcium (hypocalcemia)

- about: tizanidine
  source: "FDA label: tizanidine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    ciprofloxacin, fluvoxamine: danger | a much higher tizanidine level, with very low blood pressure and heavy sedation

- about: baclofen, gabapentinoid
  source: "FDA labels: baclofen, gabapentin, pregabalin"
  advice: The dose must be lowered; ask your prescriber.
  risks:
    poor kidneys: caution | a build-up that causes drowsiness, confusion and toxicity

- about: tizanidine
  source: "FDA label: tizanidine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    fluoroquinolone except ciprofloxacin, cimetidine, famotidine, acyclovir, verapamil, amiodarone, mexiletine, propafenone, combined contraceptive pill: caution | a higher tizanidine level, with low blood pressure and drowsiness

- about: ketorolac
  source: "FDA label: ketorolac"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    probenecid, pentoxifylline: danger | BLEED

- about: gabapentin
  source: "FDA label: gabapentin"
  advice: Take gabapentin at least two hours after the antacid.
  risks:
    aluminum hydroxide, magnesium hydroxide: caution | ABSORB

- about: buprenorphine
  source: "FDA label: buprenorphine and naloxone"
  advice: Speak to your prescriber first.
  risks:
    opioid, heroin, kratom: danger | sudden (precipitated) withdrawal, or blocked pain relief

- about: naltrexone
  source: "FDA label: naltrexone"
  advice: Speak to your prescriber first.
  risks:
    kratom, heroin: danger | sudden opioid withdrawal, blocked pain relief, and overdose from taking more

- about: ever weight-loss surgery
  source: "NIDDK: Weight-loss Surgery Side Effects"
  advice: Ask your bariatric team first.
  risks:
    sugary drink: caution | dumping syndrome (cramps, diarrhea, faintness) and low blood sugar
    bisphosphonate, corticosteroid, tobacco: caution | ULCER
