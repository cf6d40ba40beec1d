# A medicine takes any section that it lacks from its class. Model-compiled, not reviewed by a clinician.
- title: Paracetamol (acetaminophen)
  about: [acetaminophen]
  source: {title: "DailyMed: US label for acetaminophen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Paracetamol (acetaminophen) eases pain and fever; it is not an anti-inflammatory.
  how: Paracetamol can be taken with or without food, with at least four hours between doses.
  dose: Adults take 500 to 1,000 mg of paracetamol (acetaminophen) every 6 hours if needed, and no more than 3,000 mg a day without advice; 4,000 mg is the absolute limit.
  onset: Paracetamol works in 30 to 60 minutes.
  lasts: A dose of paracetamol lasts four to six hours.
  effects: Side effects of paracetamol are rare at the right dose, but too much destroys the liver.
  cautions: Many cold remedies and prescription painkillers also hold it, so read the labels and do not double up.
  alcohol: Regular heavy drinking raises the risk of liver damage from paracetamol.
  pregnancy: Paracetamol is the usual first choice in pregnancy and breastfeeding, at the lowest dose for the shortest time.
  forms: Acetaminophen comes as 325 mg and 500 mg tablets, 650 mg extended-release tablets, liquids and suppositories.
  works: Acetaminophen is thought to work mainly in the brain and spinal cord, where it dampens pain signals and lowers the body's temperature setting.
  help: Any overdose is an emergency, even if you feel well.
  personal:
    liver disease: ask your doctor for your own limit, which is often 2,000 mg a day.
    warfarin: tell your clinic if you need it for more than a few days, as it can raise your INR.
    child: ask a pharmacist for a dose to suit age and weight.
- title: Anti-inflammatory painkillers
  about: [NSAID]
  source: {title: "DailyMed: US label for ibuprofen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Anti-inflammatory painkillers (NSAIDs) ease pain, swelling and fever.
  works: They block the prostaglandins that cause pain and inflammation.
  how: Take them with food, at the lowest dose for the shortest time.
  effects: Common side effects of anti-inflammatories are indigestion, nausea, fluid retention and raised blood pressure. They can also cause stomach bleeding, kidney damage, heart attack and stroke, mainly with long use.
  cautions: They do not suit people with kidney disease, heart failure or a past stomach ulcer, and can worsen asthma.
  mixing: Do not take two anti-inflammatories together, and check first if you take a blood thinner, steroid, SSRI, lithium or blood pressure medicine.
  alcohol: Alcohol with anti-inflammatories raises the risk of stomach bleeding.
  pregnancy: Avoid anti-inflammatories in pregnancy, above all from 20 weeks, unless a doctor prescribes them.
  help: Black stools, vomiting blood, chest pain or wheezing is an emergency.
- title: Ibuprofen
  about: [ibuprofen]
  source: {title: "DailyMed: US label for ibuprofen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults take 200 to 400 mg of ibuprofen every 4 to 6 hours if needed, and no more than 1,200 mg a day, or for over 10 days, without a doctor's advice.
  onset: Ibuprofen eases pain in about 30 minutes.
  lasts: A dose of ibuprofen lasts four to six hours, and its half-life is about two hours.
  forms: Ibuprofen comes as 200 mg tablets and capsules, liquids, and on prescription 400, 600 and 800 mg tablets.
- title: Naproxen
  about: [naproxen]
  source: {title: "DailyMed: US label for naproxen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Without a prescription, adults take 220 mg of naproxen sodium every 8 to 12 hours, and no more than 660 mg a day.
  lasts: A dose of naproxen lasts 8 to 12 hours.
  forms: Naproxen comes as 220 mg naproxen sodium tablets and, on prescription, 250, 375 and 500 mg tablets.
  onset: Naproxen starts to ease pain within an hour.
- title: Meloxicam
  about: [meloxicam]
  source: {title: "DailyMed: US label for meloxicam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults take 7.5 to 15 mg of meloxicam tablets once a day, and no more than 15 mg.
  forms: Meloxicam comes as 7.5 and 15 mg tablets.
  lasts: Meloxicam has a half-life of 15 to 20 hours, so it has mostly left the body after about four days.
  onset: Meloxicam can take up to two weeks to have its full effect on arthritis.
- title: Opioids
  about: [opioid]
  source: {title: "DailyMed: US label for oxycodone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Opioids are strong painkillers, for pain that other treatment does not control.
  works: Opioids block pain signals in the brain and spinal cord.
  how: Take opioids exactly as prescribed, and never crush or chew extended-release forms.
  effects: Common side effects of opioids are constipation, drowsiness, nausea, dizziness and itching.
  cautions: They can cause dependence and slow the breathing, so do not drive when drowsy, and ask about keeping naloxone at home.
  missed: &usual_missed Take a missed dose when you remember, unless the next is nearly due, and never take two at once.
  mixing: Sleeping tablets, benzodiazepines, gabapentin and alcohol with an opioid can stop the breathing.
  alcohol: Do not drink alcohol with an opioid, as together they can stop the breathing.
  stopping: After more than a week or two the dose must come down gradually, or withdrawal brings aches, sweating, diarrhoea and anxiety. Withdrawal usually lasts about a week, or longer after long-acting opioids.
  store: Keep opioids locked away, and take leftovers back to a pharmacy.
  pregnancy: Opioids in pregnancy can cause withdrawal in the newborn, and codeine and tramadol are not advised when breastfeeding; do not stop suddenly, but ask your doctor.
  help: Slow breathing or being hard to wake is an emergency; give naloxone if you have it.
- title: Tramadol
  about: [tramadol]
  source: {title: "DailyMed: US label for tramadol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tramadol is an opioid painkiller for moderate to severe pain.
  dose: Adults are usually prescribed 50 to 100 mg of tramadol every 4 to 6 hours, and at most 400 mg a day, or less if older or with kidney or liver disease.
  mixing: Tramadol with antidepressants can cause serotonin syndrome or seizures, and with sedatives or alcohol it can stop the breathing.
  forms: Tramadol comes as 50 and 100 mg tablets, and 100, 200 and 300 mg extended-release forms.
  onset: Tramadol starts to ease pain within an hour.
  lasts: A dose of ordinary tramadol lasts four to six hours, and its half-life is six to seven hours.
- title: Buprenorphine and methadone
  about: [buprenorphine, methadone]
  source: {title: "DailyMed: US label for buprenorphine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Buprenorphine and methadone are long-acting opioids that treat opioid dependence, by preventing withdrawal and craving, and are also used for pain.
  missed: Call your clinic about missed doses, as tolerance falls within days; never double up.
- title: Gabapentin and pregabalin
  about: [gabapentin, pregabalin]
  source: {title: "DailyMed: US label for gabapentin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Gabapentin and pregabalin treat nerve pain and seizures.
  works: They calm overactive nerves.
  how: They are taken two or three times a day, with or without food, and the dose is built up slowly.
  onset: Nerve pain usually starts to ease in one to two weeks, and the full effect can take a month or more.
  effects: Common side effects are drowsiness, dizziness, unsteadiness, swollen ankles and weight gain.
  dose: For nerve pain, adults usually build up to 900 to 3,600 mg of gabapentin a day, or 150 to 600 mg of pregabalin, in divided doses; the two are not interchangeable.
  cautions: The dose must be lower in kidney disease.
  missed: *usual_missed
  mixing: Opioids and other sedatives taken with them can slow the breathing.
  alcohol: &drowsy_alcohol Avoid alcohol with it, as together they cause heavy drowsiness.
  stopping: Do not stop suddenly; the dose is lowered over at least a week, to avoid withdrawal and seizures.
  help: Get urgent help for slow breathing, a rash with fever or thoughts of self-harm.
- title: Muscle relaxants
  about: [cyclobenzaprine, methocarbamol, tizanidine, baclofen, carisoprodol, metaxalone, orphenadrine]
  called: [muscle relaxant, muscle relaxer]
  source: {title: "DailyMed: US label for cyclobenzaprine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Muscle relaxants ease muscle spasm, by acting on the brain and spinal cord.
  effects: Common side effects of muscle relaxants are drowsiness, dizziness and a dry mouth, so do not drive until you know how they affect you.
  mixing: Opioids, sleeping tablets and other sedatives add to the drowsiness.
  alcohol: *drowsy_alcohol
  stopping: Baclofen and tizanidine must be lowered gradually, never stopped suddenly.
  missed: *usual_missed
  how: Most muscle relaxants can be taken with or without food; take them the same way each time, and not before driving.
- title: Triptans
  about: [triptan]
  source: {title: "DailyMed: US label for sumatriptan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Triptans stop a migraine attack; they do not prevent one.
  how: Take a triptan as the headache starts; most can be repeated once after two hours if it comes back.
  effects: Common side effects of triptans are tingling, flushing, drowsiness and brief tightness in the chest or throat.
  cautions: They do not suit people with heart disease, a past stroke or uncontrolled blood pressure, and use on 10 or more days a month causes more headaches.
  help: Severe or lasting chest pain is an emergency.
- title: SSRIs
  about: [SSRI]
  called: [antidepressant]
  source: {title: "DailyMed: US label for sertraline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: SSRIs are antidepressants that treat depression and anxiety disorders.
  works: SSRIs raise the activity of serotonin in the brain.
  how: Take an SSRI once a day, with or without food, and in the morning if it disturbs your sleep.
  onset: SSRIs start to help in two to four weeks, and take six to eight weeks to work fully.
  effects: Common side effects of SSRIs are nausea, diarrhoea, headache, poor sleep or drowsiness, sweating, sexual problems and changes in weight. Many ease after two weeks.
  missed: *usual_missed
  mixing: &serotonin Tramadol, St John's wort and MAO inhibitors can cause serotonin syndrome with it, and anti-inflammatories or blood thinners raise the risk of bleeding.
  alcohol: &mood_alcohol Alcohol is best avoided with it, as it adds to drowsiness and lowers mood.
  pregnancy: &mood_pregnancy If you are pregnant or planning to be, do not stop on your own; your doctor will weigh the risks of the medicine against those of the illness.
  stopping: &mood_stopping Do not stop suddenly; the dose is lowered over weeks, to avoid dizziness, irritability, nausea and electric-shock feelings.
  help: &mood_help Get help at once for thoughts of self-harm, or for fever with agitation and twitching.
- title: Sertraline
  about: [sertraline]
  source: {title: "DailyMed: US label for sertraline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults usually start sertraline at 25 to 50 mg a day, and the maximum is 200 mg.
  lasts: The half-life of sertraline is about 26 hours.
  forms: Sertraline comes as 25, 50 and 100 mg tablets, and a liquid.
- title: Escitalopram
  about: [escitalopram]
  source: {title: "DailyMed: US label for escitalopram", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults take 10 to 20 mg of escitalopram once a day, and older adults usually 10 mg at most.
  lasts: The half-life of escitalopram is about 30 hours.
  forms: Escitalopram comes as 5, 10 and 20 mg tablets, and a liquid.
- title: Citalopram
  about: [citalopram]
  source: {title: "DailyMed: US label for citalopram", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults take 20 to 40 mg of citalopram once a day, and at most 20 mg if over 60, because of its effect on heart rhythm.
  forms: Citalopram comes as 10, 20 and 40 mg tablets, and a liquid.
  lasts: Citalopram has a half-life of about 35 hours, so it has mostly left the body after about a week.
- title: Fluoxetine
  about: [fluoxetine]
  source: {title: "DailyMed: US label for fluoxetine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults usually take 20 to 60 mg of fluoxetine a day, and at most 80 mg.
  lasts: Fluoxetine stays in the body for about five weeks after the last dose.
  forms: Fluoxetine comes as 10, 20 and 40 mg capsules, tablets and a liquid.
- title: SNRIs
  about: [SNRI]
  source: {title: "DailyMed: US label for duloxetine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: SNRIs are antidepressants that treat depression and anxiety, and duloxetine also treats nerve and muscle pain.
  works: SNRIs raise the activity of serotonin and noradrenaline.
  how: Take them at the same time each day, and swallow capsules whole.
  onset: SNRIs start to help in two to four weeks.
  effects: Common side effects of SNRIs are nausea, dry mouth, sweating, constipation, poor sleep, sexual problems and raised blood pressure.
  missed: *usual_missed
  mixing: *serotonin
  alcohol: *mood_alcohol
  pregnancy: *mood_pregnancy
  stopping: *mood_stopping
  help: *mood_help
- title: Bupropion
  about: [bupropion]
  source: {title: "DailyMed: US label for bupropion", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Bupropion treats depression and helps people stop smoking.
  works: Bupropion raises the activity of dopamine and noradrenaline.
  how: Take bupropion early in the day, and swallow it whole.
  onset: Bupropion takes about four weeks or more to lift mood fully.
  effects: Common side effects of bupropion are dry mouth, poor sleep, headache, nausea, anxiety and weight loss.
  cautions: It can cause seizures, so it does not suit people with epilepsy or an eating disorder.
  stopping: Ask your prescriber before stopping bupropion, as the dose is usually lowered over a week or two.
  dose: Adults usually start extended-release bupropion at 150 mg each morning, rising to 300 mg.
  missed: Skip missed bupropion and take the next dose on time, as extra doses can cause a seizure.
  alcohol: Keep alcohol to a minimum with bupropion, as drinking, or suddenly stopping heavy drinking, raises the risk of a seizure.
  forms: Bupropion comes as 75 and 100 mg tablets, 100, 150 and 200 mg twice-daily (SR) tablets, and 150, 300 and 450 mg once-daily (XL) tablets.
  lasts: Bupropion has a half-life of about 21 hours, so it has mostly left the body after about five days, though its active products stay longer.
  help: Get help at once for a seizure or thoughts of self-harm.
- title: Mirtazapine
  about: [mirtazapine]
  source: {title: "DailyMed: US label for mirtazapine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Mirtazapine is an antidepressant that also helps sleep and appetite.
  how: Take mirtazapine at bedtime.
  effects: Common side effects of mirtazapine are drowsiness, hunger, weight gain and dry mouth.
  alcohol: *drowsy_alcohol
  stopping: *mood_stopping
  forms: Mirtazapine comes as 7.5, 15, 30 and 45 mg tablets.
  dose: The usual prescribed adult dose of mirtazapine is 15 to 45 mg at bedtime.
  onset: Mirtazapine often helps sleep within days, and mood in two to six weeks.
  lasts: Mirtazapine has a half-life of 20 to 40 hours, so it has mostly left the body after about a week.
  help: *mood_help
- title: Trazodone
  about: [trazodone]
  source: {title: "DailyMed: US label for trazodone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Trazodone is an antidepressant that is often prescribed in low doses for sleep.
  how: Take trazodone after a light snack, and at bedtime if it is for sleep.
  effects: Common side effects of trazodone are drowsiness, dizziness on standing, dry mouth and blurred sight.
  mixing: *serotonin
  alcohol: *drowsy_alcohol
  stopping: *mood_stopping
  forms: Trazodone comes as 50, 100, 150 and 300 mg tablets.
  dose: The usual prescribed adult dose of trazodone is 150 to 400 mg a day for depression; doctors often prescribe 25 to 100 mg at bedtime for sleep.
  onset: Trazodone causes sleepiness within about an hour, but takes two to six weeks to lift mood.
  help: Get help at once for fainting, an erection lasting four hours or thoughts of self-harm.
- title: Tricyclic antidepressants
  about: [tricyclic antidepressant]
  source: {title: "DailyMed: US label for amitriptyline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tricyclics treat depression, and in low doses nerve pain and frequent migraine.
  how: They are usually taken in the evening, as they cause drowsiness.
  onset: Tricyclics take two to six weeks to work fully.
  effects: Common side effects of tricyclics are drowsiness, dry mouth, constipation, blurred sight, dizziness and weight gain.
  alcohol: *drowsy_alcohol
  stopping: *mood_stopping
  help: Any overdose is an emergency, as are fainting and being unable to pass urine.
- title: Benzodiazepines
  about: [benzodiazepine]
  source: {title: "DailyMed: US label for alprazolam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Benzodiazepines are sedatives for short-term relief of severe anxiety or insomnia, and some treat seizures or muscle spasm.
  works: They boost GABA, a brain chemical that calms nerves.
  onset: Most benzodiazepine tablets work within an hour.
  effects: Common side effects of benzodiazepines are drowsiness, unsteadiness, poor memory and falls.
  cautions: They can cause dependence within weeks, and make driving dangerous.
  missed: *usual_missed
  mixing: Opioids, alcohol and other sedatives with a benzodiazepine can stop the breathing.
  alcohol: Do not drink alcohol with a benzodiazepine, as together they can stop the breathing.
  stopping: Never stop a benzodiazepine suddenly after regular use, as withdrawal can cause seizures; your prescriber will lower it over weeks or months.
  how: Take benzodiazepines exactly as prescribed, with or without food, and for as short a time as possible.
  pregnancy: Benzodiazepines late in pregnancy or when breastfeeding can make the baby drowsy or cause withdrawal; do not stop suddenly, but ask your doctor.
  help: Slow breathing or being hard to wake is an emergency.
- title: Sleeping tablets
  about: [zolpidem, zopiclone, eszopiclone, zaleplon]
  called: [sleeping pill, sleeping tablet]
  source: {title: "DailyMed: US label for zolpidem", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Zolpidem and similar sleeping tablets are for short-term treatment of insomnia.
  how: Take one only at bedtime, when you have 7 to 8 hours to sleep.
  onset: They work in about 30 minutes.
  effects: Common side effects are next-day drowsiness, dizziness, memory gaps and falls.
  mixing: Opioids and other sedatives taken with them can slow the breathing.
  alcohol: *drowsy_alcohol
  stopping: After regular use, ask how to lower the dose gradually, as sleep can be worse for a while.
  help: Stop and call your doctor if you walk, eat or drive while not fully awake.
- title: Buspirone
  about: [buspirone]
  source: {title: "DailyMed: US label for buspirone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Buspirone treats ongoing anxiety, and is not habit-forming.
  how: Take buspirone two or three times a day, always with food or always without, and avoid grapefruit.
  onset: Buspirone takes two to four weeks to work.
  effects: Common side effects of buspirone are dizziness, drowsiness, nausea and headache.
  missed: *usual_missed
  forms: Buspirone comes as 5, 7.5, 10, 15 and 30 mg tablets.
  dose: The usual prescribed adult dose of buspirone is 15 to 30 mg a day in two or three doses, and at most 60 mg.
- title: Antipsychotics
  about: [antipsychotic]
  source: {title: "DailyMed: US label for quetiapine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antipsychotics treat schizophrenia and bipolar disorder, and some are added for depression.
  works: They change the activity of dopamine, and often serotonin, in the brain.
  effects: Common side effects of antipsychotics are drowsiness, weight gain, dizziness, restlessness, stiffness and raised blood sugar.
  alcohol: *drowsy_alcohol
  stopping: Do not stop suddenly, as the illness can return and withdrawal can occur.
  monitoring: Weight, blood sugar and cholesterol are checked at least yearly.
  onset: Antipsychotics can calm agitation within days, but take two to six weeks to work fully.
  help: Fever with stiff muscles and confusion is an emergency; report any movements you cannot control.
- title: Lithium
  about: [lithium]
  source: {title: "DailyMed: US label for lithium", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Lithium is a mood stabiliser for bipolar disorder.
  how: Take lithium at the same time each day, and keep your salt and fluid intake steady.
  effects: Common side effects of lithium are thirst, passing more urine, a fine tremor and weight gain; over years it can affect the thyroid and kidneys.
  mixing: Anti-inflammatory painkillers, water tablets and ACE inhibitors can push lithium to poisonous levels.
  stopping: Do not stop lithium suddenly, as relapse is likely.
  monitoring: The lithium level is checked every three to six months, with kidney and thyroid tests.
  help: Vomiting, diarrhoea, a coarse tremor, slurred speech or confusion needs urgent care.
- title: Lamotrigine
  about: [lamotrigine]
  source: {title: "DailyMed: US label for lamotrigine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Lamotrigine prevents seizures, and depression in bipolar disorder.
  how: The dose of lamotrigine is built up over weeks, to lower the risk of a serious rash.
  effects: Common side effects of lamotrigine are dizziness, headache, double vision, nausea and rash.
  missed: Take one missed dose when you remember unless the next is nearly due; after several missed days, call your prescriber before restarting.
  mixing: Valproate raises the level of lamotrigine, and oestrogen pills lower it.
  stopping: &seizure_stopping Never stop it suddenly, as that can bring on seizures.
  forms: Lamotrigine comes as 25, 100, 150 and 200 mg tablets, and chewable, melting and extended-release forms.
  works: Lamotrigine steadies overactive nerve cells by blocking their sodium channels.
  help: Any rash, above all with fever or mouth sores, needs same-day care.
- title: Levetiracetam
  about: [levetiracetam]
  source: {title: "DailyMed: US label for levetiracetam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Levetiracetam prevents seizures.
  how: Levetiracetam is usually taken twice a day, with or without food.
  effects: Common side effects of levetiracetam are drowsiness, dizziness, irritability and low mood.
  missed: *usual_missed
  stopping: *seizure_stopping
  forms: Levetiracetam comes as 250, 500, 750 and 1,000 mg tablets, extended-release tablets and a liquid.
  dose: The usual prescribed adult dose of levetiracetam is 500 to 1,500 mg twice a day, or less with kidney disease.
  help: Get help at once for thoughts of self-harm, or a rash with fever.
- title: Valproate
  about: [valproate]
  source: {title: "DailyMed: US label for valproate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Valproate treats epilepsy and bipolar disorder, and prevents migraine.
  effects: Common side effects of valproate are nausea, tremor, drowsiness, weight gain and hair loss.
  pregnancy: Valproate can cause serious birth defects and learning problems, so see your specialist urgently if you are or may become pregnant.
  stopping: *seizure_stopping
  monitoring: Liver tests and a blood count are needed, above all in the first six months.
  help: Get urgent care for severe belly pain, yellow skin, confusion or unusual bruising.
- title: Topiramate
  about: [topiramate]
  source: {title: "DailyMed: US label for topiramate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Topiramate prevents seizures and migraine.
  effects: Common side effects of topiramate are tingling, weight loss, slowed thinking, altered taste and kidney stones.
  pregnancy: Topiramate can harm an unborn baby and weaken the contraceptive pill.
  stopping: *seizure_stopping
  forms: Topiramate comes as 25, 50, 100 and 200 mg tablets, and capsules.
  dose: The usual prescribed adult dose of topiramate is built up slowly from 25 mg to 100 mg a day for migraine, or 200 to 400 mg a day for epilepsy.
  help: Sudden eye pain or blurred sight is an emergency.
- title: Stimulants for ADHD
  about: [methylphenidate, dexmethylphenidate, amphetamine, dextroamphetamine, lisdexamfetamine]
  source: {title: "DailyMed: US label for methylphenidate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Stimulants improve attention in ADHD, and some treat narcolepsy.
  works: They raise dopamine and noradrenaline in the brain.
  how: Take them in the morning, as late doses disturb sleep.
  effects: Common side effects of stimulants are poor appetite, poor sleep, dry mouth, anxiety and a faster pulse.
  cautions: They can be habit-forming, so keep them locked away and never share them.
  help: Get urgent care for chest pain, fainting or hallucinations.
- title: Donepezil
  about: [donepezil]
  source: {title: "DailyMed: US label for donepezil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Donepezil eases the symptoms of Alzheimer's disease for a time, but does not cure it.
  works: It raises acetylcholine, a brain chemical needed for memory.
  how: Donepezil is taken once a day, usually in the evening.
  effects: Common side effects of donepezil are nausea, diarrhoea, cramps, vivid dreams and a slow pulse.
  forms: Donepezil comes as 5, 10 and 23 mg tablets.
  dose: The usual prescribed adult dose of donepezil is 5 mg each evening, rising to 10 mg after four to six weeks.
  lasts: Donepezil has a half-life of about 70 hours, so it has mostly left the body after about two weeks.
  help: Get urgent care for fainting or black stools.
- title: Levodopa
  about: [levodopa]
  source: {title: "DailyMed: US label for carbidopa and levodopa", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Levodopa, given with carbidopa, eases the slowness and stiffness of Parkinson's disease.
  works: The brain turns levodopa into dopamine.
  how: Take levodopa exactly on time; iron and protein-rich meals reduce its absorption.
  effects: Common side effects of levodopa are nausea, dizziness, sleepiness, involuntary movements and hallucinations.
  stopping: Never stop levodopa suddenly, as that can cause dangerous stiffness and fever.
- title: Varenicline
  about: [varenicline]
  source: {title: "DailyMed: US label for varenicline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Varenicline helps people stop smoking, by easing cravings and making cigarettes less rewarding.
  how: Start varenicline about a week before your quit date, take it after food, and carry on for 12 weeks.
  effects: Common side effects of varenicline are nausea, vivid dreams, poor sleep and headache.
  help: Call your doctor at once about marked changes in mood or behaviour.
- title: Melatonin
  about: [melatonin]
  source: {title: "MedlinePlus: Sleep Disorders", url: "https://medlineplus.gov/sleepdisorders.html"}
  what: Melatonin is the hormone that signals night to the body, and as a supplement it helps jet lag and, modestly, falling asleep.
  dose: Adults usually take 0.5 to 5 mg of melatonin, an hour or two before bed.
  effects: Side effects of melatonin include drowsiness, headache and dizziness.
  mixing: Check first if you take a blood thinner, a sedative or a seizure medicine.
  alcohol: *drowsy_alcohol
  onset: Melatonin works in 30 minutes to two hours.
  works: Melatonin is a copy of the hormone that tells the body it is night.
  how: Take melatonin one to two hours before bed.
- title: Methotrexate
  about: [methotrexate]
  source: {title: "DailyMed: US label for methotrexate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Methotrexate calms the immune system in rheumatoid arthritis and psoriasis, and in high doses treats some cancers.
  how: For arthritis or psoriasis, methotrexate is taken once a week, never daily, usually with folic acid on other days.
  onset: Methotrexate takes 3 to 12 weeks to work.
  effects: Common side effects of methotrexate are nausea, mouth ulcers, tiredness and hair thinning; it can also harm the liver, lungs and blood count.
  missed: Call your team about a missed dose of methotrexate, and never take two.
  mixing: Trimethoprim is dangerous with methotrexate, and anti-inflammatory painkillers need your prescriber's agreement.
  alcohol: Alcohol with methotrexate raises the risk of liver damage.
  pregnancy: Methotrexate causes miscarriage and birth defects, and must be stopped months before trying for a baby.
  monitoring: Blood count, liver and kidney tests are needed at least every three months.
  forms: Methotrexate comes as 2.5 mg tablets, other strengths and injections.
  works: Methotrexate blocks the use of folate, which calms overactive immune cells and slows dividing cells.
  help: Get same-day care for fever, a sore throat, bruising, a new cough or breathlessness.
- title: Hydroxychloroquine
  about: [hydroxychloroquine]
  source: {title: "DailyMed: US label for hydroxychloroquine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Hydroxychloroquine treats lupus and rheumatoid arthritis, and prevents some malaria.
  how: Take hydroxychloroquine with food.
  onset: For lupus or arthritis it takes two to three months to work.
  effects: Common side effects of hydroxychloroquine are nausea, cramps and rash; over years it can damage the retina.
  monitoring: Have an eye examination at the start, and yearly after five years.
  forms: Hydroxychloroquine comes as 200 mg tablets.
  dose: The usual prescribed adult dose of hydroxychloroquine is 200 to 400 mg a day for lupus or rheumatoid arthritis, limited by body weight.
- title: TNF blockers
  about: [TNF blocker]
  source: {title: "DailyMed: US label for adalimumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: TNF blockers are injected medicines that calm inflammation in conditions such as rheumatoid arthritis and psoriasis.
  effects: Common side effects are soreness where they are injected, headache and infections, which can be serious.
  cautions: You need tests for tuberculosis and hepatitis B first, and should avoid live vaccines.
  store: Keep pens in the fridge, and never freeze them.
  help: Get same-day advice for a fever or other signs of infection.
- title: Tamoxifen
  about: [tamoxifen]
  source: {title: "DailyMed: US label for tamoxifen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tamoxifen blocks oestrogen in the breast, to treat breast cancer and stop it returning, and is usually taken for 5 to 10 years.
  effects: Common side effects of tamoxifen are hot flushes, vaginal discharge and irregular periods.
  mixing: Paroxetine, fluoxetine and bupropion can weaken tamoxifen, and it strengthens warfarin.
  help: Report unexpected vaginal bleeding; a swollen leg or sudden breathlessness is an emergency.
- title: Aromatase inhibitors
  about: [anastrozole, letrozole, exemestane]
  source: {title: "DailyMed: US label for anastrozole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Aromatase inhibitors lower oestrogen after the menopause, to treat breast cancer and stop it returning.
  effects: Common side effects are joint pain, hot flushes, vaginal dryness and thinning bones.
  missed: *usual_missed
  monitoring: Bone density and cholesterol are checked during treatment.
