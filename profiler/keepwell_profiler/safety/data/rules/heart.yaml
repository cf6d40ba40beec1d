# Heart and blood pressure medicines.

- about: nitrate, nicorandil, riociguat, poppers
  source: "FDA labels: sildenafil, tadalafil, nitroglycerin"
  advice: Never use them together; it can be fatal. Ask your prescriber about other choices.
  risks:
    PDE5 inhibitor: danger | LOW PRESSURE

- about: PDE5 inhibitor
  source: "FDA labels: sildenafil, tadalafil"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    alpha blocker: caution | LOW PRESSURE
    strong CYP3A4 inhibitor: danger | a much higher level, with low blood pressure or a prolonged erection
    aortic stenosis, hypertrophic cardiomyopathy, hypotension, myocardial infarction: caution | LOW PRESSURE
    sickle cell disease: caution | a prolonged erection (priapism)

- about: renin-angiotensin blocker
  source: "FDA labels: lisinopril, losartan, sacubitril/valsartan"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    renin-angiotensin blocker: danger | high potassium, low blood pressure, kidney damage and swelling (angioedema)
    being pregnant: danger | harm to the unborn baby (kidney damage in the fetus, birth defects or death) | Speak to your prescriber today about changing to another medicine.
    renal artery stenosis: danger | KIDNEY
    potassium-sparing diuretic: caution | POTASSIUM

- about: ACE inhibitor, sacubitril
  source: "FDA labels: lisinopril, sacubitril/valsartan"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever angioedema: danger | swelling of the face, tongue or throat (angioedema)

- about: potassium-raising medicine
  source: "FDA labels: spironolactone, lisinopril, trimethoprim"
  advice: Do not go ahead without your prescriber's word and a potassium test.
  risks:
    a potassium source: danger | POTASSIUM
    hyperkalemia, potassium > 5.5: danger | POTASSIUM
    potassium > 5.1: caution | POTASSIUM

- about: trimethoprim
  source: "FDA label: sulfamethoxazole and trimethoprim"
  advice: Ask the prescriber for another antibiotic, or for a blood test within days.
  risks:
    renin-angiotensin blocker, potassium-sparing diuretic, poor kidneys, calcineurin inhibitor: danger | POTASSIUM

- about: potassium-sparing diuretic
  source: "FDA labels: spironolactone, eplerenone, amiloride"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    very poor kidneys, adrenal insufficiency, potassium-sparing diuretic, calcineurin inhibitor, drospirenone: danger | POTASSIUM
    coconut water: caution | POTASSIUM

- about: a potassium source
  source: "NIDDK: Healthy Eating for Adults with Chronic Kidney Disease"
  advice: Do not use it unless your clinician says so. Flavour food with herbs, spices or lemon instead.
  risks:
    weak kidneys, raised potassium, adrenal insufficiency: danger | POTASSIUM

- about: high-potassium food except salt substitute
  source: "NIDDK: Healthy Eating for Adults with Chronic Kidney Disease"
  advice: Keep portions small, and ask your kidney team or dietitian for your own limit.
  risks:
    very poor kidneys, raised potassium: caution | POTASSIUM

- about: beta blocker
  source: "FDA labels: metoprolol, propranolol, carvedilol"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    rate-slowing calcium channel blocker, a slow heart, beta blocker: danger | SLOW HEART
    clonidine, digoxin, amiodarone, cholinesterase inhibitor, ivabradine: caution | SLOW HEART
    medicine that can cause low blood sugar: caution | hidden warning signs of low blood sugar (hypoglycemia)
    cocaine: danger | CRISIS

- about: non-selective beta blocker
  source: "FDA labels: propranolol, timolol"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever asthma, chronic obstructive pulmonary disease, beta agonist, long-acting beta agonist: danger | WHEEZE

- about: beta blocker except non-selective beta blocker
  source: "FDA labels: metoprolol, atenolol"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    asthma: caution | WHEEZE

- about: rate-slowing calcium channel blocker
  source: "FDA labels: diltiazem, verapamil"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure except heart failure with preserved ejection fraction, ejection fraction < 40: danger | a weaker heartbeat and worse heart failure
    a slow heart, ivabradine, Wolff-Parkinson-White syndrome: danger | SLOW HEART

- about: digoxin
  source: "FDA label: digoxin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    amiodarone, dronedarone, verapamil, quinidine, propafenone, macrolide, itraconazole, ritonavir, cyclosporine: danger | DIGOXIN
    hypokalemia, potassium < 3.5, poor kidneys, licorice, hawthorn, hypercalcemia, diltiazem: caution | DIGOXIN
    St John's wort, rifampin: caution | WEAKER

- about: QT-prolonging medicine
  source: "FDA labels: amiodarone, citalopram, azithromycin, ondansetron, methadone"
  advice: Tell the prescriber; you may need another medicine or an ECG.
  risks:
    a long QT: danger | QT
    amiodarone, dronedarone, sotalol, dofetilide, quinidine, disopyramide, methadone, pimozide, thioridazine, ziprasidone: danger | QT
    QT-prolonging medicine, hypokalemia, potassium < 3.4: caution | QT

- about: dofetilide
  source: "FDA label: dofetilide"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    verapamil, cimetidine, trimethoprim, hydrochlorothiazide, prochlorperazine, dolutegravir, megestrol: danger | QT

- about: flecainide, propafenone, dronedarone, disopyramide
  source: "FDA labels: flecainide, dronedarone"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure, ever myocardial infarction: danger | a dangerous heart rhythm and worse heart failure

- about: amiodarone
  source: "FDA label: amiodarone"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    thyroid disease, iodine supplement: caution | an overactive or underactive thyroid
    interstitial lung disease: danger | lung damage
    sofosbuvir: danger | SLOW HEART

- about: simvastatin, lovastatin, atorvastatin, red yeast rice
  source: "FDA labels: simvastatin, atorvastatin"
  advice: Ask the prescriber; the statin may need to be paused or changed.
  risks:
    strong CYP3A4 inhibitor, erythromycin: danger | MUSCLE

- about: simvastatin, lovastatin
  source: "FDA labels: simvastatin, lovastatin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    grapefruit: danger | MUSCLE | Avoid grapefruit and its juice.
    rate-slowing calcium channel blocker, amiodarone, dronedarone, fluconazole, ranolazine: caution | MUSCLE

- about: atorvastatin
  source: "FDA label: atorvastatin"
  advice: Keep to an occasional small glass.
  risks:
    grapefruit: caution | MUSCLE

- about: statin
  source: "FDA labels: statins"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    gemfibrozil, cyclosporine, statin, red yeast rice, glecaprevir: danger | MUSCLE
    niacin, daptomycin, fenofibrate, fusidic acid: caution | MUSCLE
    new muscle pain: caution | muscle damage (myopathy, rhabdomyolysis) | Tell your prescriber soon, and today if your urine is dark.
    liver failure, ALT > 120: caution | LIVER
    being pregnant, nursing: caution | possible harm to the baby

- about: diuretic except potassium-sparing diuretic
  source: "FDA labels: furosemide, hydrochlorothiazide"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    gout: caution | higher uric acid and a gout flare or attack
    hypokalemia, potassium < 3.4, licorice: caution | low potassium (hypokalemia), which can upset the heart rhythm
    hyponatremia, sodium < 132, desmopressin: caution | low sodium (hyponatremia), with confusion and falls
    aminoglycoside: caution | kidney damage and hearing loss

- about: decongestant, stimulant supplement except caffeine
  source: "FDA over-the-counter labels: pseudoephedrine, phenylephrine; NHS: Decongestants"
  advice: Avoid decongestants and stimulants unless your clinician agrees.
  instead: saline nasal spray
  risks:
    hypertension, systolic blood pressure >= 150, gestational hypertension, preeclampsia: caution | HIGH PRESSURE
    heart disease, diseased arteries, arrhythmia, hyperthyroidism, aneurysm: danger | higher blood pressure, palpitations or a fast, irregular heart rhythm (arrhythmia), straining the heart
    stimulant, atomoxetine, tricyclic antidepressant: caution | HIGH PRESSURE
    diabetes: caution | higher blood sugar and blood pressure
    a blocked bladder: caution | RETENTION
    narrow angles: caution | EYE
    pregnancy: caution | less blood flow to the unborn baby, and possible birth defects
    breastfeeding: caution | a drop in milk supply
    age < 6: danger | serious side effects in young children

- about: licorice
  source: "NCCIH: Licorice Root"
  advice: Avoid real licorice, in sweets, teas and supplements.
  risks:
    hypertension, heart disease, weak kidneys, corticosteroid, fludrocortisone: caution | higher blood pressure, fluid retention and low potassium
    pregnancy: caution | early birth and harm to the unborn baby

- about: grapefruit
  source: "FDA: Grapefruit Juice and Some Drugs Don't Mix"
  advice: Avoid grapefruit and its juice.
  risks:
    calcineurin inhibitor, sirolimus, everolimus, amiodarone, dronedarone, kinase inhibitor, lurasidone, ivabradine, ranolazine: danger | STRONGER
    felodipine, nifedipine, lercanidipine, nisoldipine, verapamil, buspirone, carbamazepine, quetiapine, ticagrelor, eplerenone, oxycodone, methadone: caution | STRONGER

- about: salty food except salt substitute
  source: "MedlinePlus: Heart failure, fluids and diuretics"
  advice: Keep salt low, and ask your team for your own limit.
  risks:
    heart failure, ascites, cirrhosis, very poor kidneys: caution | fluid retention and swelling, from the sodium

- about: drinking a lot of water
  source: "MedlinePlus: Heart failure, fluids and diuretics"
  advice: Ask your team how much you should drink in a day.
  risks:
    heart failure, dialysis, kidney failure, ascites: caution | fluid overload, with swelling and breathlessness
    hyponatremia, SIADH, desmopressin: caution | low sodium (hyponatremia), with confusion and falls

- about: sodium bicarbonate
  source: "MedlinePlus: Sodium Bicarbonate"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    heart failure, hypertension, ascites: caution | fluid retention and higher blood pressure, from the sodium

- about: ever implanted heart device, ever cochlear implant
  source: "American Heart Association: Devices That May Interfere With ICDs and Pacemakers"
  advice: Tell the staff, and check with your device clinic first.
  risks:
    an MRI scan, a strong magnet or current: danger | interference that makes the device malfunction, move or heat up

- about: ever heart valve replacement, ever endocarditis
  source: "American Heart Association: Infective Endocarditis"
  advice: Tell them beforehand; you may need an antibiotic first.
  risks:
    dental surgery, a tattoo or piercing: caution | infection of the heart valve (endocarditis)

- about: nitrate
  source: "FDA label: nitroglycerin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    aortic stenosis, hypertrophic cardiomyopathy, any alcohol, riociguat: caution | LOW PRESSURE

- about: pheochromocytoma
  source: "FDA labels: metoclopramide, glucagon"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    decongestant, stimulant, metoclopramide, tricyclic antidepressant, MAO inhibitor, glucagon: danger | CRISIS

- about: Raynaud's phenomenon
  source: "NIAMS: Raynaud's Phenomenon"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    decongestant, non-selective beta blocker, ergot medicine: caution | worse circulation in the fingers and toes

- about: vardenafil
  source: "FDA label: vardenafil"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    amiodarone, sotalol, dofetilide, quinidine, disopyramide, procainamide, a long QT: danger | QT

- about: dofetilide, sotalol
  source: "FDA labels: dofetilide, sotalol"
  advice: Ask the prescriber; your potassium and ECG need checking.
  risks:
    diuretic except potassium-sparing diuretic, poor kidneys: caution | QT

- about: ranolazine, eplerenone, ivabradine
  source: "FDA labels: ranolazine, eplerenone, ivabradine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    moderate CYP3A4 inhibitor, cyclosporine: caution | STRONGER

- about: rate-slowing calcium channel blocker
  source: "FDA label: erythromycin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    erythromycin: danger | SLOW HEART

- about: pitavastatin, rosuvastatin, pravastatin
  source: "FDA labels: pitavastatin, rosuvastatin, pravastatin"
  advice: Ask the prescriber; the statin dose may need to be lowered.
  risks:
    clarithromycin, erythromycin, ritonavir, protease inhibitor: caution | MUSCLE

- about: simvastatin
  source: "FDA label: amlodipine"
  advice: Ask the prescriber; simvastatin is limited to 20 mg a day with it.
  risks:
    amlodipine: caution | MUSCLE

- about: statin
  source: "FDA label: atorvastatin"
  advice: Ask your liver team first.
  risks:
    cirrhosis: caution | LIVER

- about: ACE inhibitor
  source: "FDA label: lisinopril"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    sirolimus, everolimus: caution | swelling of the face, tongue or throat (angioedema)

- about: bosentan
  source: "FDA label: bosentan"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    cyclosporine, glyburide: danger | LIVER

- about: a long QT, sotalol, dofetilide, amiodarone, methadone
  source: "CredibleMeds: Drugs to Avoid in Congenital Long QT Syndrome"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    promethazine, prochlorperazine, metoclopramide, diphenhydramine, loperamide, trazodone, tricyclic antidepressant, antipsychotic, tonic water: caution | QT

- about: a long QT
  source: "NHS: Long QT syndrome"
  advice: Ask your heart team first.
  risks:
    being ill with vomiting or diarrhea, licorice, fasting, grapefruit, diuretic except potassium-sparing diuretic, venlafaxine: caution | QT
    swimming or climbing alone: danger | fainting or drowning from a dangerous heart rhythm

- about: grapefruit
  source: "FDA: Grapefruit Juice and Some Drugs Don't Mix"
  advice: Avoid grapefruit and its juice.
  risks:
    PDE5 inhibitor, triazolam, midazolam, diazepam, fentanyl, pimozide, ziprasidone, cilostazol, venetoclax, olaparib: caution | STRONGER

- about: digoxin
  source: "FDA label: digoxin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    senna, bisacodyl, being ill with vomiting or diarrhea: caution | low potassium, and digoxin toxicity (nausea, a dangerous heart rhythm)
    antacid, psyllium, bile acid binder: caution | ABSORB | Keep them at least two hours apart.

- about: oxymetazoline, xylometazoline, ginseng
  source: "FDA over-the-counter label: oxymetazoline; NCCIH: Asian Ginseng"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    hypertension, heart disease: caution | HIGH PRESSURE

- about: arginine, hawthorn
  source: "MedlinePlus: L-arginine; NCCIH: Hawthorn"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    nitrate, PDE5 inhibitor: caution | LOW PRESSURE

- about: tamsulosin, alfuzosin, silodosin, doxazosin
  source: "FDA label: tamsulosin"
  advice: Tell the eye surgeon beforehand.
  risks:
    a cataract operation: caution | a complication during the surgery (floppy iris syndrome)

- about: beta blocker
  source: "FDA over-the-counter label: pseudoephedrine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    decongestant: caution | HIGH PRESSURE

- about: atorvastatin
  source: "FDA label: atorvastatin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    fluconazole: caution | MUSCLE
