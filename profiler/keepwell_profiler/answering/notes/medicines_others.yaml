# Shorter notes on medicines that are asked about less. Model-compiled, not reviewed by a clinician.
- title: Nicotine replacement
  about: [nicotine replacement]
  source: {title: "DailyMed: US label for nicotine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Nicotine patches, gum and lozenges ease cravings and withdrawal while you stop smoking.
  how: Put a patch on a different spot each day, and chew gum slowly, resting it in the cheek; a course lasts 8 to 12 weeks.
  effects: Common side effects are skin irritation and vivid dreams with patches, and hiccups or a sore mouth with gum.
- title: MAO inhibitors
  about: [MAO inhibitor]
  source: {title: "DailyMed: US label for phenelzine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: MAO inhibitors treat depression or Parkinson's disease, by slowing the breakdown of brain chemicals.
  effects: Common side effects are dizziness on standing, poor sleep and dry mouth.
  mixing: They are dangerous with other antidepressants, tramadol, decongestants and dextromethorphan, and most also with aged cheese and cured meat.
  help: A sudden severe headache, or fever with agitation, is an emergency.
- title: Barbiturates
  about: [barbiturate]
  source: {title: "DailyMed: US label for phenobarbital", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Barbiturates are sedatives, now used mainly for seizures and tremor and in some headache tablets.
  effects: They cause drowsiness, unsteadiness and dependence, and weaken many other medicines.
  stopping: Never stop one suddenly, as that can bring on seizures.
- title: Atomoxetine
  about: [atomoxetine]
  source: {title: "DailyMed: US label for atomoxetine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Atomoxetine is a non-stimulant medicine for ADHD, which takes several weeks to work.
  effects: Common side effects are nausea, dry mouth, poor appetite, tiredness and a faster pulse.
- title: Phentermine
  about: [phentermine]
  source: {title: "DailyMed: US label for phentermine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Phentermine is a stimulant that curbs appetite, for a few weeks of help with weight loss.
  how: Take it in the morning.
  effects: Common side effects are dry mouth, poor sleep, palpitations and raised blood pressure.
  forms: Phentermine comes as 8 and 37.5 mg tablets, and 15, 30 and 37.5 mg capsules.
  lasts: Phentermine has a half-life of about 20 hours, so it has mostly left the body after about four days.
- title: Modafinil
  about: [modafinil, armodafinil]
  source: {title: "DailyMed: US label for modafinil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Modafinil and armodafinil treat sleepiness from narcolepsy, sleep apnoea or shift work.
  effects: Common side effects are headache, nausea, anxiety and poor sleep.
  mixing: They can make hormonal contraception fail.
- title: Carbamazepine and oxcarbazepine
  about: [carbamazepine, oxcarbazepine]
  source: {title: "DailyMed: US label for carbamazepine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Carbamazepine and oxcarbazepine prevent seizures, and carbamazepine also treats trigeminal neuralgia and bipolar disorder.
  effects: Common side effects are dizziness, drowsiness, double vision, nausea and low sodium.
  mixing: They weaken many medicines, including hormonal contraception.
  stopping: Never stop suddenly, as that can bring on seizures.
  help: Any rash, fever or sore throat needs same-day care.
- title: Phenytoin
  about: [phenytoin]
  source: {title: "DailyMed: US label for phenytoin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Phenytoin prevents seizures, and its dose is guided by blood levels.
  effects: Side effects include swollen gums, unsteadiness, slurred speech and rash.
  stopping: Never stop suddenly, as that can bring on seizures.
- title: Ropinirole and pramipexole
  about: [ropinirole, pramipexole, rotigotine]
  source: {title: "DailyMed: US label for ropinirole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These medicines copy dopamine, to treat Parkinson's disease and restless legs.
  effects: Side effects include nausea, dizziness, falling asleep suddenly, hallucinations and compulsive behaviour such as gambling.
  stopping: The dose must come down gradually.
- title: Memantine
  about: [memantine]
  source: {title: "DailyMed: US label for memantine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Memantine eases the symptoms of moderate to severe Alzheimer's disease, but does not cure it.
  effects: Common side effects are dizziness, headache, confusion and constipation.
  forms: Memantine comes as 5 and 10 mg tablets, and extended-release capsules.
  dose: The usual prescribed adult dose of memantine is 5 mg a day at first, rising weekly to 20 mg a day as tablets.
  works: Memantine blocks NMDA receptors, which the brain chemical glutamate overstimulates.
- title: Long-acting airway openers
  about: [long-acting beta agonist]
  source: {title: "DailyMed: US label for salmeterol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Long-acting beta agonists keep the airways open for 12 to 24 hours in COPD and asthma, and in asthma are used only with an inhaled steroid.
  effects: Common side effects are tremor, palpitations, headache and cramps.
- title: Antimuscarinic inhalers
  about: [inhaled antimuscarinic]
  source: {title: "DailyMed: US label for ipratropium", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antimuscarinic inhalers relax the airways, mainly in COPD.
  effects: Common side effects are dry mouth, cough and constipation.
- title: Benzonatate
  about: [benzonatate]
  source: {title: "DailyMed: US label for benzonatate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Benzonatate eases a cough by numbing nerves in the airways.
  how: Swallow the capsules whole, and keep them away from children, for whom a few can be fatal.
  effects: Side effects include drowsiness, dizziness and nausea.
  forms: Benzonatate comes as 100, 150 and 200 mg capsules.
  dose: The usual prescribed adult dose of benzonatate is 100 to 200 mg up to three times a day, and at most 600 mg a day.
  onset: Benzonatate works in 15 to 20 minutes, and lasts three to eight hours.
- title: Decongestant nose sprays
  about: [oxymetazoline, xylometazoline]
  source: {title: "DailyMed: US label for oxymetazoline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Decongestant sprays clear a blocked nose within minutes.
  how: Use them for no more than three days, or the blockage comes back worse.
  effects: They can cause stinging and dryness.
- title: Azelastine and olopatadine
  about: [azelastine, olopatadine]
  source: {title: "DailyMed: US label for azelastine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Azelastine and olopatadine are antihistamine nose sprays or eye drops for allergy.
  effects: They can cause a bitter taste, stinging and, as sprays, some drowsiness.
- title: Cromolyn
  about: [cromolyn]
  source: {title: "DailyMed: US label for cromolyn", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cromolyn is a mast cell stabiliser, which prevents allergy symptoms when it is used regularly.
  effects: It can cause brief stinging or sneezing.
- title: H2 blockers
  about: [H2 blocker]
  source: {title: "DailyMed: US label for famotidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: H2 blockers reduce stomach acid, to treat heartburn and ulcers.
  effects: Side effects are uncommon, and include headache and constipation or diarrhoea.
- title: Metoclopramide and prochlorperazine
  about: [metoclopramide, prochlorperazine]
  source: {title: "DailyMed: US label for metoclopramide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Metoclopramide and prochlorperazine treat nausea and vomiting, for short periods.
  effects: Side effects include drowsiness, restlessness and muscle spasms, and long use can cause lasting involuntary movements.
  help: Get urgent care for movements that you cannot control.
- title: Antispasmodics
  about: [dicyclomine, hyoscyamine, hyoscine butylbromide]
  source: {title: "DailyMed: US label for dicyclomine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antispasmodics relax the gut, to ease cramps such as those of irritable bowel syndrome.
  effects: Common side effects are dry mouth, blurred sight, dizziness and constipation.
- title: Docusate
  about: [docusate]
  source: {title: "DailyMed: US label for docusate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Docusate is a stool softener for constipation.
  onset: It works in one to three days.
  effects: It can cause mild cramps or diarrhoea.
  dose: The usual adult dose of docusate is 50 to 300 mg a day, with a glass of water, for up to a week without advice.
- title: Fibre supplements
  about: [psyllium, methylcellulose]
  source: {title: "DailyMed: US label for psyllium", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fibre supplements add bulk to the stool, to ease constipation in one to three days.
  how: Take each dose with a full glass of water.
  mixing: Take fibre supplements at least two hours apart from other medicines.
  effects: They can cause wind and bloating.
- title: Lactulose
  about: [lactulose]
  source: {title: "DailyMed: US label for lactulose", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Lactulose is a laxative that works in one to two days, and in liver disease it prevents confusion.
  effects: Common side effects are wind, cramps and diarrhoea.
- title: Aminosalicylates
  about: [aminosalicylate]
  source: {title: "DailyMed: US label for mesalamine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Aminosalicylates calm inflammation in ulcerative colitis, and sulfasalazine also treats rheumatoid arthritis.
  effects: Common side effects are headache, nausea and rash.
  monitoring: Kidney function and blood count need regular checks.
- title: Bismuth subsalicylate
  about: [bismuth subsalicylate]
  source: {title: "DailyMed: US label for bismuth subsalicylate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Bismuth subsalicylate eases diarrhoea, nausea and indigestion, for up to two days.
  effects: It harmlessly turns the tongue and stools black.
  cautions: It is related to aspirin, so it is not for children, pregnancy, aspirin allergy or use with blood thinners.
- title: Simethicone
  about: [simethicone]
  source: {title: "DailyMed: US label for simethicone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Simethicone breaks up bubbles of wind in the gut, and is taken after meals.
  effects: It is not absorbed, and side effects are rare.
- title: Sucralfate
  about: [sucralfate]
  source: {title: "DailyMed: US label for sucralfate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Sucralfate coats ulcers so that they can heal.
  how: Take it on an empty stomach, and two hours after other medicines.
  effects: The main side effect is constipation.
- title: Sacubitril
  about: [sacubitril]
  source: {title: "DailyMed: US label for sacubitril and valsartan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Sacubitril, given with valsartan, treats heart failure.
  effects: Common side effects are dizziness, low blood pressure, cough and raised potassium.
  mixing: Never take it within 36 hours of an ACE inhibitor.
- title: Potassium-sparing diuretics
  about: [potassium-sparing diuretic]
  source: {title: "DailyMed: US label for eplerenone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Potassium-sparing diuretics treat high blood pressure, heart failure or kidney disease, without loss of potassium.
  effects: The main side effects are high potassium and dizziness.
  mixing: Avoid potassium supplements and salt substitutes unless they are prescribed.
- title: Alpha blockers
  about: [alpha blocker]
  source: {title: "DailyMed: US label for doxazosin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Alpha blockers ease the flow of urine with an enlarged prostate, and some lower blood pressure.
  effects: Common side effects are dizziness on standing, above all after the first dose, tiredness and a stuffy nose.
- title: Clonidine and guanfacine
  about: [clonidine, guanfacine]
  source: {title: "DailyMed: US label for clonidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Clonidine and guanfacine lower blood pressure, and also treat ADHD.
  effects: Common side effects are drowsiness, dry mouth, dizziness and constipation.
  stopping: Never stop suddenly, as blood pressure can shoot up.
- title: Hydralazine
  about: [hydralazine]
  source: {title: "DailyMed: US label for hydralazine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Hydralazine widens arteries, to treat high blood pressure and heart failure.
  effects: Common side effects are headache, palpitations and nausea; report joint pain or rash.
  forms: Hydralazine comes as 10, 25, 50 and 100 mg tablets.
  dose: The usual prescribed adult dose of hydralazine is 10 to 50 mg four times a day for blood pressure.
- title: Isosorbide
  about: [isosorbide mononitrate, isosorbide dinitrate]
  source: {title: "DailyMed: US label for isosorbide mononitrate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Isosorbide is a nitrate that prevents angina, by widening blood vessels.
  effects: Common side effects are headache and dizziness.
  mixing: Never take it with sildenafil, tadalafil or vardenafil, as blood pressure can collapse.
- title: Fibrates
  about: [fibrate]
  source: {title: "DailyMed: US label for fenofibrate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fibrates lower triglycerides.
  effects: Side effects include indigestion, gallstones and muscle pain.
  mixing: They strengthen warfarin, and with a statin they raise the risk of muscle damage.
- title: Bile acid binders
  about: [bile acid binder]
  source: {title: "DailyMed: US label for cholestyramine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Bile acid binders lower cholesterol, and ease diarrhoea caused by bile.
  effects: Common side effects are constipation and bloating.
  mixing: They block other medicines, so ask a pharmacist how many hours to leave between them.
- title: PCSK9 inhibitors
  about: [evolocumab, alirocumab]
  source: {title: "DailyMed: US label for evolocumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These injections, given every two or four weeks, lower LDL cholesterol by about half.
  effects: Common side effects are soreness where they are injected and cold-like symptoms.
- title: Heparins
  about: [heparin anticoagulant]
  source: {title: "DailyMed: US label for enoxaparin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Heparins are injected blood thinners that prevent and treat clots.
  effects: The main side effects are bruising and bleeding, and rarely a fall in platelets.
  help: Black stools, bleeding that will not stop or any head injury is an emergency.
- title: Ticagrelor and prasugrel
  about: [ticagrelor, prasugrel]
  source: {title: "DailyMed: US label for ticagrelor", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ticagrelor and prasugrel prevent clots after a heart attack or stent, by making platelets less sticky.
  effects: The main side effect is bleeding, and ticagrelor can cause breathlessness.
  stopping: Never stop without your cardiologist's instructions, as a stent can block.
- title: Pioglitazone
  about: [thiazolidinedione]
  source: {title: "DailyMed: US label for pioglitazone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Glitazones lower blood sugar in type 2 diabetes, by making the body more sensitive to insulin.
  effects: Side effects include weight gain, swollen ankles and fractures, and they can worsen heart failure.
- title: Antithyroid medicines
  about: [antithyroid medicine]
  source: {title: "DailyMed: US label for methimazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antithyroid medicines make an overactive thyroid produce less hormone.
  effects: Side effects include rash, joint pain and nausea.
  help: A fever, sore throat or yellow skin needs a blood test the same day.
- title: Corticosteroids
  about: [corticosteroid]
  source: {title: "DailyMed: US label for prednisone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Corticosteroids copy the hormone cortisol, and calm inflammation as tablets, injections, inhalers or creams.
  effects: By mouth or injection they can cause insomnia, mood changes, weight gain and high blood sugar; creams can thin the skin.
  works: Corticosteroids switch off the signals by which the immune system causes inflammation.
  onset: Steroid tablets usually start to help in one to four days, joint injections within a week, creams in a few days, and inhalers or nose sprays in one to two weeks.
  stopping: After more than about three weeks of steroid tablets, the dose must come down gradually, as the body's own cortisol takes time to return.
- title: Testosterone
  about: [testosterone]
  source: {title: "DailyMed: US label for testosterone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Testosterone replaces the hormone when blood tests show that the body makes too little.
  effects: Side effects include acne, a raised red cell count, raised blood pressure and lower fertility.
  cautions: Keep the gel off other people's skin.
- title: Progestogens
  about: [progestogen]
  source: {title: "DailyMed: US label for medroxyprogesterone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Progestogens are hormones used for contraception, for heavy or irregular periods, and to protect the womb during oestrogen therapy.
  effects: Common side effects are irregular bleeding, tender breasts, headache, acne and mood changes.
- title: Bladder antimuscarinics
  about: [bladder antimuscarinic]
  source: {title: "DailyMed: US label for solifenacin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These medicines calm an overactive bladder, by relaxing its muscle.
  effects: Common side effects are dry mouth, constipation and blurred sight, and in older people confusion.
- title: Mirabegron
  about: [mirabegron, vibegron]
  source: {title: "DailyMed: US label for mirabegron", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Mirabegron and vibegron relax an overactive bladder.
  effects: Side effects include headache, urinary infections and, with mirabegron, raised blood pressure.
- title: Phenazopyridine
  about: [phenazopyridine]
  source: {title: "DailyMed: US label for phenazopyridine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Phenazopyridine eases the burning of a urinary infection for up to two days, but does not cure it.
  effects: It turns urine orange, and can stain contact lenses.
- title: Azathioprine and mercaptopurine
  about: [azathioprine, mercaptopurine]
  source: {title: "DailyMed: US label for azathioprine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These medicines damp down the immune system, in bowel disease and other immune conditions, after a transplant or in leukaemia.
  effects: Side effects include nausea, infections, a low blood count, liver damage and pancreatitis.
  mixing: They are dangerous with allopurinol or febuxostat.
  help: Get same-day care for fever, a sore throat or bruising.
- title: Mycophenolate
  about: [mycophenolate]
  source: {title: "DailyMed: US label for mycophenolate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Mycophenolate damps down the immune system, after a transplant or in conditions such as lupus.
  effects: Common side effects are diarrhoea, nausea, infections and a low blood count.
  pregnancy: It causes miscarriage and birth defects, so reliable contraception is needed.
- title: Tacrolimus and ciclosporin
  about: [calcineurin inhibitor]
  source: {title: "DailyMed: US label for tacrolimus", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These medicines damp down the immune system, mainly to protect a transplant, and are dosed by blood levels.
  effects: Side effects include tremor, high blood pressure, kidney damage and infections.
  mixing: Grapefruit and many medicines change their level, so check everything with your team.
- title: Immune biologics
  about: [immune-suppressing biologic]
  source: {title: "DailyMed: US label for ustekinumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These injected medicines block one part of the immune system, to treat immune diseases and some blood cancers.
  effects: The main side effects are infections and reactions to the injection.
  help: Get same-day advice for a fever.
- title: Chemotherapy medicines
  about: [chemotherapy drug]
  source: {title: "DailyMed: US label for cyclophosphamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Chemotherapy medicines kill fast-dividing cells, to treat cancer.
  effects: They commonly cause tiredness, nausea, a sore mouth, hair loss and a higher risk of infection.
  help: A temperature of 38 °C (100.4 °F) or more during chemotherapy is an emergency.
- title: Fluorouracil cream
  about: [fluorouracil cream]
  source: {title: "DailyMed: US label for fluorouracil cream", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fluorouracil cream destroys sun-damaged skin cells and some shallow skin cancers.
  effects: Treated skin turns red, sore and crusted over the first two weeks or so, and heals in the weeks after the course.
- title: Antifungal creams
  about: [clotrimazole, miconazole]
  source: {title: "DailyMed: US label for clotrimazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antifungal creams treat athlete's foot, ringworm and thrush.
  how: On the skin, use them twice a day for two to four weeks.
  effects: They can cause mild burning or irritation.
- title: Terbinafine
  about: [terbinafine]
  source: {title: "DailyMed: US label for terbinafine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Terbinafine treats fungal infections, as a cream for the skin or as 6 to 12 weeks of tablets for nails.
  effects: The tablets can cause headache, an upset stomach, loss of taste and, rarely, liver damage.
  dose: The usual prescribed adult dose of terbinafine is 250 mg once a day as tablets, for 6 weeks for fingernails and 12 for toenails.
  onset: Terbinafine clears skin infections in one to four weeks, but a healthy nail takes months to grow out.
- title: Nystatin
  about: [nystatin]
  source: {title: "DailyMed: US label for nystatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Nystatin treats yeast infections of the mouth and skin.
  effects: It can cause mild nausea or irritation.
- title: Nirmatrelvir
  about: [nirmatrelvir]
  source: {title: "DailyMed: US label for nirmatrelvir and ritonavir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Nirmatrelvir, given with ritonavir for five days, lowers the risk of severe COVID-19 if started within five days.
  effects: Common side effects are a bitter taste and diarrhoea.
  mixing: It interacts with many medicines, so have a pharmacist check your whole list.
- title: Clindamycin
  about: [clindamycin]
  source: {title: "DailyMed: US label for clindamycin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Clindamycin is an antibiotic for skin, dental and vaginal infections, and on the skin it treats acne.
  effects: By mouth it often causes nausea and diarrhoea, which can be a serious C. difficile infection.
  forms: Clindamycin comes as 75, 150 and 300 mg capsules, a liquid, skin gels and a vaginal cream.
  dose: The usual prescribed adult dose of clindamycin is 150 to 450 mg by mouth every six hours.
  how: Swallow clindamycin capsules with a full glass of water, with or without food, stay upright afterwards, and finish the course.
- title: Anti-inflammatory gels
  about: [diclofenac gel, ibuprofen gel]
  source: {title: "DailyMed: US label for diclofenac gel", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Anti-inflammatory gels ease joint and muscle pain, with less reaching the blood than from tablets.
  how: Rub the gel into unbroken skin as often as the pack says, and wash your hands.
  effects: The main side effect is skin irritation.
- title: Naloxone
  about: [naloxone]
  source: {title: "DailyMed: US label for naloxone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Naloxone reverses an opioid overdose.
  how: Give one spray into a nostril, call an ambulance, and repeat every two to three minutes until the person wakes.
  effects: It can bring on sudden opioid withdrawal.
- title: Naltrexone
  about: [naltrexone]
  source: {title: "DailyMed: US label for naltrexone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Naltrexone lessens craving for alcohol, and blocks opioids to prevent relapse.
  effects: Common side effects are nausea, headache and dizziness.
  mixing: It causes sudden withdrawal in anyone who has taken opioids in the past 7 to 10 days.
- title: CGRP blockers
  about: [rimegepant, ubrogepant, atogepant, erenumab, fremanezumab, galcanezumab]
  source: {title: "DailyMed: US label for rimegepant", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These medicines block CGRP, a pain signal, to treat or prevent migraine.
  effects: Side effects include nausea, constipation and soreness from injections.
- title: Febuxostat
  about: [febuxostat]
  source: {title: "DailyMed: US label for febuxostat", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Febuxostat prevents gout by lowering uric acid, when allopurinol does not suit.
  effects: Side effects include nausea, rash and early gout attacks, and it carries a warning for people with heart disease.
- title: Denosumab
  about: [denosumab]
  source: {title: "DailyMed: US label for denosumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: For osteoporosis, denosumab is injected every six months to strengthen bone.
  effects: Side effects include aches, skin infections and low calcium, and rarely damage to the jaw or thigh bone.
  stopping: Never delay or stop it without a plan, as the spine can fracture soon after.
- title: Local anaesthetics
  about: [local anesthetic]
  source: {title: "DailyMed: US label for lidocaine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Local anaesthetics numb one area, by blocking its nerves.
  effects: They can irritate the skin, and too much can cause dizziness, seizures or an irregular heartbeat.
- title: Retinoid creams
  about: [topical retinoid]
  source: {title: "DailyMed: US label for tretinoin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Retinoid creams treat acne and sun-damaged skin, over 8 to 12 weeks.
  how: Use a pea-sized amount at night, and sunscreen by day.
  effects: Common side effects are dryness, peeling and easy sunburn.
  pregnancy: They are avoided in pregnancy.
- title: Glaucoma drops
  about: [dorzolamide, brinzolamide, brimonidine, bimatoprost, travoprost]
  source: {title: "DailyMed: US label for dorzolamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: These eye drops lower the pressure in the eye, to treat glaucoma.
  how: Leave five minutes between different drops, and take contact lenses out first.
  effects: Common side effects are stinging, red eyes and brief blurring.
- title: Shingles vaccine
  about: [shingles vaccine]
  source: {title: "DailyMed: US label for recombinant zoster vaccine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The shingles vaccine prevents about 9 in 10 cases, and is offered from 50 or 65, or earlier with weak immunity.
  dose: It is given as two doses, usually two to six months apart, and no booster is advised at present.
  effects: A sore arm, tiredness, aches and fever for two or three days are common.
- title: Pneumococcal vaccine
  about: [pneumococcal vaccine]
  source: {title: "DailyMed: US label for pneumococcal conjugate vaccine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The pneumococcal vaccine protects against a common cause of pneumonia and meningitis, and is given to babies, older adults and people with long-term conditions.
  dose: Most adults need one or two doses in all, depending on the type.
  effects: A sore arm, tiredness and aches for a day or two are common.
- title: Tetanus vaccine
  about: [tetanus vaccine]
  source: {title: "DailyMed: US label for tetanus, diphtheria and pertussis vaccine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The tetanus vaccine usually also covers diphtheria, and often whooping cough.
  dose: In many countries adults have a booster every 10 years, or sooner after a dirty wound.
  effects: A sore arm for a few days is common.
- title: HPV vaccine
  about: [HPV vaccine]
  source: {title: "DailyMed: US label for human papillomavirus vaccine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The HPV vaccine prevents most cervical cancers and genital warts, and is best given at about 11 to 13.
  effects: A sore arm, headache and brief faintness are common.
  cautions: It is not given after a severe allergic reaction to yeast or to an earlier dose.
- title: Vitamin C
  about: [vitamin C]
  source: {title: "MedlinePlus: Vitamin C", url: "https://medlineplus.gov/vitaminc.html"}
  what: Vitamin C (ascorbic acid) is needed for skin, bones and healing, and helps the body absorb iron.
  dose: Adults need about 75 to 90 mg a day, and should not take over 2,000 mg.
  effects: High doses cause diarrhoea and can lead to kidney stones.
- title: Zinc
  about: [zinc]
  source: {title: "MedlinePlus: Minerals", url: "https://medlineplus.gov/minerals.html"}
  what: Zinc is a mineral needed for immunity and healing.
  dose: Adults need 8 to 11 mg a day, and should not take over 40 mg without advice.
  effects: Too much causes nausea and, over time, a lack of copper.
- title: St John's wort
  about: [St John's wort]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: St John's wort is a herb taken for mild depression.
  mixing: It weakens many medicines, including the pill and blood thinners, and can cause serotonin syndrome with antidepressants.
- title: Probiotics
  about: [probiotic]
  source: {title: "MedlinePlus: Dietary Supplements", url: "https://medlineplus.gov/dietarysupplements.html"}
  what: Probiotics are live microbes that may prevent diarrhoea from antibiotics; the evidence for most other uses is weak.
  effects: They can cause wind, and rarely infection in people with weak immunity.
  how: With an antibiotic, probiotics are usually taken at least two hours apart from each dose.
- title: Glucosamine and chondroitin
  about: [glucosamine, chondroitin]
  source: {title: "MedlinePlus: Osteoarthritis", url: "https://medlineplus.gov/osteoarthritis.html"}
  what: Glucosamine and chondroitin are taken for osteoarthritis, but trials show little or no benefit.
  mixing: They can strengthen warfarin.
- title: Turmeric
  about: [turmeric]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Turmeric supplements are taken for joint pain, on limited evidence.
  effects: They can upset the stomach and, rarely, damage the liver.
  mixing: They can add to the effect of blood thinners.
