# Alcohol, recreational drugs and activities.

- about: any alcohol
  source: "NIAAA: Harmful Interactions, Mixing Alcohol With Medicines"
  advice: Do not drink alcohol with this.
  risks:
    strong sedatives, gabapentinoid, muscle relaxant: danger | BREATHING
    sedative except strong sedatives except gabapentinoid except muscle relaxant, antipsychotic, antidepressant, lithium: caution | DROWSY | It is best not to drink; ask your prescriber what is reasonable.
    antiseizure medicine, epilepsy: caution | more drowsiness, and seizures as the alcohol wears off | Keep to one drink at most, and never miss a dose.
    any liver disease: danger | more liver damage, up to liver failure | Do not drink alcohol.
    ever pancreatitis: danger | another attack of pancreatitis | Do not drink alcohol.
    ever alcohol use disorder, acamprosate: danger | a relapse into heavy drinking | Speak to someone who supports you before you decide.
    isoniazid, leflunomide, ketoconazole: caution | LIVER

- about: heavy drinking
  source: "NIAAA: Alcohol's Effects on the Body"
  advice: Keep to one or two drinks.
  risks:
    arrhythmia, heart failure, cardiomyopathy: caution | an irregular heart rhythm and strain on the heart
    a past ulcer or gut bleed: caution | ULCER

- about: stopping alcohol suddenly
  source: "MedlinePlus: Alcohol withdrawal"
  advice: Do not stop suddenly on your own; ask a doctor today about a supported withdrawal.
  risks:
    alcohol use disorder: danger | alcohol withdrawal, with seizures and delirium

- about: cocaine, methamphetamine, MDMA
  source: "NIDA: Cocaine; MDMA"
  advice: Do not take it.
  risks:
    heart disease, hypertension, arrhythmia, diseased arteries, stimulant: danger | a heart attack, stroke or dangerous heart rhythm
    seizures, bupropion: danger | SEIZURE
    ritonavir, cobicistat: danger | a much higher level of the drug, and overdose

- about: cannabis, psilocybin, LSD, cocaine, methamphetamine, MDMA
  source: "NIDA: Cannabis; Psychedelic and Dissociative Drugs"
  advice: Do not take it.
  risks:
    schizophrenia, schizoaffective disorder, bipolar disorder, ever psychosis: danger | psychosis or mania (a relapse)

- about: cannabis, cannabidiol
  source: "FDA label: cannabidiol"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    strong sedatives, valproate: caution | DROWSY

- about: heroin
  source: "NIDA: Heroin"
  advice: Do not take it. Keep naloxone to hand, and never use alone.
  risks:
    sedative, any alcohol: danger | BREATHING

- about: energy drink, caffeine
  source: "NCCIH: Energy Drinks"
  advice: Avoid large doses of caffeine.
  risks:
    arrhythmia, heart failure, cardiomyopathy, hypertension, hyperthyroidism, theophylline, MAO inhibitor: caution | higher blood pressure, palpitations or a fast, irregular heart rhythm (arrhythmia), straining the heart

- about: driving
  source: "FDA: Some Medicines and Driving Don't Mix"
  advice: Do not drive until you know that you are fully alert.
  risks:
    strong sedatives, sedating antihistamine, muscle relaxant: caution | drowsiness and slow reactions, causing an accident

- about: epilepsy
  source: "NHS: Living with epilepsy"
  advice: Ask your epilepsy team first, and never do it alone.
  risks:
    swimming or climbing alone, scuba diving: danger | drowning or serious injury during a seizure
    going without sleep: caution | setting off a seizure | Keep regular sleep, and take your medicine on time.

- about: epilepsy, seizure
  source: "NHS: Living with epilepsy"
  advice: The law sets a seizure-free time before driving; check with your clinician.
  risks:
    driving: caution | an accident during a seizure

- about: scuba diving
  source: "Divers Alert Network: Diver Medical Participant Questionnaire"
  advice: Do not dive until a diving doctor has seen you.
  risks:
    lung disease, ever pneumothorax: danger | a burst or collapsed lung (barotrauma) or an attack under water
    heart disease, arrhythmia, anticoagulant: caution | collapse, bleeding or drowning under water

- about: great heat
  source: "CDC: Heat and Medications"
  advice: Keep it short, drink water, stand up slowly, and ask your clinician first.
  risks:
    heart failure, aortic stenosis, angina, hypotension, nitrate, diuretic, multiple sclerosis, sickle cell disease: caution | dehydration, low blood pressure, dizziness and fainting, or a flare of symptoms

- about: very hard exercise, a cold plunge
  source: "American Heart Association: Getting Physically Active"
  advice: Ask your heart team what level is right, and build up slowly.
  risks:
    coronary artery disease, ever myocardial infarction, heart failure, aortic stenosis, cardiomyopathy, long QT syndrome: caution | strain on the heart, with angina, a heart attack or a dangerous rhythm
    aneurysm, Marfan syndrome: danger | a surge in blood pressure that can tear or rupture the artery

- about: sickle cell disease
  source: "CDC: Living Well with Sickle Cell Disease"
  advice: Ask your specialist first.
  risks:
    high altitude, a cold plunge, scuba diving, very hard exercise, fasting: danger | a sickle cell pain crisis

- about: high altitude, a long flight
  source: "CDC Yellow Book: Travelers with Chronic Illnesses"
  advice: Ask your clinician whether you need oxygen or a check first.
  risks:
    chronic obstructive pulmonary disease, interstitial lung disease, pulmonary hypertension, home oxygen, pneumothorax: caution | low oxygen and breathlessness

- about: a contact sport
  source: "NHS: Osteoporosis, living with; NHS: Glandular fever"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    osteoporosis: caution | a broken bone (fracture)
    infectious mononucleosis, enlarged spleen: danger | a ruptured spleen

- about: any alcohol
  source: "NIAAA: Alcohol's Effects on the Body"
  advice: Keep to one drink at most, and ask your clinician.
  risks:
    peptic ulcer, gastritis: caution | ULCER
    heart failure, cardiomyopathy: caution | a weaker heart muscle and an irregular heart rhythm
    stimulant: caution | drinking more than you notice, and strain on the heart
    sleep apnea: caution | longer pauses in breathing during sleep
    ever weight-loss surgery: caution | getting drunk much faster, low blood sugar and dependence

- about: disulfiram, nitroimidazole
  source: "FDA labels: disulfiram, metronidazole"
  advice: Choose an alcohol-free product.
  risks:
    a product that holds alcohol: danger | a severe reaction to the alcohol in it, with flushing, nausea, vomiting and a racing heart

- about: 5-alpha-reductase inhibitor, acitretin
  source: "FDA labels: dutasteride, acitretin"
  advice: Do not give blood while taking it, or for months after.
  risks:
    giving blood: danger | birth defects, if the blood goes to someone pregnant
