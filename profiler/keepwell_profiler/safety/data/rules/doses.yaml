# Stopping a medicine, or taking more of it.

- about: stopping
  source: "FDA labels, Warnings and Precautions"
  advice: Do not stop or skip it on your own. Ask the prescriber first, today if you have run out.
  risks:
    anticoagulant: danger | CLOT
    antiplatelet: danger | a blood clot, blocked stent, heart attack or stroke
    beta blocker, clonidine, guanfacine: danger | a rebound in heart rate and blood pressure, with angina or a heart attack
    antiarrhythmic, digoxin: danger | the return of a dangerous heart rhythm
    loop diuretic, sacubitril: caution | a build-up of fluid, with swelling and breathlessness (worse heart failure)
    corticosteroid, fludrocortisone: danger | withdrawal and an adrenal crisis (adrenal insufficiency)
    insulin: danger | very high blood sugar and diabetic ketoacidosis (DKA)
    antiseizure medicine: danger | seizures, or a relapse of what it treats
    benzodiazepine, barbiturate, baclofen, gabapentinoid, Z-drug: danger | withdrawal, which can include seizures
    opioid: caution | withdrawal, and overdose if you later go back to the same dose
    antidepressant, MAO inhibitor: caution | withdrawal (discontinuation) symptoms and relapse
    lithium, antipsychotic: danger | a relapse (mania, depression or psychosis) and withdrawal effects
    levodopa, dopamine agonist: danger | severe stiffness and fever (a withdrawal syndrome)
    calcineurin inhibitor, mycophenolate, sirolimus, azathioprine: danger | rejection of a transplant, or a flare
    HIV medicine, entecavir, tuberculosis medicine: danger | the infection rebounding (a flare) and becoming resistant
    thyroid hormone, antithyroid medicine: caution | the thyroid illness coming back
    lactulose, rifaximin: caution | confusion (hepatic encephalopathy), if it is for the liver
    inhaled or nasal steroid, long-acting beta agonist: caution | an asthma attack or flare, if it is for the lungs
    pyridostigmine: danger | worse muscle weakness, even of breathing (myasthenic crisis)
    eye medicine except artificial tears: caution | a rise in eye pressure and loss of sight, if it is for glaucoma
    home oxygen: danger | low oxygen, straining the heart and brain
    renin-angiotensin blocker except sacubitril, calcium channel blocker: caution | a rise in blood pressure, and a stroke or heart attack
    denosumab: danger | rapid bone loss and spine fractures
    tamoxifen, aromatase inhibitor, kinase inhibitor: caution | cancer coming back (recurrence)

- about: taking extra
  source: "NHS: Medicines A to Z, missed and extra doses"
  advice: Never take a double or extra dose unless your prescriber has told you to. Ask a pharmacist what to do about a missed one.
  risks:
    anticoagulant, antiplatelet: danger | BLEED
    medicine that can cause low blood sugar: danger | LOW SUGAR
    strong sedatives, gabapentinoid, muscle relaxant: danger | BREATHING
    lithium: danger | LITHIUM
    digoxin: danger | DIGOXIN
    methotrexate: danger | MARROW
    antiarrhythmic, tricyclic antidepressant, citalopram, escitalopram, loperamide: danger | QT
    blood pressure medicine, nitrate: caution | low blood pressure or a slow pulse, with dizziness and fainting
    antiseizure medicine, calcineurin inhibitor, colchicine, theophylline, bupropion, antipsychotic, MAO inhibitor, potassium: danger | an overdose, with toxicity
    diuretic: caution | dehydration, kidney damage and upset potassium (electrolytes)
    thyroid hormone: caution | too much thyroid hormone, with palpitations or an irregular heart rhythm
    metformin: caution | ACIDOSIS
    NSAID: caution | stomach bleeding and kidney damage
    SSRI, SNRI, triptan, stimulant, sedating antihistamine, PDE5 inhibitor: caution | an overdose, with toxicity

- about: crushing or splitting
  source: "FDA labels: extended-release opioids, dabigatran"
  advice: Swallow it whole unless a pharmacist says that your tablet can be split.
  risks:
    oxycodone, morphine, hydromorphone, fentanyl, bupropion, nifedipine, dabigatran: danger | the whole dose being released at once (an overdose)
    tacrolimus, venlafaxine, isosorbide mononitrate, potassium chloride, bisphosphonate: caution | too fast a release of a slow-release or coated tablet, with side effects

- about: restarting after a gap
  source: "FDA labels: clozapine, lamotrigine, methadone"
  advice: Call the prescriber before the next dose; it may have to be built up again from a low one.
  risks:
    clozapine: danger | collapse from low blood pressure, or a seizure, at the old dose
    lamotrigine: danger | a life-threatening rash (Stevens-Johnson syndrome) at the old dose, and seizures without it
    opioid: danger | an overdose with slowed breathing, as tolerance is soon lost

- about: taking it with coffee or milk
  source: "FDA labels: levothyroxine, alendronate"
  advice: Take it with plain water, at least 30 minutes before food or other drinks.
  risks:
    thyroid hormone, bisphosphonate: caution | ABSORB
