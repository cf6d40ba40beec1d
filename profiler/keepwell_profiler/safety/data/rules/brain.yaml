# Medicines for the mind and nerves.

- about: MAO inhibitor, linezolid
  source: "FDA labels: phenelzine, tranylcypromine, linezolid"
  advice: Do not combine them, even within two weeks of stopping; it can be fatal.
  risks:
    serotonergic medicine, opioid, cyclobenzaprine, carbamazepine, MDMA, chlorpheniramine: danger | SEROTONIN
    decongestant, oxymetazoline, xylometazoline, stimulant, stimulant supplement except caffeine, bupropion, atomoxetine, cocaine, methamphetamine, ginseng: danger | CRISIS
    tyramine-rich food, fava bean: danger | a sudden, dangerous spike in blood pressure (hypertensive crisis), from tyramine | Avoid aged, cured and fermented foods.

- about: MAO inhibitor
  source: "FDA labels: phenelzine, tranylcypromine"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    any alcohol: danger | a sudden spike in blood pressure (hypertensive crisis) from tyramine in tap beer and wine, and heavy drowsiness
    an operation: danger | dangerous reactions with anesthetics and painkillers | Tell the anesthetist weeks ahead.

- about: SSRI, SNRI, clomipramine
  source: "FDA labels: sertraline, fluoxetine, venlafaxine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    SSRI, SNRI, St John's wort, 5-HTP, tryptophan, SAMe, tramadol, tapentadol, meperidine, MDMA: danger | SEROTONIN
    serotonergic medicine, lithium, cyclobenzaprine, amphetamine, fentanyl, psilocybin, kratom, rhodiola: caution | SEROTONIN
    hyponatremia, sodium < 132: caution | low sodium (hyponatremia), with confusion and falls

- about: St John's wort, 5-HTP, tryptophan, tramadol, meperidine, dextromethorphan, MDMA
  source: "FDA labels: tramadol, dextromethorphan; NCCIH: St. John's Wort"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    serotonergic medicine, lithium: caution | SEROTONIN

- about: antidepressant, St John's wort, SAMe, 5-HTP, stimulant, corticosteroid
  source: "FDA labels: antidepressants, stimulants, prednisone"
  advice: Speak to your psychiatrist first.
  risks:
    bipolar disorder, ever mania: caution | setting off mania or mood swings

- about: strong CYP2D6 inhibitor
  source: "FDA labels: paroxetine, fluoxetine, bupropion"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    tamoxifen: danger | tamoxifen being less effective against cancer coming back
    thioridazine, pimozide: danger | QT
    metoprolol, flecainide, propafenone, atomoxetine, tricyclic antidepressant, risperidone, aripiprazole: caution | STRONGER

- about: lithium
  source: "FDA label: lithium; NHS: Lithium"
  advice: Speak to your prescriber first; you may need a lithium level.
  risks:
    diuretic, renin-angiotensin blocker, metronidazole: danger | LITHIUM
    weak kidneys: danger | LITHIUM
    dandelion root: caution | LITHIUM
    a big cut in salt, great heat, fasting, a very low-carb diet, very hard exercise, being ill with vomiting or diarrhea, heavy drinking: caution | dehydration or salt loss, which raises the lithium level (lithium toxicity)
    being pregnant: danger | heart defects in the unborn baby (birth defects) | Do not stop suddenly. Speak to your psychiatrist now to make a plan.
    nursing: danger | lithium toxicity in the baby, as it passes into breast milk
    carbamazepine, haloperidol: caution | nerve toxicity (confusion, tremor, stiffness)

- about: benzodiazepine, sleeping pill, barbiturate
  source: "FDA labels: benzodiazepines, zolpidem; AGS Beers Criteria"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    benzodiazepine, sleeping pill, barbiturate: danger | BREATHING
    sedative except strong sedatives: caution | DROWSY
    sleep apnea, chronic obstructive pulmonary disease, myasthenia gravis: danger | BREATHING
    a damaged liver: danger | a build-up that causes heavy sedation and confusion (hepatic encephalopathy)
    age >= 65, dementia, ever falls: caution | confusion, drowsiness, falls and fractures, which are likelier in older people
    ever substance use disorder: caution | dependence, relapse and overdose
    pregnancy, breastfeeding: caution | sedation and withdrawal in the baby

- about: alprazolam, triazolam, midazolam, quetiapine, lurasidone, pimozide, suvorexant, buspirone
  source: "FDA labels: alprazolam, triazolam, quetiapine, lurasidone"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    strong CYP3A4 inhibitor: danger | a much higher level, with heavy sedation and toxicity

- about: sedating antihistamine, muscle relaxant, kava, valerian
  source: "FDA labels: diphenhydramine, cyclobenzaprine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    sedative except strong sedatives: caution | DROWSY
    hepatic encephalopathy, cirrhosis: caution | a build-up that causes heavy sedation and confusion (hepatic encephalopathy)

- about: muscle relaxant
  source: "AGS Beers Criteria"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    age >= 65: caution | confusion, drowsiness, falls and fractures, which are likelier in older people

- about: anticholinergic
  source: "AGS Beers Criteria; FDA labels: diphenhydramine, oxybutynin"
  advice: Avoid it unless your clinician agrees; a pharmacist can suggest one without this effect.
  risks:
    dementia, mild cognitive impairment, ever delirium, cholinesterase inhibitor: danger | CONFUSION
    age >= 65, Parkinson's disease, ever falls: caution | CONFUSION
    narrow angles: danger | EYE
    a blocked bladder: danger | RETENTION
    anticholinergic: caution | confusion, constipation, dry mouth and urinary retention, as anticholinergic effects add up
    myasthenia gravis, gastroparesis: caution | worse muscle weakness or a slower gut

- about: promethazine
  source: "FDA label: promethazine"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    age < 3: danger | BREATHING

- about: dopamine blocker except quetiapine except clozapine
  source: "FDA labels: metoclopramide, haloperidol; AGS Beers Criteria"
  advice: Do not take it; ask for a medicine that does not block dopamine.
  risks:
    Parkinson's disease, Lewy body dementia, levodopa, dopamine agonist, restless legs syndrome: danger | worse Parkinson's or movement symptoms (stiffness, tremor), as it blocks dopamine

- about: metoclopramide, prochlorperazine
  source: "FDA label: metoclopramide"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    antipsychotic, ever tardive dyskinesia: danger | movement disorders (tardive dyskinesia, dystonia) and neuroleptic malignant syndrome

- about: antipsychotic
  source: "FDA labels: antipsychotics, boxed warning"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    dementia: danger | stroke and a higher chance of death
    great heat: caution | overheating (heat stroke) and fainting

- about: clozapine, olanzapine, theophylline
  source: "FDA labels: clozapine, olanzapine, theophylline"
  advice: Speak to your prescriber first; the dose may have to change.
  risks:
    ciprofloxacin, fluvoxamine: danger | a higher level in the blood, with toxicity (seizures, heavy sedation)
    stopping smoking: caution | a higher level in the blood, with toxicity (seizures, heavy sedation)

- about: clozapine
  source: "FDA label: clozapine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    carbamazepine, chemotherapy drug, sulfonamide antibiotic, neutropenia: danger | a dangerous fall in white blood cells (agranulocytosis)
    loperamide, opioid: danger | severe constipation and a blocked bowel

- about: medicine that lowers the seizure threshold
  source: "FDA labels: bupropion, tramadol, ciprofloxacin"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    seizures: danger | SEIZURE

- about: bupropion
  source: "FDA label: bupropion"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever anorexia nervosa, ever bulimia, alcohol use disorder, tramadol, theophylline, stopping alcohol suddenly, heavy drinking: danger | SEIZURE

- about: lamotrigine
  source: "FDA label: lamotrigine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    valproate: danger | a doubled lamotrigine level and a life-threatening rash (Stevens-Johnson syndrome)

- about: lamotrigine, carbamazepine, phenytoin, oxcarbazepine, sulfonamide antibiotic
  source: "FDA labels: lamotrigine, carbamazepine"
  advice: Speak to a doctor today, before the next dose.
  risks:
    a new rash: danger | a severe skin reaction (Stevens-Johnson syndrome)

- about: valproate
  source: "FDA label: valproate"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    any liver disease: danger | LIVER
    carbapenem: danger | a fall in the valproate level, and seizures
    topiramate: caution | high ammonia, with confusion

- about: carbamazepine, phenytoin
  source: "FDA labels: carbamazepine, phenytoin"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    a CYP3A4 inhibitor, isoniazid, cimetidine, fluoxetine, fluvoxamine, amiodarone, sulfonamide antibiotic: danger | a higher level in the blood, with toxicity (dizziness, double vision, unsteadiness)

- about: topiramate, zonisamide, acetazolamide
  source: "FDA label: topiramate"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    ever kidney stones, a very low-carb diet: caution | kidney stones and acid in the blood (acidosis)
    narrow angles: caution | EYE

- about: stimulant, atomoxetine
  source: "FDA labels: methylphenidate, amphetamine, phentermine"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart disease, arrhythmia, hyperthyroidism, diseased arteries: danger | higher blood pressure, palpitations or a fast, irregular heart rhythm (arrhythmia), straining the heart
    hypertension, stimulant, energy drink, caffeine: caution | HIGH PRESSURE
    ever psychosis, schizophrenia: danger | psychosis

- about: cholinesterase inhibitor
  source: "FDA label: donepezil"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    a slow heart: caution | SLOW HEART

- about: myasthenia gravis
  source: "FDA labels: fluoroquinolones, boxed warning; Myasthenia Gravis Foundation of America: Cautionary Drugs"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    fluoroquinolone, macrolide, aminoglycoside, botulinum toxin, quinine, hydroxychloroquine, magnesium, magnesium citrate, beta blocker, muscle relaxant: danger | worse muscle weakness, even of breathing (myasthenic crisis)

- about: varenicline, montelukast, mefloquine, isotretinoin
  source: "FDA labels: montelukast, mefloquine, isotretinoin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    ever depression, ever psychosis, bipolar disorder, ever suicide attempt: caution | changes in mood, depression or suicidal thoughts

- about: levodopa
  source: "FDA label: carbidopa and levodopa"
  advice: Take them at least two hours apart.
  risks:
    iron, a high-protein diet, protein powder: caution | ABSORB

- about: MAO inhibitor except rasagiline except selegiline except safinamide, linezolid
  source: "FDA labels: phenelzine, carbidopa and levodopa, linezolid"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    levodopa, entacapone, opicapone, methyldopa, brimonidine, diphenoxylate: danger | CRISIS
    triptan: danger | SEROTONIN

- about: tetrabenazine, valbenazine
  source: "FDA label: tetrabenazine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    MAO inhibitor, linezolid: danger | CRISIS

- about: tricyclic antidepressant
  source: "FDA labels: amitriptyline, clonidine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    clonidine: caution | clonidine being less effective, and a rebound in blood pressure
    azole antifungal except miconazole, cimetidine, ritonavir: caution | STRONGER
    a long QT, heart block, ever myocardial infarction, ziprasidone, antiarrhythmic: caution | QT

- about: pimozide, thioridazine
  source: "FDA labels: pimozide, thioridazine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    SSRI, duloxetine, a CYP3A4 inhibitor, tricyclic antidepressant: danger | QT

- about: sertraline
  source: "FDA label: sertraline"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    flecainide, propafenone, phenytoin, atomoxetine: caution | STRONGER

- about: cabergoline, bromocriptine, eletriptan
  source: "FDA labels: bromocriptine, eletriptan"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    strong CYP3A4 inhibitor, erythromycin: danger | STRONGER

- about: sedating antihistamine
  source: "FDA over-the-counter labels: diphenhydramine, cetirizine"
  advice: Use one antihistamine at a time unless your clinician says otherwise.
  risks:
    antihistamine except azelastine except olopatadine: caution | a double dose of antihistamine, with more drowsiness and a dry mouth

- about: seizures
  source: "Epilepsy Foundation: Seizure Triggers"
  advice: Ask your epilepsy team first.
  risks:
    energy drink, stimulant supplement, pseudoephedrine, evening primrose oil, sedating antihistamine except diphenhydramine, kratom: caution | SEIZURE

- about: methylene blue
  source: "FDA label: methylene blue"
  advice: Do not combine them; it can be fatal.
  risks:
    serotonergic medicine, bupropion: danger | SEROTONIN

- about: clozapine
  source: "FDA label: clozapine"
  advice: Speak to your prescriber first.
  risks:
    benzodiazepine: danger | BREATHING
    energy drink, caffeine, erythromycin, cimetidine, combined contraceptive pill: caution | a higher clozapine level, with toxicity (seizures, heavy sedation)
    anticholinergic: caution | severe constipation and a blocked bowel

- about: myasthenia gravis
  source: "Myasthenia Gravis Foundation of America: Cautionary Drugs"
  advice: Ask your neurologist first.
  risks:
    tonic water, magnesium hydroxide, statin, gabapentinoid, lithium, verapamil, an operation, great heat: caution | worse muscle weakness, even of breathing (myasthenic crisis)

- about: gabapentinoid, muscle relaxant, sedating antihistamine
  source: "FDA Drug Safety Communication, 2019: gabapentinoids; FDA over-the-counter label: diphenhydramine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    chronic obstructive pulmonary disease, sleep apnea: caution | more drowsiness (sedation) and slowed breathing

- about: kava
  source: "NCCIH: Kava"
  advice: Avoid it.
  risks:
    Parkinson's disease, levodopa: caution | worse Parkinson's symptoms, as it works against dopamine

- about: bipolar disorder
  source: "NIMH: Bipolar Disorder"
  advice: Keep regular sleep, and speak to your psychiatrist first.
  risks:
    going without sleep, rhodiola, ginseng: caution | setting off mania or mood swings

- about: ever eating disorder, ever anorexia nervosa, ever bulimia
  source: "NIMH: Eating Disorders"
  advice: Speak to your care team first.
  risks:
    fasting, senna, bisacodyl, orlistat, GLP-1 agonist, phentermine, stimulant supplement except caffeine: caution | a relapse, and dangerous levels of salts (electrolytes)

- about: sedating antihistamine, benzocaine
  source: "FDA: Use Caution When Giving Cough and Cold Products to Kids; Safely Soothing Teething Pain"
  advice: Do not give it unless a doctor says so.
  risks:
    age < 2: danger | serious side effects in young children, with too little oxygen or slowed breathing

- about: citalopram
  source: "FDA label: citalopram"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    omeprazole, esomeprazole, cimetidine: caution | a higher citalopram level and a dangerous heart rhythm (QT prolongation)

- about: SSRI, SNRI
  source: "FDA labels: sertraline, fluoxetine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    ginkgo, antiplatelet except aspirin: caution | more bleeding and bruising

- about: bupropion
  source: "FDA label: bupropion"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    stimulant, fluoroquinolone, corticosteroid, energy drink, stimulant supplement: caution | SEIZURE
    decongestant: caution | HIGH PRESSURE

- about: dextromethorphan
  source: "FDA label: dextromethorphan and bupropion"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    bupropion, quinidine: caution | a higher dextromethorphan level, and serotonin syndrome

- about: amphetamine, dextroamphetamine, lisdexamfetamine
  source: "FDA label: mixed amphetamine salts"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    St John's wort, tramadol, 5-HTP: caution | SEROTONIN
    sodium bicarbonate: caution | STRONGER

- about: alprazolam, triazolam, midazolam
  source: "FDA labels: alprazolam, triazolam"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    moderate CYP3A4 inhibitor: caution | a higher level, with heavy sedation

- about: phenytoin
  source: "FDA label: phenytoin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    antacid: caution | ABSORB | Keep them at least two hours apart.

- about: schizophrenia, schizoaffective disorder
  source: "FDA label: prednisone"
  advice: Speak to your psychiatrist first.
  risks:
    corticosteroid, dopamine agonist: caution | psychosis (a relapse)

- about: panic disorder, generalized anxiety disorder
  source: "NCCIH: Energy Drinks"
  advice: Avoid large doses of caffeine.
  risks:
    energy drink, stimulant supplement: caution | worse anxiety, panic and palpitations
