# Particulars of much-used medicines; the rest comes from their class. Model-compiled, not reviewed by a clinician.
- title: Celecoxib
  about: [celecoxib]
  source: {title: "DailyMed: US label for celecoxib", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Celecoxib is an anti-inflammatory painkiller (a COX-2 inhibitor) for arthritis and short-term pain.
  forms: Celecoxib comes as 50, 100, 200 and 400 mg capsules.
  dose: The usual prescribed adult dose of celecoxib is 200 mg a day for osteoarthritis, and 100 to 200 mg twice a day for rheumatoid arthritis.
  lasts: Celecoxib has a half-life of about 11 hours, so it has mostly left the body after about two to three days.
- title: Diclofenac
  about: [diclofenac]
  source: {title: "DailyMed: US label for diclofenac", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Diclofenac comes as 25, 50 and 75 mg tablets, 100 mg extended-release tablets, gels and eye drops.
  dose: The usual prescribed adult dose of diclofenac is 100 to 150 mg a day by mouth, in two or three doses.
- title: Oxycodone
  about: [oxycodone]
  source: {title: "DailyMed: US label for oxycodone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Oxycodone is a strong opioid painkiller, for pain that other treatment does not control.
  forms: Oxycodone comes as 5, 10, 15, 20 and 30 mg tablets, a liquid, extended-release tablets, and tablets combined with acetaminophen.
  onset: Oxycodone in its ordinary form starts to ease pain in 15 to 30 minutes.
  lasts: A dose of ordinary oxycodone lasts four to six hours, and its half-life is three to four hours; extended-release forms last 12 hours.
- title: Hydrocodone
  about: [hydrocodone]
  source: {title: "DailyMed: US label for hydrocodone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Hydrocodone is a strong opioid painkiller, most often combined with acetaminophen.
  forms: Hydrocodone comes as 5, 7.5 and 10 mg tablets combined with acetaminophen, and extended-release forms.
  lasts: A dose of ordinary hydrocodone lasts four to six hours, and its half-life is about four hours.
- title: Morphine
  about: [morphine]
  source: {title: "DailyMed: US label for morphine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Morphine is a strong opioid painkiller, for severe pain.
  forms: Morphine comes as 15 and 30 mg tablets, liquids, extended-release forms and injections.
  onset: Morphine by mouth, in its ordinary form, starts to ease pain in about 30 minutes.
  lasts: A dose of ordinary morphine lasts about four hours, and extended-release forms last 8 to 24 hours.
- title: Fentanyl
  about: [fentanyl]
  source: {title: "DailyMed: US label for fentanyl", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fentanyl is a very strong opioid painkiller; its patches are only for people who already take opioids every day.
  forms: Fentanyl comes as skin patches that release 12 to 100 micrograms an hour, forms that dissolve in the mouth, and injections.
  how: Put a fentanyl patch on flat, unbroken skin, take the old one off first, never cut it, and keep it away from heat, which can cause an overdose.
  lasts: A fentanyl patch lasts 72 hours, and the medicine goes on acting for a day or more after it is removed.
- title: Gabapentin
  about: [gabapentin]
  source: {title: "DailyMed: US label for gabapentin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Gabapentin treats nerve pain, such as that after shingles, and partial seizures.
  forms: Gabapentin comes as 100, 300 and 400 mg capsules, 600 and 800 mg tablets, and a liquid.
  lasts: Gabapentin has a half-life of five to seven hours, so it has mostly left the body after about two days.
- title: Pregabalin
  about: [pregabalin]
  source: {title: "DailyMed: US label for pregabalin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Pregabalin treats nerve pain, fibromyalgia and partial seizures.
  forms: Pregabalin comes as capsules of 25 to 300 mg, and a liquid.
  dose: The usual prescribed adult dose of pregabalin is 150 mg a day at first, in two or three doses, rising if needed to 300 to 600 mg, or less with kidney disease.
  lasts: Pregabalin has a half-life of about six hours, so it has mostly left the body after about two days.
- title: Cyclobenzaprine
  about: [cyclobenzaprine]
  source: {title: "DailyMed: US label for cyclobenzaprine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cyclobenzaprine is a muscle relaxant, used for two to three weeks at most for painful muscle spasm.
  forms: Cyclobenzaprine comes as 5, 7.5 and 10 mg tablets, and extended-release capsules.
  dose: The usual prescribed adult dose of cyclobenzaprine is 5 to 10 mg up to three times a day.
  onset: Cyclobenzaprine starts to work in about an hour.
  lasts: Cyclobenzaprine has a half-life of about 18 hours, so it has mostly left the body after about four days.
- title: Methocarbamol
  about: [methocarbamol]
  source: {title: "DailyMed: US label for methocarbamol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Methocarbamol comes as 500 and 750 mg tablets.
  dose: The usual prescribed adult dose of methocarbamol is 1,500 mg four times a day for two or three days, then about 4,000 mg a day in divided doses.
  onset: Methocarbamol starts to work in about 30 minutes.
  lasts: Methocarbamol has a half-life of one to two hours, so it has mostly left the body after about half a day.
- title: Tizanidine
  about: [tizanidine]
  source: {title: "DailyMed: US label for tizanidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tizanidine is a short-acting muscle relaxant for spasticity.
  forms: Tizanidine comes as 2 and 4 mg tablets, and 2, 4 and 6 mg capsules.
  dose: The usual prescribed adult dose of tizanidine is 2 mg at first, up to three times a day, raised slowly to at most 36 mg a day.
  lasts: A dose of tizanidine works best after one to two hours, and wears off in three to six.
- title: Baclofen
  about: [baclofen]
  source: {title: "DailyMed: US label for baclofen", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Baclofen eases muscle spasticity from multiple sclerosis or spinal cord disease.
  forms: Baclofen comes as 5, 10 and 20 mg tablets, and a liquid.
  dose: The usual prescribed adult dose of baclofen is 5 mg three times a day at first, raised slowly to at most 80 mg a day.
- title: Sumatriptan
  about: [sumatriptan]
  source: {title: "DailyMed: US label for sumatriptan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Sumatriptan comes as 25, 50 and 100 mg tablets, a nose spray and an injection.
  dose: The usual prescribed adult dose of sumatriptan is 25 to 100 mg as a tablet, repeated once after two hours if needed, and at most 200 mg in 24 hours.
  onset: Sumatriptan tablets start to work in 30 to 60 minutes.
  works: Sumatriptan narrows swollen blood vessels around the brain and blocks pain signals, by acting on serotonin receptors.
- title: Paroxetine
  about: [paroxetine]
  source: {title: "DailyMed: US label for paroxetine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Paroxetine comes as 10, 20, 30 and 40 mg tablets, extended-release tablets and a liquid.
  dose: The usual prescribed adult dose of paroxetine is 20 mg once a day at first, and at most 50 to 60 mg, depending on the condition.
  lasts: Paroxetine has a half-life of about 21 hours, so it has mostly left the body after about five days.
- title: Venlafaxine
  about: [venlafaxine]
  source: {title: "DailyMed: US label for venlafaxine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Venlafaxine comes as 37.5, 75 and 150 mg extended-release capsules, and tablets.
  dose: The usual prescribed adult dose of venlafaxine is 75 to 225 mg once a day in the extended-release form, often after a first week at 37.5 mg.
  lasts: Venlafaxine has a half-life of about 5 hours, or 11 for its active product, so it has mostly left the body after about three days.
- title: Duloxetine
  about: [duloxetine]
  source: {title: "DailyMed: US label for duloxetine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Duloxetine is an SNRI antidepressant that treats depression, anxiety, nerve pain, fibromyalgia and long-term muscle or joint pain.
  forms: Duloxetine comes as 20, 30, 40 and 60 mg capsules.
  dose: The usual prescribed adult dose of duloxetine is 60 mg once a day, often after a first week at 30 mg, and at most 120 mg.
  lasts: Duloxetine has a half-life of about 12 hours, so it has mostly left the body after about three days.
- title: Amitriptyline
  about: [amitriptyline]
  source: {title: "DailyMed: US label for amitriptyline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Amitriptyline comes as tablets of 10 to 150 mg.
  dose: The usual prescribed adult dose of amitriptyline is 10 to 75 mg in the evening for nerve pain or migraine, and 50 to 150 mg a day for depression.
- title: Alprazolam
  about: [alprazolam]
  source: {title: "DailyMed: US label for alprazolam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Alprazolam is a benzodiazepine sedative for anxiety and panic disorder.
  forms: Alprazolam comes as 0.25, 0.5, 1 and 2 mg tablets, and extended-release tablets.
  dose: The usual prescribed adult dose of alprazolam is 0.25 to 0.5 mg up to three times a day at first, for anxiety.
  lasts: A dose of alprazolam eases anxiety for about four to six hours, and its half-life is about 11 hours.
- title: Lorazepam
  about: [lorazepam]
  source: {title: "DailyMed: US label for lorazepam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Lorazepam is a benzodiazepine sedative for short-term relief of anxiety, and is injected to stop seizures.
  forms: Lorazepam comes as 0.5, 1 and 2 mg tablets, a liquid and an injection.
  dose: The usual prescribed adult dose of lorazepam is 1 to 4 mg a day by mouth in divided doses, or less for older people.
  lasts: A dose of lorazepam lasts about six to eight hours, and its half-life is about 12 hours.
- title: Clonazepam
  about: [clonazepam]
  source: {title: "DailyMed: US label for clonazepam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Clonazepam is a long-acting benzodiazepine for seizures and panic disorder.
  forms: Clonazepam comes as 0.5, 1 and 2 mg tablets.
  dose: The usual prescribed adult dose of clonazepam is 0.25 mg twice a day at first for panic disorder, usually rising to 1 mg a day.
  lasts: Clonazepam has a half-life of 30 to 40 hours, so it has mostly left the body after about a week.
- title: Diazepam
  about: [diazepam]
  source: {title: "DailyMed: US label for diazepam", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Diazepam is a long-acting benzodiazepine for anxiety, muscle spasm, alcohol withdrawal and seizures.
  forms: Diazepam comes as 2, 5 and 10 mg tablets, a liquid, a rectal gel and an injection.
  dose: The usual prescribed adult dose of diazepam is 2 to 10 mg two to four times a day by mouth, or less for older people.
  lasts: Diazepam has a half-life of up to 48 hours, or 100 for its active product, so it has mostly left the body after about two to three weeks.
- title: Zolpidem
  about: [zolpidem]
  source: {title: "DailyMed: US label for zolpidem", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Zolpidem comes as 5 and 10 mg tablets, and 6.25 and 12.5 mg extended-release tablets.
  dose: The usual prescribed adult dose of zolpidem is 5 mg for women and older people, and 5 or 10 mg for men, once at bedtime, as ordinary tablets.
  lasts: Zolpidem has a half-life of about two and a half hours, but can impair driving the next morning.
  works: Zolpidem boosts GABA, the brain's calming signal.
- title: Hydroxyzine
  about: [hydroxyzine]
  source: {title: "DailyMed: US label for hydroxyzine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Hydroxyzine is a drowsy antihistamine for itching and short-term anxiety.
  forms: Hydroxyzine comes as 10, 25 and 50 mg tablets, capsules and a syrup.
  dose: The usual prescribed adult dose of hydroxyzine is 25 mg up to three or four times a day for itching.
  onset: Hydroxyzine starts to work in 15 to 30 minutes.
- title: Quetiapine
  about: [quetiapine]
  source: {title: "DailyMed: US label for quetiapine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Quetiapine is an antipsychotic for schizophrenia and bipolar disorder, and is added to antidepressants for depression.
  forms: Quetiapine comes as 25, 50, 100, 200, 300 and 400 mg tablets, and extended-release tablets.
  dose: The usual prescribed adult dose of quetiapine is built up from 50 mg a day to between 150 and 800 mg, depending on the condition.
  lasts: Quetiapine has a half-life of about six hours, so it has mostly left the body after about two days.
- title: Aripiprazole
  about: [aripiprazole]
  source: {title: "DailyMed: US label for aripiprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Aripiprazole comes as 2, 5, 10, 15, 20 and 30 mg tablets, a liquid and long-acting injections.
  dose: The usual prescribed adult dose of aripiprazole is 10 to 15 mg once a day by mouth and at most 30 mg, or 2 to 5 mg at first when added to an antidepressant.
  lasts: Aripiprazole has a half-life of about 75 hours, so it has mostly left the body after about two to three weeks.
- title: Olanzapine
  about: [olanzapine]
  source: {title: "DailyMed: US label for olanzapine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Olanzapine comes as 2.5, 5, 7.5, 10, 15 and 20 mg tablets, melting tablets and injections.
  dose: The usual prescribed adult dose of olanzapine is 5 to 20 mg once a day by mouth.
  lasts: Olanzapine has a half-life of about 30 hours, so it has mostly left the body after about a week.
- title: Risperidone
  about: [risperidone]
  source: {title: "DailyMed: US label for risperidone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Risperidone comes as 0.25, 0.5, 1, 2, 3 and 4 mg tablets, a liquid and long-acting injections.
  dose: The usual prescribed adult dose of risperidone is 2 mg a day by mouth at first, and then most often 2 to 8 mg.
- title: Methylphenidate
  about: [methylphenidate]
  source: {title: "DailyMed: US label for methylphenidate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Methylphenidate comes as 5, 10 and 20 mg tablets, many extended-release forms, liquids and a patch.
  lasts: Ordinary methylphenidate lasts three to four hours, and extended-release forms last 8 to 12.
  onset: Methylphenidate starts to work in 30 to 60 minutes.
- title: Ropinirole
  about: [ropinirole]
  source: {title: "DailyMed: US label for ropinirole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Ropinirole comes as tablets of 0.25 to 5 mg, and extended-release tablets.
  dose: The usual prescribed adult dose of ropinirole is 0.25 mg at first for restless legs, one to three hours before bed, rising to at most 4 mg.
- title: Ramipril
  about: [ramipril]
  source: {title: "DailyMed: US label for ramipril", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Ramipril comes as 1.25, 2.5, 5 and 10 mg capsules.
  dose: The usual prescribed adult dose of ramipril is 2.5 to 10 mg a day.
- title: Enalapril
  about: [enalapril]
  source: {title: "DailyMed: US label for enalapril", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Enalapril comes as 2.5, 5, 10 and 20 mg tablets.
  dose: The usual prescribed adult dose of enalapril is 5 mg a day at first for blood pressure, and then 10 to 40 mg a day.
- title: Valsartan
  about: [valsartan]
  source: {title: "DailyMed: US label for valsartan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Valsartan comes as 40, 80, 160 and 320 mg tablets.
  dose: The usual prescribed adult dose of valsartan is 80 to 320 mg once a day for blood pressure.
- title: Atenolol
  about: [atenolol]
  source: {title: "DailyMed: US label for atenolol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Atenolol comes as 25, 50 and 100 mg tablets.
  dose: The usual prescribed adult dose of atenolol is 25 to 100 mg once a day.
  lasts: Atenolol has a half-life of six to seven hours, so it has mostly left the body after about two days.
- title: Carvedilol
  about: [carvedilol]
  source: {title: "DailyMed: US label for carvedilol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Carvedilol comes as 3.125, 6.25, 12.5 and 25 mg tablets, and extended-release capsules.
  dose: The usual prescribed adult dose of carvedilol is 3.125 to 25 mg twice a day, built up slowly.
  how: Take carvedilol with food, which lessens dizziness, at the same times each day.
- title: Bisoprolol
  about: [bisoprolol]
  source: {title: "DailyMed: US label for bisoprolol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: The usual prescribed adult dose of bisoprolol is 5 to 10 mg once a day for blood pressure; in heart failure it starts at 1.25 mg.
- title: Nifedipine
  about: [nifedipine]
  source: {title: "DailyMed: US label for nifedipine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Nifedipine comes as 30, 60 and 90 mg extended-release tablets, and capsules.
  dose: The usual prescribed adult dose of nifedipine is 30 to 90 mg once a day as extended-release tablets.
- title: Diltiazem
  about: [diltiazem]
  source: {title: "DailyMed: US label for diltiazem", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Diltiazem comes as tablets of 30 to 120 mg, and extended-release forms of up to 420 mg.
  dose: The usual prescribed adult dose of diltiazem is 120 to 360 mg a day.
- title: Furosemide
  about: [furosemide]
  source: {title: "DailyMed: US label for furosemide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Furosemide comes as 20, 40 and 80 mg tablets, a liquid and an injection.
  dose: The usual prescribed adult dose of furosemide is 20 to 80 mg by mouth once or twice a day, adjusted to weight and blood tests.
  lasts: A dose of furosemide by mouth lasts six to eight hours.
- title: Clonidine
  about: [clonidine]
  source: {title: "DailyMed: US label for clonidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Clonidine comes as 0.1, 0.2 and 0.3 mg tablets, and weekly patches.
  dose: The usual prescribed adult dose of clonidine is 0.1 mg twice a day at first for blood pressure, and then 0.2 to 0.6 mg a day.
  onset: Clonidine tablets lower blood pressure in 30 to 60 minutes.
  works: Clonidine quiets the nerve signals from the brain that tighten blood vessels.
- title: Pravastatin
  about: [pravastatin]
  source: {title: "DailyMed: US label for pravastatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Pravastatin comes as 10, 20, 40 and 80 mg tablets.
  dose: The usual prescribed adult dose of pravastatin is 40 mg once a day, within a range of 10 to 80 mg.
- title: Enoxaparin
  about: [enoxaparin]
  source: {title: "DailyMed: US label for enoxaparin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Inject enoxaparin under the skin of the belly, at least 5 cm (2 inches) from the navel, changing sides each time, and do not rub the spot.
  works: Enoxaparin boosts antithrombin, which blocks clotting factor Xa.
- title: Glipizide
  about: [glipizide]
  source: {title: "DailyMed: US label for glipizide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Glipizide comes as 5 and 10 mg tablets, and 2.5, 5 and 10 mg extended-release tablets.
  dose: The usual prescribed adult dose of glipizide is 2.5 to 5 mg a day at first, and at most 40 mg a day, or 20 mg in the extended-release form.
- title: Glimepiride
  about: [glimepiride]
  source: {title: "DailyMed: US label for glimepiride", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Glimepiride comes as 1, 2 and 4 mg tablets.
  dose: The usual prescribed adult dose of glimepiride is 1 to 4 mg once a day with breakfast, and at most 8 mg.
- title: Sitagliptin
  about: [sitagliptin]
  source: {title: "DailyMed: US label for sitagliptin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Sitagliptin comes as 25, 50 and 100 mg tablets.
  dose: The usual prescribed adult dose of sitagliptin is 100 mg once a day, or less with kidney disease.
- title: Empagliflozin
  about: [empagliflozin]
  source: {title: "DailyMed: US label for empagliflozin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Empagliflozin comes as 10 and 25 mg tablets.
  dose: The usual prescribed adult dose of empagliflozin is 10 mg each morning, raised to 25 mg if needed for diabetes.
- title: Dapagliflozin
  about: [dapagliflozin]
  source: {title: "DailyMed: US label for dapagliflozin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Dapagliflozin comes as 5 and 10 mg tablets.
  dose: The usual prescribed adult dose of dapagliflozin is 5 to 10 mg once a day.
- title: Insulin glargine
  about: [insulin glargine]
  source: {title: "DailyMed: US label for insulin glargine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Insulin glargine is a long-acting insulin that gives a steady background level in diabetes.
  lasts: A dose of insulin glargine lasts about 24 hours.
  onset: Insulin glargine starts to work over a few hours, and has no marked peak.
- title: Insulin lispro
  about: [insulin lispro]
  source: {title: "DailyMed: US label for insulin lispro", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Insulin lispro is a rapid-acting insulin for mealtimes.
  onset: Insulin lispro starts to work in about 15 minutes, and peaks in one to two hours.
  lasts: A dose of insulin lispro lasts three to five hours.
- title: Prednisone
  about: [prednisone]
  source: {title: "DailyMed: US label for prednisone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Prednisone comes as 1, 2.5, 5, 10, 20 and 50 mg tablets, and a liquid.
  dose: The usual prescribed adult dose of prednisone is anything from 5 to 60 mg a day, depending on the illness, so follow the schedule on your own label.
  lasts: Prednisone has a half-life of about three hours, but the effect of a dose lasts 12 to 36 hours.
- title: Budesonide
  about: [budesonide]
  source: {title: "DailyMed: US label for budesonide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: "Budesonide is a steroid that acts mainly where it is put: inhaled for asthma, sprayed in the nose for hay fever, or swallowed for Crohn's disease and colitis."
  how: Use budesonide regularly; rinse your mouth after an inhaler, and swallow capsules or tablets for the bowel whole in the morning, without grapefruit.
  effects: Budesonide inhalers can cause hoarseness and thrush, nose sprays nosebleeds, and forms for the bowel headache, acne, a rounder face and infections.
- title: Fluticasone
  about: [fluticasone]
  source: {title: "DailyMed: US label for fluticasone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: The usual adult dose of fluticasone is one or two sprays in each nostril once a day for the nose spray; inhaler doses depend on the device.
- title: Alendronate
  about: [alendronate]
  source: {title: "DailyMed: US label for alendronate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Alendronate comes as 5 and 10 mg daily tablets, and 35 and 70 mg weekly tablets.
  dose: The usual prescribed adult dose of alendronate is 70 mg once a week, or 10 mg a day, for osteoporosis.
- title: Sildenafil
  about: [sildenafil]
  source: {title: "DailyMed: US label for sildenafil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Sildenafil comes as 25, 50 and 100 mg tablets, and 20 mg tablets for pulmonary hypertension.
  dose: The usual prescribed adult dose of sildenafil is 50 mg about an hour before sex, within a range of 25 to 100 mg, at most once a day.
  onset: Sildenafil works in 30 to 60 minutes, or later after a fatty meal.
- title: Tadalafil
  about: [tadalafil]
  source: {title: "DailyMed: US label for tadalafil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Tadalafil comes as 2.5, 5, 10 and 20 mg tablets.
  dose: The usual prescribed adult dose of tadalafil is 10 mg before sex, within a range of 5 to 20 mg and at most once a day, or else 2.5 to 5 mg every day.
  onset: Tadalafil works in 30 minutes to two hours.
- title: Estradiol
  about: [estradiol]
  source: {title: "DailyMed: US label for estradiol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Estradiol comes as 0.5, 1 and 2 mg tablets, patches, gels, and vaginal creams, tablets and rings.
  onset: Estradiol usually eases hot flushes within a few weeks, and works fully by three months.
- title: Cephalexin
  about: [cephalexin]
  source: {title: "DailyMed: US label for cephalexin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cephalexin is a cephalosporin antibiotic for bacterial infections of the skin, urine, throat, ears and bones.
  how: Take cephalexin at evenly spaced times, with or without food, and finish the course as prescribed.
  forms: Cephalexin comes as 250, 500 and 750 mg capsules, tablets and a liquid.
  dose: The usual prescribed adult dose of cephalexin is 250 mg every 6 hours or 500 mg every 12 hours, and up to 4,000 mg a day for severe infections.
- title: Azithromycin
  about: [azithromycin]
  source: {title: "DailyMed: US label for azithromycin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Azithromycin is a macrolide antibiotic for bacterial infections of the chest, sinuses, throat and skin, and for chlamydia.
  forms: Azithromycin comes as 250, 500 and 600 mg tablets, a liquid and eye drops.
  dose: The usual prescribed adult dose of azithromycin is 500 mg by mouth on the first day and 250 mg on each of the next four, or 500 mg a day for three days; some infections need other doses.
  lasts: Azithromycin has a half-life of about 68 hours, so it has mostly left the body after about two weeks.
- title: Doxycycline
  about: [doxycycline]
  source: {title: "DailyMed: US label for doxycycline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Doxycycline is a tetracycline antibiotic for chest and skin infections, acne, rosacea, chlamydia and Lyme disease, and prevents malaria.
  forms: Doxycycline comes as capsules and tablets, most often of 50 or 100 mg.
  dose: The usual prescribed adult dose of doxycycline is 100 mg once or twice a day, depending on the infection.
  lasts: Doxycycline has a half-life of 18 to 22 hours, so it has mostly left the body after about five days.
- title: Ciprofloxacin
  about: [ciprofloxacin]
  source: {title: "DailyMed: US label for ciprofloxacin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Ciprofloxacin comes as 250, 500 and 750 mg tablets, a liquid, and eye and ear drops.
  dose: The usual prescribed adult dose of ciprofloxacin is 250 to 750 mg by mouth every 12 hours, depending on the infection.
  lasts: Ciprofloxacin has a half-life of about four hours, so it has mostly left the body after about a day.
- title: Levofloxacin
  about: [levofloxacin]
  source: {title: "DailyMed: US label for levofloxacin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Levofloxacin comes as 250, 500 and 750 mg tablets.
  dose: The usual prescribed adult dose of levofloxacin is 250 to 750 mg once a day, or less with kidney disease.
- title: Valacyclovir
  about: [valacyclovir]
  source: {title: "DailyMed: US label for valacyclovir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Valacyclovir comes as 500 mg and 1 g tablets.
  dose: The usual prescribed adult dose of valacyclovir is 1 g three times a day for seven days for shingles, 2 g twice in one day for a cold sore, and 500 mg twice a day for three days for recurrent genital herpes, or less with kidney disease.
  works: Valacyclovir stops herpes viruses from copying themselves, but does not remove them from the body.
- title: Pantoprazole
  about: [pantoprazole]
  source: {title: "DailyMed: US label for pantoprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Pantoprazole comes as 20 and 40 mg tablets, granules and an injection.
  dose: The usual prescribed adult dose of pantoprazole is 20 to 40 mg once a day.
- title: Esomeprazole
  about: [esomeprazole]
  source: {title: "DailyMed: US label for esomeprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Esomeprazole comes as 20 and 40 mg capsules.
  dose: The usual prescribed adult dose of esomeprazole is 20 to 40 mg once a day.
- title: Lansoprazole
  about: [lansoprazole]
  source: {title: "DailyMed: US label for lansoprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Lansoprazole comes as 15 and 30 mg capsules and melting tablets.
  dose: The usual prescribed adult dose of lansoprazole is 15 to 30 mg once a day.
- title: Meclizine
  about: [meclizine]
  source: {title: "DailyMed: US label for meclizine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Meclizine is a drowsy antihistamine for vertigo and motion sickness.
  dose: The usual adult dose of meclizine is 25 to 50 mg an hour before travel, once a day; for vertigo, 25 to 100 mg a day is prescribed.
  lasts: A dose of meclizine lasts 8 to 24 hours.
- title: Diphenhydramine
  about: [diphenhydramine]
  source: {title: "DailyMed: US label for diphenhydramine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  forms: Diphenhydramine comes as 25 and 50 mg tablets and capsules, and a liquid.
  dose: The usual adult dose of diphenhydramine is 25 to 50 mg every four to six hours for allergy, and at most 300 mg a day.
  onset: Diphenhydramine starts to work in 15 to 30 minutes.
  lasts: A dose of diphenhydramine lasts four to six hours, though drowsiness can last longer.
- title: Cannabidiol
  about: [cannabidiol]
  source: {title: "DailyMed: US label for cannabidiol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cannabidiol (CBD) is a part of cannabis that does not intoxicate. A prescription form treats some rare epilepsies; evidence for other uses is limited.
  effects: Cannabidiol can cause drowsiness, diarrhoea, poor appetite and liver damage, and interacts with many medicines.
- title: Ursodiol
  about: [ursodiol]
  source: {title: "DailyMed: US label for ursodiol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ursodiol is a bile acid that dissolves some gallstones and treats primary biliary cholangitis.
  effects: Common side effects of ursodiol are diarrhoea, nausea and stomach ache.
- title: Mupirocin
  about: [mupirocin]
  source: {title: "DailyMed: US label for mupirocin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Mupirocin is an antibiotic ointment or cream for impetigo and small skin infections.
  how: Put a thin layer of mupirocin on the skin three times a day, for up to 10 days.
  effects: Common side effects of mupirocin are burning, stinging and itching where it is put.
- title: Ketoconazole
  about: [ketoconazole]
  source: {title: "DailyMed: US label for ketoconazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ketoconazole is an antifungal, used mostly as a shampoo or cream for dandruff and fungal rashes.
  effects: Ketoconazole on the skin can cause irritation; the tablets can cause serious liver damage and many interactions.
- title: Minoxidil
  about: [minoxidil]
  source: {title: "DailyMed: US label for minoxidil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Minoxidil on the scalp slows inherited hair loss and can regrow some hair; the tablets are a strong blood pressure medicine.
  onset: Minoxidil on the scalp takes two to four months to show results, and shedding can increase at first.
  effects: Minoxidil can cause scalp irritation and unwanted facial hair; see a doctor about a fast pulse, chest pain or swelling.
- title: Promethazine
  about: [promethazine]
  source: {title: "DailyMed: US label for promethazine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Promethazine is a drowsy antihistamine for nausea, motion sickness and allergy; it must not be given to children under two.
  lasts: A dose of promethazine lasts four to six hours, and sometimes 12.
