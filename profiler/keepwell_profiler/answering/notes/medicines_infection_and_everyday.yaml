# A medicine takes any section that it lacks from its class. Model-compiled, not reviewed by a clinician.
- title: Antibiotics
  about: [antibiotic]
  source: {title: "MedlinePlus: Antibiotics", url: "https://medlineplus.gov/antibiotics.html"}
  what: Antibiotics treat infections caused by bacteria, and do nothing for viruses such as colds and flu.
  how: Space the doses evenly, and take the course as prescribed.
  onset: Most infections start to improve within two or three days of starting an antibiotic.
  effects: Common side effects of antibiotics are nausea, diarrhoea, rash and thrush.
  missed: &usual_missed Take a missed dose when you remember, unless the next is nearly due, and never take two at once.
  stopping: Do not stop an antibiotic early without asking your prescriber, even if you feel better.
  help: Swelling of the face or trouble breathing is an emergency, and severe or bloody diarrhoea needs same-day care.
- title: Penicillins
  about: [penicillin antibiotic]
  source: {title: "DailyMed: US label for amoxicillin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Penicillins are antibiotics for bacterial infections of the throat, ears, chest, teeth and skin; they do nothing for viruses.
  works: Penicillins kill bacteria by breaking down their cell walls.
  cautions: Do not take one if you are allergic to any penicillin.
  alcohol: Alcohol does not react with penicillins, though it can add to nausea.
  pregnancy: Penicillins are among the antibiotics usually chosen in pregnancy and breastfeeding.
  how: Space the doses evenly and take the course as prescribed; amoxicillin with clavulanate is best taken at the start of a meal.
- title: Amoxicillin
  about: [amoxicillin]
  source: {title: "DailyMed: US label for amoxicillin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take amoxicillin at evenly spaced times, with or without food; when it is combined with clavulanate, take it at the start of a meal.
  dose: Adults are usually prescribed amoxicillin 250 to 500 mg three times a day, or 500 to 875 mg twice a day, depending on the infection.
  store: Liquid amoxicillin is best kept in the fridge, and is thrown away after the 7 to 14 days on its label.
  forms: Amoxicillin comes as 250 and 500 mg capsules, 500 and 875 mg tablets, chewable tablets and a liquid.
  lasts: Amoxicillin has a half-life of about an hour, so it has mostly left the body after about half a day.
- title: Cephalosporins
  about: [cephalosporin]
  source: {title: "DailyMed: US label for cephalexin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cephalosporins are antibiotics for bacterial infections of the skin, urine, throat, ears and chest.
  works: They kill bacteria by breaking down their cell walls.
  cautions: Tell your prescriber about any penicillin allergy, as a few people react to both.
  pregnancy: Cephalosporins are among the antibiotics usually chosen in pregnancy and breastfeeding.
- title: Macrolides
  about: [macrolide]
  source: {title: "DailyMed: US label for azithromycin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Macrolides are antibiotics for chest, throat, ear and skin infections, and for chlamydia.
  works: They stop bacteria making proteins.
  mixing: They can upset the heart's rhythm with some medicines, and clarithromycin and erythromycin interact with statins, colchicine, warfarin and many others.
  how: Take the course as prescribed; azithromycin tablets can be taken with or without food, but not at the same time as an antacid.
- title: Tetracyclines
  about: [tetracycline antibiotic]
  source: {title: "DailyMed: US label for doxycycline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tetracyclines are antibiotics for acne, rosacea, chest infections, chlamydia and Lyme disease.
  how: Take them with a full glass of water, and stay upright for 30 minutes.
  effects: Common side effects of tetracyclines are nausea, heartburn, diarrhoea, thrush and easy sunburn.
  mixing: Keep antacids, iron, calcium and dairy two to three hours apart from them, and never take them with isotretinoin.
  pregnancy: Tetracyclines are usually avoided in pregnancy, as they affect the baby's teeth and bones.
  works: Tetracyclines stop bacteria from making the proteins that they need to grow.
- title: Fluoroquinolones
  about: [fluoroquinolone]
  source: {title: "DailyMed: US label for ciprofloxacin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fluoroquinolones are antibiotics kept for serious urinary, chest and gut infections.
  how: Take them with water, and not with dairy alone.
  effects: Common side effects are nausea, diarrhoea, dizziness and sunburn; rarely they cause lasting damage to tendons or nerves.
  mixing: Antacids, iron, calcium and zinc block their absorption, and they interact with warfarin, tizanidine and steroids.
  works: Fluoroquinolones kill bacteria by stopping them from copying their DNA.
  help: Stop and call your doctor at once for tendon pain, tingling or changes in mood; sudden severe chest, belly or back pain is an emergency.
- title: Metronidazole
  about: [metronidazole]
  source: {title: "DailyMed: US label for metronidazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Metronidazole is an antibiotic for bacterial vaginosis, trichomoniasis, and dental and gut infections.
  how: Take metronidazole tablets with food, unless they are extended-release.
  effects: Common side effects of metronidazole are nausea, a metallic taste, headache and dark urine.
  alcohol: The label says to avoid alcohol during metronidazole and for three days after, as it can cause flushing and vomiting.
  mixing: Metronidazole strengthens warfarin and raises lithium levels.
  forms: Metronidazole comes as 250 and 500 mg tablets (200 and 400 mg in the UK), skin creams and a vaginal gel.
  dose: The usual prescribed adult dose of metronidazole is 400 to 500 mg by mouth two or three times a day, depending on the infection.
  lasts: Metronidazole has a half-life of about eight hours, so it has mostly left the body after about two days.
- title: Nitrofurantoin
  about: [nitrofurantoin]
  source: {title: "DailyMed: US label for nitrofurantoin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Nitrofurantoin is an antibiotic for bladder infections; it does not treat a kidney infection.
  how: Take nitrofurantoin with food.
  effects: Common side effects of nitrofurantoin are nausea, headache and harmless dark yellow or brown urine.
  cautions: It does not suit people with poor kidney function or G6PD deficiency, or the end of pregnancy.
  forms: Nitrofurantoin comes as 25, 50 and 100 mg capsules, and a liquid.
  dose: The usual prescribed adult dose of nitrofurantoin is 100 mg twice a day in the slow-release form, or 50 to 100 mg four times a day, for three to seven days.
- title: Trimethoprim and sulfamethoxazole
  about: [trimethoprim, sulfamethoxazole]
  source: {title: "DailyMed: US label for sulfamethoxazole and trimethoprim", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Trimethoprim, alone or with the sulfa drug sulfamethoxazole, is an antibiotic for urinary, skin and some chest infections.
  effects: Common side effects are nausea, rash, easy sunburn and raised potassium.
  mixing: It interacts dangerously with warfarin, methotrexate, ACE inhibitors and spironolactone.
  help: Stop and get same-day care for any rash, mouth sores or unusual bruising.
- title: Fluconazole
  about: [fluconazole]
  source: {title: "DailyMed: US label for fluconazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fluconazole treats thrush and other fungal infections.
  dose: Vaginal thrush is usually treated with a single 150 mg dose of fluconazole.
  onset: Thrush starts to ease within a day or so, and should clear in a week.
  effects: Common side effects of fluconazole are headache, nausea and belly pain.
  mixing: Fluconazole interacts with warfarin, some statins, sulfonylureas and medicines that affect heart rhythm.
  pregnancy: Fluconazole tablets are avoided in pregnancy.
  forms: Fluconazole comes as 50, 100, 150 and 200 mg tablets, and a liquid.
  lasts: Fluconazole has a half-life of about 30 hours, so it has mostly left the body after about a week.
- title: Aciclovir and valaciclovir
  about: [acyclovir, valacyclovir]
  source: {title: "DailyMed: US label for valacyclovir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Aciclovir and valaciclovir are antivirals that shorten cold sores, genital herpes and shingles, but do not remove the virus.
  how: Start them at the first sign of an outbreak, with or without food, and keep drinking water.
  effects: Common side effects are headache and nausea.
  cautions: The dose must be lower in kidney disease.
  missed: *usual_missed
- title: Oseltamivir
  about: [oseltamivir]
  source: {title: "DailyMed: US label for oseltamivir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Oseltamivir is an antiviral that shortens flu by about a day, if started within two days.
  how: For treatment it is taken twice a day for five days, and food lessens nausea.
  effects: Common side effects of oseltamivir are nausea, vomiting and headache.
  forms: Oseltamivir comes as 30, 45 and 75 mg capsules, and a liquid.
  dose: The usual prescribed adult dose of oseltamivir is 75 mg twice a day for five days to treat flu, or less with kidney disease.
- title: Proton pump inhibitors
  about: [proton pump inhibitor]
  source: {title: "DailyMed: US label for omeprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Proton pump inhibitors treat heartburn, reflux and ulcers, and protect the stomach from other medicines.
  works: They switch off the pumps that make stomach acid.
  how: Take them 30 to 60 minutes before a meal, usually breakfast, and swallow them whole.
  onset: They take one to four days to work fully.
  effects: Common side effects are headache, wind, nausea and diarrhoea or constipation. Long use can lower magnesium and vitamin B12, and slightly raises the risk of fractures and gut infections.
  missed: *usual_missed
  mixing: Omeprazole and esomeprazole weaken clopidogrel.
  stopping: After long use, stepping down gradually avoids a rebound of acid; ask first if it was prescribed to protect your stomach.
  help: See a doctor for trouble swallowing, weight loss or black stools.
- title: Omeprazole
  about: [omeprazole]
  source: {title: "DailyMed: US label for omeprazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults usually take 20 to 40 mg of omeprazole once a day; without a prescription, take 20 mg for no more than 14 days.
  forms: Omeprazole comes as 10, 20 and 40 mg capsules, and 20 mg tablets.
  lasts: Omeprazole leaves the blood within hours, but a dose lowers acid for up to three days.
- title: Famotidine
  about: [famotidine]
  source: {title: "DailyMed: US label for famotidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Famotidine reduces stomach acid, to treat heartburn and ulcers.
  works: It blocks the histamine signal that makes the stomach release acid.
  dose: Without a prescription, adults take 10 to 20 mg of famotidine up to twice a day, and less with kidney disease.
  onset: Famotidine works within an hour, and lasts 10 to 12 hours.
  effects: Side effects of famotidine are uncommon, and include headache, dizziness and constipation or diarrhoea.
  forms: Famotidine comes as 10, 20 and 40 mg tablets, and a liquid.
  lasts: A dose of famotidine lasts 10 to 12 hours.
  how: Take famotidine with or without food; to prevent heartburn, take it 15 to 60 minutes before a meal.
- title: Antacids
  about: [antacid]
  source: {title: "DailyMed: US label for calcium carbonate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Antacids neutralise stomach acid, and ease heartburn within minutes.
  how: Take antacids after meals or at bedtime, and not for more than two weeks without advice.
  effects: Calcium and aluminium antacids can cause constipation, and magnesium ones diarrhoea.
  mixing: Antacids block the absorption of many medicines, so keep them two to four hours apart.
- title: Ondansetron
  about: [ondansetron]
  source: {title: "DailyMed: US label for ondansetron", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ondansetron prevents nausea and vomiting, by blocking serotonin signals from the gut.
  onset: Ondansetron works in about 30 minutes to two hours.
  effects: Common side effects of ondansetron are headache, constipation and tiredness.
  forms: Ondansetron comes as 4 and 8 mg tablets and melting tablets, a liquid and an injection.
  dose: The usual prescribed adult dose of ondansetron is 4 to 8 mg by mouth, up to every 8 to 12 hours.
  works: Ondansetron blocks the serotonin signals in the gut and brain that set off vomiting.
  how: Take ondansetron with or without food, and let melting tablets dissolve on the tongue.
  help: Get urgent care for fainting or an irregular heartbeat.
- title: Loperamide
  about: [loperamide]
  source: {title: "DailyMed: US label for loperamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Loperamide slows the gut, to ease diarrhoea.
  dose: Adults take 4 mg of loperamide, then 2 mg after each loose stool, up to 8 mg a day without a prescription, for at most two days.
  effects: Common side effects of loperamide are constipation, cramps and dizziness.
  cautions: Do not use it with fever or bloody stools, and never exceed the dose, which can stop the heart.
  forms: Loperamide comes as 2 mg capsules and tablets, and a liquid.
  onset: Loperamide starts to work in about an hour.
  how: Take loperamide after a loose stool, with plenty of fluid, and for no more than two days; long-term use needs a doctor's supervision.
- title: Polyethylene glycol
  about: [polyethylene glycol]
  source: {title: "DailyMed: US label for polyethylene glycol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Polyethylene glycol (macrogol) is a laxative that draws water into the stool.
  how: Stir one dose into a glass of water or another drink, once a day, for up to a week without advice.
  onset: It works in one to three days.
  effects: Common side effects are bloating, wind and loose stools.
  dose: The usual adult dose of polyethylene glycol is 17 g of powder in a glass of liquid once a day, for up to seven days without advice.
- title: Senna and bisacodyl
  about: [senna, bisacodyl]
  source: {title: "DailyMed: US label for sennosides", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Senna and bisacodyl are laxatives that stimulate the bowel, for up to a week without advice.
  onset: Taken by mouth they work in 6 to 12 hours, so they are usually taken at bedtime.
  effects: Common side effects are cramps and diarrhoea.
- title: Non-drowsy antihistamines
  about: [cetirizine, loratadine, fexofenadine, levocetirizine, desloratadine]
  called: [antihistamine]
  source: {title: "DailyMed: US label for cetirizine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Non-drowsy antihistamines ease hay fever, hives and itching.
  works: They block histamine, which the body releases in an allergy.
  how: Most are taken once a day; take fexofenadine with water, not fruit juice.
  dose: The usual adult dose of cetirizine or loratadine is 10 mg once a day, and of fexofenadine 120 to 180 mg.
  onset: They work in one to three hours, and last about a day.
  effects: Side effects include headache, dry mouth and, mostly with cetirizine, some drowsiness.
  alcohol: Alcohol can add to any drowsiness.
  missed: *usual_missed
  pregnancy: Loratadine and cetirizine are the antihistamines usually chosen in pregnancy and breastfeeding; check with your midwife or pharmacist.
- title: Drowsy antihistamines
  about: [diphenhydramine, doxylamine, chlorpheniramine, hydroxyzine, promethazine, meclizine, dimenhydrinate, cyclizine, brompheniramine]
  source: {title: "DailyMed: US label for diphenhydramine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The older, drowsy antihistamines are used for allergy and itching, and some for nausea, motion sickness, anxiety or short-term sleep problems.
  effects: Common side effects are drowsiness, dry mouth, constipation, blurred sight and trouble passing urine.
  cautions: They can cause confusion and falls in older people, and you should not drive after taking one.
  mixing: Opioids, sleeping tablets and other sedatives add to the drowsiness.
  alcohol: Avoid alcohol with them, as together they cause heavy drowsiness.
  works: They block histamine in the body and in the brain, which is why they cause sleepiness.
- title: Pseudoephedrine
  about: [pseudoephedrine]
  called: [decongestant]
  source: {title: "DailyMed: US label for pseudoephedrine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Pseudoephedrine clears a blocked nose, by narrowing its blood vessels.
  dose: Adults take 60 mg of pseudoephedrine every 4 to 6 hours, up to 240 mg a day, for no more than a week.
  effects: Common side effects of pseudoephedrine are restlessness, poor sleep, a fast pulse and raised blood pressure.
  cautions: It does not suit people with high blood pressure, heart disease, glaucoma or an enlarged prostate, or anyone on an MAO inhibitor.
- title: Dextromethorphan
  about: [dextromethorphan]
  source: {title: "DailyMed: US label for dextromethorphan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Dextromethorphan quietens a dry cough for a few hours.
  effects: Side effects of dextromethorphan include drowsiness, dizziness and nausea.
  mixing: With antidepressants, above all MAO inhibitors, it can cause serotonin syndrome.
- title: Guaifenesin
  about: [guaifenesin]
  source: {title: "DailyMed: US label for guaifenesin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Guaifenesin thins phlegm, so that it is easier to cough up.
  how: Take guaifenesin with a glass of water, and swallow extended-release tablets whole.
  effects: Side effects of guaifenesin are uncommon, and include nausea and headache.
  dose: The usual adult dose of guaifenesin is 200 to 400 mg every four hours, or 600 to 1,200 mg every 12 hours as extended-release tablets, and at most 2,400 mg a day.
- title: Albuterol (salbutamol)
  about: [albuterol]
  called: [reliever inhaler, rescue inhaler, blue inhaler]
  source: {title: "DailyMed: US label for albuterol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Albuterol (salbutamol) is a reliever that opens the airways in asthma and COPD.
  works: It relaxes the muscle around the airways.
  dose: The usual dose of albuterol is one or two puffs every 4 to 6 hours when needed; in an attack, follow your action plan.
  how: Shake the inhaler, breathe out, press as you breathe in slowly, and hold your breath for 10 seconds.
  onset: Albuterol works in about five minutes, and lasts four to six hours.
  effects: Common side effects of albuterol are shakiness, a fast heartbeat, headache and cramps.
  monitoring: Needing it on more than two days a week means your treatment should be reviewed.
  forms: Albuterol comes as inhalers, nebuliser liquid, tablets and a syrup.
  lasts: A dose of inhaled albuterol lasts four to six hours.
  pregnancy: Albuterol is continued in pregnancy and breastfeeding, as uncontrolled asthma is the greater risk.
  help: It is an emergency if it is not helping, or you are too breathless to speak.
- title: Using an inhaler
  about: []
  called: [inhaler, spacer]
  source: {title: "MedlinePlus: Asthma", url: "https://medlineplus.gov/asthma.html"}
  how: With a spray inhaler, shake it, breathe out, press once as you breathe in slowly, and hold your breath for up to 10 seconds; a spacer makes this easier. With a powder inhaler, breathe in quickly and deeply. Rinse your mouth after a steroid inhaler.
- title: Steroid inhalers and nose sprays
  about: [inhaled corticosteroid, fluticasone, budesonide, beclomethasone, preventer inhaler, steroid inhaler]
  source: {title: "DailyMed: US label for fluticasone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Inhaled steroids prevent attacks of asthma and COPD, and as nose sprays they treat hay fever, by calming inflammation.
  how: Use them regularly, even when well, and rinse your mouth after an inhaler.
  onset: They take from several days to two weeks to work fully, so a steroid alone will not relieve an attack.
  effects: Inhalers can cause a hoarse voice and thrush in the mouth, and nose sprays can cause dryness and nosebleeds.
  missed: *usual_missed
  stopping: Do not stop a preventer inhaler without advice, as attacks can return.
- title: Tiotropium
  about: [tiotropium]
  source: {title: "DailyMed: US label for tiotropium", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tiotropium is a once-daily inhaler that keeps the airways open in COPD and asthma; it is not a reliever.
  how: Tiotropium capsules go in their inhaler, and are never swallowed.
  effects: Common side effects of tiotropium are dry mouth, sore throat and constipation.
  help: Get urgent care for eye pain or being unable to pass urine.
- title: Montelukast
  about: [montelukast]
  source: {title: "DailyMed: US label for montelukast", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Montelukast helps to prevent asthma and eases hay fever; it does not relieve an attack.
  how: For asthma, take montelukast once a day in the evening.
  effects: Side effects of montelukast include headache and belly pain, and it can cause nightmares, anxiety and depression.
  missed: Skip missed montelukast, and take the next dose on time.
  forms: Montelukast comes as 10 mg tablets, 4 and 5 mg chewable tablets, and granules.
  dose: The usual prescribed adult dose of montelukast is 10 mg once a day.
  works: Montelukast blocks leukotrienes, which swell and tighten the airways.
  help: Stop it and call your doctor at once about changes in mood or behaviour.
- title: Adrenaline injectors
  about: [epinephrine]
  source: {title: "DailyMed: US label for epinephrine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: An adrenaline (epinephrine) injector is the emergency treatment for anaphylaxis.
  how: Press it into the outer thigh, through clothes if need be, and hold it as the label says; use a second after five minutes if there is no improvement.
  store: Keep injectors with you at room temperature, and replace them before they expire.
  help: Always call an ambulance after using one.
- title: Steroid creams
  about: [hydrocortisone cream, triamcinolone, clobetasol, steroid cream]
  source: {title: "DailyMed: US label for triamcinolone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Steroid creams calm itchy, inflamed skin, as in eczema.
  how: Put a thin layer on the affected skin once or twice a day, usually for one to two weeks, and not on the face unless told to.
  effects: Long use of steroid creams can thin the skin, and they can make skin infections worse.
- title: Latanoprost
  about: [latanoprost]
  source: {title: "DailyMed: US label for latanoprost", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Latanoprost eye drops lower the pressure in the eye, to treat glaucoma.
  how: Use one drop in the evening, with contact lenses out, and five minutes apart from other drops.
  effects: Latanoprost can cause red eyes, longer lashes and lasting darkening of the iris.
  missed: Skip a missed drop, and use the next at the usual time.
- title: Isotretinoin
  about: [isotretinoin]
  source: {title: "DailyMed: US label for isotretinoin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Isotretinoin treats severe acne, in a course of about four to six months.
  effects: Common side effects of isotretinoin are dry lips, skin and eyes, easy sunburn and aches.
  pregnancy: Isotretinoin causes severe birth defects, so pregnancy must be prevented during treatment and for a month after.
  help: Report changes in mood, or a severe headache with blurred sight, at once.
- title: Iron tablets
  about: [ferrous sulfate, iron tablets, iron supplement, iron pills, iron]
  source: {title: "MedlinePlus: Iron", url: "https://medlineplus.gov/iron.html"}
  what: Iron tablets treat and prevent iron deficiency anaemia.
  how: Iron is absorbed best on an empty stomach, away from tea, coffee and milk; take it with food if it upsets you.
  onset: Most people feel better within a few weeks of starting iron, but refilling the stores takes about three months.
  effects: Common side effects of iron are constipation, nausea and dark stools.
  mixing: Keep iron four hours apart from levothyroxine, and apart from antacids, calcium and some antibiotics.
  cautions: Keep iron away from children, as an overdose can be fatal.
  missed: *usual_missed
- title: Vitamin D
  about: [vitamin d]
  source: {title: "MedlinePlus: Vitamin D", url: "https://medlineplus.gov/vitamind.html"}
  what: Vitamin D helps the body absorb calcium, and keeps bones and muscles strong.
  how: Vitamin D is absorbed best with a meal.
  dose: Most adults need 400 to 800 IU (10 to 20 micrograms) of vitamin D a day, and should not take over 4,000 IU a day unless it is prescribed.
  effects: Too much vitamin D raises blood calcium, which causes nausea, thirst, confusion and kidney stones.
  diet: Vitamin D is found in [oily fish | eggs | fortified cereals | fortified plant drinks].
- title: Calcium supplements
  about: [calcium, calcium carbonate, calcium supplement]
  source: {title: "MedlinePlus: Calcium", url: "https://medlineplus.gov/calcium.html"}
  what: Calcium supplements make up what the diet lacks, to protect bones; calcium carbonate is also an antacid.
  how: Take calcium carbonate with food, and no more than 500 to 600 mg of calcium at a time.
  dose: Adults need about 700 to 1,200 mg of calcium a day, counting food.
  effects: Calcium can cause constipation and wind, and too much can cause kidney stones.
  mixing: Keep calcium four hours apart from levothyroxine, and apart from iron, bisphosphonates and some antibiotics.
- title: Vitamin B12
  about: [vitamin b12]
  source: {title: "MedlinePlus: B Vitamins", url: "https://medlineplus.gov/bvitamins.html"}
  what: Vitamin B12 is needed for nerves and red blood cells.
  dose: Adults need about 2.4 micrograms of vitamin B12 a day; a deficiency is treated with far larger doses or injections.
  effects: Side effects of vitamin B12 are rare.
  diet: B12 is found in [meat | fish | eggs | milk | fortified cereals].
- title: Folic acid
  about: [folic acid]
  source: {title: "MedlinePlus: Folic Acid", url: "https://medlineplus.gov/folicacid.html"}
  what: Folic acid is a B vitamin that prevents spina bifida in pregnancy, treats some anaemia and lessens the side effects of methotrexate.
  dose: The usual dose of folic acid before and in early pregnancy is 400 micrograms a day, and some people are prescribed more.
  effects: Side effects of folic acid are rare, but it can hide a lack of vitamin B12.
- title: Magnesium
  about: [magnesium]
  source: {title: "MedlinePlus: Minerals", url: "https://medlineplus.gov/minerals.html"}
  what: Magnesium is needed for muscles, nerves and bone, and supplements treat a low level or constipation.
  dose: Adults should take no more than 350 mg of magnesium a day from supplements, unless it is prescribed.
  effects: Magnesium commonly causes diarrhoea, and can build up dangerously in kidney disease.
- title: Potassium supplements
  about: [potassium chloride]
  source: {title: "DailyMed: US label for potassium chloride", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Potassium chloride treats or prevents low potassium, often from water tablets.
  how: Take potassium with a meal and a glass of water, and do not crush or chew extended-release tablets.
  effects: Common side effects of potassium are nausea, wind and diarrhoea, and too much upsets the heart's rhythm.
  monitoring: Take it only with blood tests to guide the dose.
- title: Fish oil
  about: [fish oil, omega-3]
  source: {title: "MedlinePlus: Dietary Fats", url: "https://medlineplus.gov/dietaryfats.html"}
  what: Fish oil supplies omega-3 fats, which lower triglycerides at prescription doses; ordinary supplements have shown little benefit for the heart.
  effects: Fish oil can cause a fishy taste and loose stools, and high doses raise the risk of bleeding and atrial fibrillation.
