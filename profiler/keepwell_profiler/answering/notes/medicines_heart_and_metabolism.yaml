# A medicine takes any section that it lacks from its class. Model-compiled, not reviewed by a clinician.
- title: ACE inhibitors
  about: [ACE inhibitor]
  source: {title: "DailyMed: US label for lisinopril", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: ACE inhibitors treat high blood pressure and heart failure, and protect the kidneys.
  works: ACE inhibitors relax blood vessels by lowering a hormone called angiotensin II.
  how: They are usually taken once a day, at the same time, with or without food.
  onset: Blood pressure starts to fall within hours, with the full effect in two to four weeks.
  effects: Common side effects of ACE inhibitors are a dry cough, dizziness, headache and raised potassium.
  missed: &usual_missed Take a missed dose when you remember, unless the next is nearly due, and never take two at once.
  mixing: &raas_mixing Potassium supplements, salt substitutes, anti-inflammatory painkillers, spironolactone and lithium can all interact with it.
  alcohol: &dizzy_alcohol Alcohol lowers blood pressure further and can make you dizzy.
  pregnancy: &raas_pregnancy It can seriously harm an unborn baby, so tell your prescriber at once if you are or may become pregnant.
  stopping: &pressure_stopping Do not stop without advice, as blood pressure rises again even if you feel well.
  monitoring: &raas_monitoring Kidney function and potassium are checked a week or two after a change of dose, then at least yearly.
  help: Swelling of the lips, tongue or throat is an emergency.
- title: Lisinopril
  about: [lisinopril]
  source: {title: "DailyMed: US label for lisinopril", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: For blood pressure, adults usually take 10 to 40 mg of lisinopril once a day; the labelled maximum is 80 mg.
  lasts: A dose of lisinopril works for about 24 hours, and its half-life is about 12 hours.
  forms: Lisinopril comes as 2.5, 5, 10, 20, 30 and 40 mg tablets.
- title: Angiotensin receptor blockers
  about: [angiotensin receptor blocker]
  source: {title: "DailyMed: US label for losartan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Angiotensin receptor blockers treat high blood pressure and heart failure, and protect the kidneys.
  works: They relax blood vessels by blocking a hormone called angiotensin II.
  how: They are usually taken once a day, with or without food.
  onset: The full effect on blood pressure takes three to six weeks.
  effects: Common side effects are dizziness and raised potassium; cough is rarer than with ACE inhibitors.
  missed: *usual_missed
  mixing: *raas_mixing
  alcohol: *dizzy_alcohol
  pregnancy: *raas_pregnancy
  stopping: *pressure_stopping
  monitoring: *raas_monitoring
  help: Swelling of the lips, tongue or throat is an emergency.
- title: Losartan
  about: [losartan]
  source: {title: "DailyMed: US label for losartan", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: Adults usually take 25 to 100 mg of losartan a day.
  forms: Losartan comes as 25, 50 and 100 mg tablets.
  lasts: A dose of losartan lowers blood pressure for about 24 hours; its half-life is two hours, or six to nine for its active product.
- title: Beta blockers
  about: [beta blocker]
  source: {title: "DailyMed: US label for metoprolol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Beta blockers treat high blood pressure, angina, heart failure and a fast heart rhythm.
  works: Beta blockers block adrenaline, so the heart beats more slowly and with less force.
  how: Take them at the same time each day.
  onset: The pulse slows within hours, and the full effect on blood pressure takes a week or two.
  effects: Common side effects of beta blockers are tiredness, dizziness, cold hands, a slow pulse and vivid dreams.
  cautions: Beta blockers can worsen asthma and hide the signs of low blood sugar.
  missed: *usual_missed
  mixing: Verapamil, diltiazem and digoxin can slow the heart too much when taken with a beta blocker.
  alcohol: *dizzy_alcohol
  stopping: Never stop a beta blocker suddenly, as that can bring on angina or a heart attack; the dose is lowered over a week or two.
  help: Get urgent care for fainting, wheezing or a very slow pulse.
- title: Metoprolol
  about: [metoprolol]
  source: {title: "DailyMed: US label for metoprolol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take metoprolol with or just after food; the tartrate is usually taken twice a day, and the extended-release succinate once a day, without crushing it.
  dose: Adults usually take 25 to 200 mg of metoprolol a day, depending on what it is for.
  forms: Metoprolol comes as 25, 50 and 100 mg tartrate tablets, and 25, 50, 100 and 200 mg extended-release succinate tablets.
  lasts: Metoprolol tartrate lasts about 12 hours and extended-release succinate 24; the half-life is three to seven hours.
- title: Propranolol
  about: [propranolol]
  source: {title: "DailyMed: US label for propranolol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Propranolol is a beta blocker used for blood pressure, heart rhythm, tremor, preventing migraine and the physical signs of anxiety.
  forms: Propranolol comes as 10, 20, 40, 60 and 80 mg tablets, extended-release capsules and a liquid.
  lasts: Propranolol has a half-life of three to six hours, so it has mostly left the body after about a day, for ordinary tablets.
- title: Calcium channel blockers
  about: [calcium channel blocker]
  source: {title: "DailyMed: US label for amlodipine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Calcium channel blockers treat high blood pressure and angina.
  works: They relax and widen arteries by slowing the flow of calcium into their muscle.
  how: Take them at the same time each day, and swallow extended-release forms whole.
  effects: Common side effects are swollen ankles, flushing, headache, dizziness and constipation.
  missed: *usual_missed
  mixing: Grapefruit and clarithromycin can raise their level, and they can raise the level of simvastatin.
  alcohol: *dizzy_alcohol
  stopping: *pressure_stopping
  onset: They start to lower blood pressure on the first day, and work fully in one to two weeks.
  help: Get urgent care for fainting or worse chest pain.
- title: Amlodipine
  about: [amlodipine]
  source: {title: "DailyMed: US label for amlodipine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take amlodipine once a day, at any regular time, with or without food.
  dose: Adults take 2.5 to 10 mg of amlodipine once a day.
  onset: Amlodipine builds up over about a week.
  lasts: The half-life of amlodipine is 30 to 50 hours.
  forms: Amlodipine comes as 2.5, 5 and 10 mg tablets.
- title: Diltiazem and verapamil
  about: [diltiazem, verapamil]
  source: {title: "DailyMed: US label for diltiazem", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Diltiazem and verapamil are calcium channel blockers that also slow the heart, used for blood pressure, angina and atrial fibrillation.
  mixing: They interact with many medicines, including beta blockers, digoxin, simvastatin and colchicine, and with grapefruit.
- title: Thiazide diuretics
  about: [thiazide diuretic]
  source: {title: "DailyMed: US label for hydrochlorothiazide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Thiazide diuretics are water tablets that treat high blood pressure and mild swelling.
  works: They make the kidneys pass more salt and water.
  how: Take them in the morning, so that they do not wake you to pass urine.
  effects: Common side effects are passing more urine, dizziness, low potassium or sodium, gout and sensitivity to sunlight.
  missed: &water_missed Take a missed dose unless it is late in the day, and never take two at once.
  mixing: Lithium, digoxin and anti-inflammatory painkillers interact with them.
  alcohol: *dizzy_alcohol
  stopping: *pressure_stopping
  monitoring: Sodium, potassium and kidney function are checked after starting, then at least yearly.
  help: Get urgent care for confusion, marked weakness or sudden eye pain.
- title: Hydrochlorothiazide
  about: [hydrochlorothiazide]
  source: {title: "DailyMed: US label for hydrochlorothiazide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  dose: For blood pressure, adults usually take 12.5 to 50 mg of hydrochlorothiazide a day.
  forms: Hydrochlorothiazide comes as 12.5, 25 and 50 mg tablets, and 12.5 mg capsules.
  onset: Hydrochlorothiazide increases urine within two hours, and lowers blood pressure over a few weeks.
  lasts: A dose of hydrochlorothiazide increases urine for 6 to 12 hours.
- title: Loop diuretics
  about: [loop diuretic]
  called: [water pill, water tablet]
  source: {title: "DailyMed: US label for furosemide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Loop diuretics are strong water tablets that clear extra fluid in heart, kidney or liver disease.
  works: They make the kidneys pass more salt and water.
  how: Take them in the morning, with any second dose by mid-afternoon.
  onset: They start to work within an hour, and last about six hours.
  effects: Common side effects are passing much more urine, thirst, dizziness, cramps and low potassium.
  missed: *water_missed
  mixing: Lithium, digoxin and anti-inflammatory painkillers interact with them.
  alcohol: *dizzy_alcohol
  stopping: Do not stop without advice, as fluid can build up within days.
  monitoring: Weight, potassium and kidney function need regular checks.
  help: Get same-day advice for vomiting, diarrhoea, fainting or very little urine.
- title: Spironolactone
  about: [spironolactone]
  source: {title: "DailyMed: US label for spironolactone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Spironolactone is a potassium-sparing water tablet used for heart failure, high blood pressure and fluid build-up, and sometimes for acne in women.
  works: It blocks the hormones aldosterone and, more weakly, testosterone.
  how: Take it at the same time each day, always with food or always without.
  effects: Common side effects of spironolactone are high potassium, dizziness, tender or enlarged breasts and irregular periods.
  missed: *usual_missed
  mixing: Potassium supplements, salt substitutes, ACE inhibitors, trimethoprim and anti-inflammatory painkillers raise the risk of high potassium.
  monitoring: *raas_monitoring
  forms: Spironolactone comes as 25, 50 and 100 mg tablets.
  dose: The usual prescribed adult dose of spironolactone is 25 to 50 mg a day for heart failure, and 25 to 100 mg for blood pressure.
  onset: Spironolactone takes a few days to clear fluid, two weeks or more to lower blood pressure, and about three months to help acne.
  help: Get urgent care for marked weakness or an irregular heartbeat.
- title: Statins
  about: [statin]
  source: {title: "DailyMed: US label for atorvastatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Statins lower LDL cholesterol and the risk of heart attack and stroke.
  works: Statins block an enzyme that the liver uses to make cholesterol.
  how: Take a statin once a day; simvastatin works best in the evening, while atorvastatin and rosuvastatin can be taken at any time.
  onset: Cholesterol falls within two to four weeks.
  effects: Most people have no side effects from statins, but some get muscle aches, headache, an upset stomach or slightly higher blood sugar.
  missed: *usual_missed
  mixing: Clarithromycin, some antifungals and gemfibrozil raise the risk of muscle damage, as does grapefruit with simvastatin, lovastatin or atorvastatin.
  alcohol: Heavy drinking with a statin raises the risk of liver and muscle damage.
  pregnancy: Statins are usually stopped in pregnancy and while breastfeeding, so tell your prescriber.
  stopping: Cholesterol rises again if you stop, so ask about another dose or statin if side effects bother you.
  monitoring: Cholesterol is rechecked one to three months after starting.
  help: Get same-day care for severe muscle pain, dark urine or yellow skin.
- title: Atorvastatin
  about: [atorvastatin]
  source: {title: "DailyMed: US label for atorvastatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take atorvastatin once a day, at any regular time, with or without food.
  dose: Adults take 10 to 80 mg of atorvastatin once a day.
  forms: Atorvastatin comes as 10, 20, 40 and 80 mg tablets.
  lasts: Atorvastatin has a half-life of about 14 hours, so it has mostly left the body after about three days.
- title: Simvastatin
  about: [simvastatin]
  source: {title: "DailyMed: US label for simvastatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take simvastatin once a day, in the evening, and avoid grapefruit.
  dose: Adults usually take 10 to 40 mg of simvastatin once a day.
  forms: Simvastatin comes as 5, 10, 20, 40 and 80 mg tablets.
- title: Rosuvastatin
  about: [rosuvastatin]
  source: {title: "DailyMed: US label for rosuvastatin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take rosuvastatin once a day, at any regular time, with or without food.
  dose: Adults take 5 to 40 mg of rosuvastatin once a day, and less with severe kidney disease.
  forms: Rosuvastatin comes as 5, 10, 20 and 40 mg tablets.
  lasts: Rosuvastatin has a half-life of about 19 hours, so it has mostly left the body after about four days.
- title: Ezetimibe
  about: [ezetimibe]
  source: {title: "DailyMed: US label for ezetimibe", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ezetimibe lowers LDL cholesterol, alone or with a statin.
  works: It blocks the absorption of cholesterol from the gut.
  dose: Adults take 10 mg of ezetimibe once a day, with or without food.
  effects: Side effects of ezetimibe are uncommon, and include diarrhoea and joint or muscle pain.
  missed: *usual_missed
- title: Warfarin
  about: [warfarin]
  source: {title: "DailyMed: US label for warfarin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Warfarin is a blood thinner that prevents and treats clots, as in atrial fibrillation or with a mechanical heart valve.
  works: Warfarin blocks vitamin K, which the liver needs to make clotting factors.
  how: Take warfarin at the same time each day, with or without food.
  dose: The dose of warfarin is set for each person by INR blood tests.
  onset: Warfarin takes about five days to reach its full effect.
  lasts: The effect of warfarin wears off over about five days.
  effects: The main side effect of warfarin is bleeding, such as bruises, nosebleeds or bleeding gums.
  missed: Take missed warfarin if you remember the same day; otherwise skip it, never double up, and tell your clinic.
  mixing: Many things interact with warfarin, including antibiotics, antifungals, anti-inflammatory painkillers, aspirin, amiodarone and St John's wort.
  diet: On warfarin, keep your intake of vitamin K foods such as spinach, kale and broccoli steady from week to week, and avoid large amounts of cranberry or grapefruit juice.
  alcohol: Binge drinking raises the INR and the risk of bleeding.
  pregnancy: Warfarin can cause birth defects, so tell your prescriber at once if you are or may become pregnant.
  stopping: &clot_stopping Never stop it without your prescriber's instructions, as the risk of a clot or stroke rises quickly.
  monitoring: Keep every INR test, and ask for an extra one after any change of medicines.
  forms: Warfarin comes as 1, 2, 2.5, 3, 4, 5, 6, 7.5 and 10 mg tablets in the US, each strength with its own colour.
  help: &bleeding Black stools, vomiting blood, bleeding that will not stop or any head injury is an emergency.
- title: Direct oral anticoagulants
  about: [direct oral anticoagulant]
  called: [blood thinner]
  source: {title: "DailyMed: US label for apixaban", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Direct oral anticoagulants are blood thinners that prevent strokes in atrial fibrillation, and treat or prevent clots in the legs and lungs.
  works: They block one of the blood's clotting factors.
  onset: They work within a few hours, and wear off in a day or two.
  effects: The main side effect is bleeding, such as bruises, nosebleeds or heavier periods.
  mixing: Aspirin and anti-inflammatory painkillers add to the risk of bleeding, and St John's wort, rifampin and carbamazepine weaken the protection.
  alcohol: Heavy drinking raises the risk of bleeding.
  stopping: *clot_stopping
  monitoring: They need no INR tests, but kidney function and blood count are checked at least yearly.
  help: *bleeding
- title: Apixaban
  about: [apixaban]
  source: {title: "DailyMed: US label for apixaban", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take apixaban twice a day, about 12 hours apart, with or without food.
  dose: For atrial fibrillation the usual dose of apixaban is 5 mg twice a day, or 2.5 mg for some people who are older, lighter or have poor kidney function.
  missed: Take missed apixaban as soon as you remember on the same day, then go on twice daily; never take two doses at once.
  lasts: The half-life of apixaban is about 12 hours.
  forms: Apixaban comes as 2.5 and 5 mg tablets.
- title: Rivaroxaban
  about: [rivaroxaban]
  source: {title: "DailyMed: US label for rivaroxaban", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Take 15 mg and 20 mg rivaroxaban tablets with a meal, or they are not fully absorbed.
  missed: If you take rivaroxaban once a day, take a missed dose when you remember that day, and never two in one day; for twice-daily doses, follow the leaflet.
  forms: Rivaroxaban comes as 2.5, 10, 15 and 20 mg tablets.
  dose: The usual prescribed adult dose of rivaroxaban is 20 mg with the evening meal for atrial fibrillation, or 15 mg with reduced kidney function; doses for clots differ.
  lasts: Rivaroxaban has a half-life of 5 to 9 hours, or 11 to 13 in older people, so it has mostly left the body after about two to three days.
- title: Aspirin
  about: [aspirin]
  source: {title: "DailyMed: US label for aspirin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Low-dose aspirin prevents heart attacks and strokes in people at high risk, and higher doses ease pain and fever.
  works: Aspirin makes platelets less sticky, and blocks the prostaglandins that cause pain and swelling.
  how: Take aspirin with food, and swallow coated tablets whole.
  dose: The usual dose of aspirin for the heart is 75 to 100 mg once a day, if a doctor advises it.
  effects: Common side effects of aspirin are indigestion, bruising and bleeding.
  cautions: Do not start daily aspirin without advice, or give it to a child or teenager, because of Reye's syndrome.
  missed: *usual_missed
  stopping: If aspirin was prescribed for your heart or after a stroke, do not stop it without advice.
  forms: Aspirin comes as 81 mg (75 mg in the UK), 325 mg and 500 mg tablets.
  onset: Aspirin eases pain in about 30 minutes.
  lasts: The pain relief from aspirin lasts four to six hours, but its effect on clotting lasts 7 to 10 days.
  help: *bleeding
- title: Clopidogrel
  about: [clopidogrel]
  source: {title: "DailyMed: US label for clopidogrel", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Clopidogrel prevents clots after a heart attack, stent or stroke.
  works: Clopidogrel makes platelets less sticky.
  dose: The usual dose of clopidogrel is 75 mg once a day, with or without food.
  effects: Common side effects of clopidogrel are bruising, nosebleeds and an upset stomach.
  missed: *usual_missed
  mixing: Omeprazole and esomeprazole weaken clopidogrel, and anti-inflammatory painkillers add to the risk of bleeding.
  stopping: *clot_stopping
  forms: Clopidogrel comes as 75 and 300 mg tablets.
  how: Take clopidogrel at the same time each day, with or without food.
  lasts: The effect of clopidogrel on clotting lasts about five days after the last dose.
  help: *bleeding
- title: Nitroglycerin
  about: [nitroglycerin]
  source: {title: "DailyMed: US label for nitroglycerin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Nitroglycerin (glyceryl trinitrate) relieves and prevents angina.
  works: It widens blood vessels, which eases the heart's work.
  how: For angina, sit down and put one tablet or spray under the tongue.
  onset: Under the tongue it works in one to three minutes.
  effects: Common side effects of nitroglycerin are headache, flushing and dizziness.
  mixing: Never take it with sildenafil, tadalafil or vardenafil, as blood pressure can collapse.
  store: Keep the tablets tightly closed in their own glass bottle, at room temperature.
  help: Call an ambulance if chest pain is no better five minutes after a dose.
- title: Digoxin
  about: [digoxin]
  source: {title: "DailyMed: US label for digoxin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Digoxin slows the heart in atrial fibrillation and strengthens its beat in heart failure.
  how: Take digoxin once a day, at the same time.
  effects: Nausea, loss of appetite, confusion and blurred or yellow vision can mean that the digoxin level is too high.
  missed: *usual_missed
  mixing: Amiodarone, verapamil, clarithromycin and water tablets make digoxin poisoning more likely.
  monitoring: Kidney function, potassium and sometimes the digoxin level are checked.
  forms: Digoxin comes as 0.125 and 0.25 mg tablets, a liquid and an injection.
  lasts: Digoxin has a half-life of one and a half to two days, so it has mostly left the body after about a week or two, or longer with kidney disease.
  works: Digoxin strengthens the heartbeat and slows the signals that set its rate.
  help: Get same-day care for vomiting, changes in sight or a very slow pulse.
- title: Amiodarone
  about: [amiodarone]
  source: {title: "DailyMed: US label for amiodarone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Amiodarone controls serious heart rhythm problems.
  effects: Amiodarone can cause sunburn, nausea and tremor, and can harm the thyroid, liver, lungs and eyes.
  mixing: It interacts with warfarin, digoxin, simvastatin, grapefruit and much else, for months after stopping.
  monitoring: Thyroid and liver tests are needed every six months.
  lasts: Amiodarone has a half-life of about two months, so its effects and interactions last for months after it is stopped.
  help: Report a new cough, breathlessness, yellow skin or changed sight at once.
- title: Metformin
  about: [metformin]
  source: {title: "DailyMed: US label for metformin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Metformin lowers blood sugar in type 2 diabetes, and is also used for prediabetes and polycystic ovary syndrome.
  works: Metformin makes the liver release less sugar and helps the body respond to insulin.
  how: Take metformin with meals, and swallow extended-release tablets whole.
  dose: Adults usually start metformin at 500 mg once or twice a day and build up to about 2,000 mg a day, or less with reduced kidney function.
  onset: Blood sugar starts to fall within a week, and the HbA1c shows the full effect in about three months.
  effects: Common side effects of metformin are diarrhoea, nausea, wind and a metallic taste, which usually ease in a few weeks. Metformin does not cause weight gain, but long use can lower vitamin B12.
  cautions: Ask about pausing metformin when you are dehydrated, and around surgery or a scan with contrast dye.
  missed: Skip missed metformin and take the next dose with your next usual meal; never take two at once.
  alcohol: Heavy drinking with metformin raises the risk of lactic acidosis and low blood sugar.
  stopping: Blood sugar rises again if you stop, so talk to your prescriber first.
  monitoring: Kidney function is checked at least yearly, and vitamin B12 every few years.
  forms: Metformin comes as 500, 850 and 1,000 mg tablets, 500, 750 and 1,000 mg extended-release tablets, and a liquid.
  lasts: Metformin has a half-life of about six hours, so it has mostly left the body after about two days.
  help: Fast breathing with severe weakness or drowsiness is an emergency.
- title: Sulfonylureas
  about: [sulfonylurea]
  source: {title: "DailyMed: US label for glipizide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Sulfonylureas lower blood sugar in type 2 diabetes.
  works: They make the pancreas release more insulin.
  how: Take them with or shortly before a meal, as your label says, and do not skip that meal.
  effects: The main side effects are low blood sugar and weight gain.
  missed: Skip a missed dose and take the next with its usual meal; never take two at once.
  alcohol: Alcohol makes low blood sugar more likely.
  monitoring: Check your sugar if you feel shaky or sweaty, and before driving.
  help: A low with confusion or drowsiness is an emergency.
- title: Insulin
  about: [insulin]
  source: {title: "DailyMed: US label for insulin glargine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Insulin lowers blood sugar in diabetes; long-acting insulin covers the whole day, and rapid-acting insulin covers meals.
  works: Insulin moves sugar from the blood into the body's cells.
  how: Inject insulin under the skin of the belly, thigh or upper arm, with a new needle and a different spot each time.
  dose: Insulin doses are set for each person, so change yours only as your diabetes team has taught you.
  effects: The main side effects of insulin are low blood sugar, weight gain and lumps where it is injected.
  missed: If you miss insulin, check your sugar and call your diabetes team; never double a dose.
  alcohol: Alcohol can cause low blood sugar up to a day later, so never drink without food.
  stopping: Never stop insulin without advice, even when you are ill.
  store: Keep unopened insulin in the fridge and never freeze it; most kinds last about 28 days at room temperature once in use, so check your leaflet.
  monitoring: Check your sugar as your team advises, and before driving.
  help: A low with drowsiness, or high sugar with vomiting, is an emergency.
- title: SGLT2 inhibitors
  about: [SGLT2 inhibitor]
  source: {title: "DailyMed: US label for empagliflozin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: SGLT2 inhibitors treat type 2 diabetes, heart failure and chronic kidney disease.
  works: They make the kidneys pass sugar into the urine.
  how: Take them once a day, usually in the morning, with or without food.
  effects: Common side effects are genital thrush, urinary infections, passing more urine and dizziness.
  cautions: Ask about pausing them when you cannot eat or drink, and three or four days before surgery.
  missed: *usual_missed
  alcohol: Heavy drinking raises the risk of ketoacidosis.
  onset: They start to lower blood sugar within days.
  help: Vomiting, belly pain or fast breathing is an emergency even with normal sugar, as is severe genital pain or swelling.
- title: GLP-1 medicines
  about: [GLP-1 receptor agonist, tirzepatide]
  source: {title: "DailyMed: US label for semaglutide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: GLP-1 medicines lower blood sugar in type 2 diabetes, and some are used for weight loss.
  works: They copy a gut hormone that releases insulin, slows the stomach and lessens appetite.
  how: They are injected under the skin, most once a week but liraglutide once a day, and the dose is raised slowly.
  effects: Common side effects are nausea, vomiting, diarrhoea and constipation, which smaller meals can ease.
  cautions: They are not for people with a personal or family history of medullary thyroid cancer; tell the team before any anaesthetic.
  missed: The rule for a missed dose differs between brands, so check your leaflet, and never inject two doses to catch up.
  pregnancy: They are not advised in pregnancy, so talk to your prescriber at least two months before trying.
  store: Keep unused pens in the fridge, and never freeze them.
  help: Severe, lasting belly pain needs urgent care, as it can be pancreatitis or gallstones.
- title: Semaglutide
  about: [semaglutide]
  source: {title: "DailyMed: US label for semaglutide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  how: Semaglutide is injected once a week; the tablet form is taken daily with a sip of water, 30 minutes before any food or other medicine.
  missed: A missed Ozempic injection can be taken within five days, and is skipped after that; other brands differ, so check the leaflet.
  forms: Semaglutide comes as weekly injection pens and daily tablets.
  dose: The usual prescribed adult dose of semaglutide is 0.25 mg injected once a week for four weeks, then raised in steps by the prescriber; tablets have different doses.
  lasts: Semaglutide has a half-life of about a week, so it has mostly left the body after about five to seven weeks.
- title: DPP-4 inhibitors
  about: [DPP-4 inhibitor]
  source: {title: "DailyMed: US label for sitagliptin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: DPP-4 inhibitors lower blood sugar in type 2 diabetes.
  works: They prolong the gut hormones that release insulin after meals.
  how: Most are taken once a day, with or without food.
  effects: Side effects are uncommon, and include headache, a stuffy nose and joint pain.
  missed: *usual_missed
  help: Get urgent care for severe belly pain or blistering skin.
- title: Levothyroxine
  about: [levothyroxine, thyroid hormone]
  source: {title: "DailyMed: US label for levothyroxine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Levothyroxine replaces the hormone that an underactive thyroid does not make.
  how: Take levothyroxine with water on an empty stomach, 30 to 60 minutes before breakfast or coffee.
  dose: The dose of levothyroxine is set for each person by TSH blood tests.
  onset: Levothyroxine takes four to six weeks to reach its full effect.
  lasts: The half-life of levothyroxine is about a week.
  effects: Side effects of levothyroxine usually mean too high a dose, and include palpitations, sweating, tremor, weight loss and poor sleep.
  missed: *usual_missed
  mixing: Keep calcium, iron and antacids four hours apart from levothyroxine.
  diet: Coffee, soya and high-fibre food taken close to levothyroxine reduce how much is absorbed.
  pregnancy: Keep taking levothyroxine in pregnancy and tell your doctor at once, as the dose usually needs to rise.
  stopping: Levothyroxine is usually needed for life, and symptoms return over weeks if it is stopped.
  monitoring: TSH is checked 6 to 8 weeks after a change of dose, then yearly.
  forms: Levothyroxine comes as tablets of 25 to 300 micrograms, capsules and a liquid.
  works: Levothyroxine is a copy of the thyroid hormone T4, which the body turns into active T3 to set the pace of metabolism.
  help: Get urgent care for chest pain or a fast, irregular heartbeat.
- title: Steroid tablets
  about: [prednisone, prednisolone, methylprednisolone, dexamethasone]
  called: [steroids, steroid tablets]
  source: {title: "DailyMed: US label for prednisone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Steroids such as prednisone calm inflammation in asthma, arthritis, allergy and many immune conditions.
  works: They copy the hormone cortisol, which damps down the immune system.
  how: Take steroid tablets in the morning, with food.
  onset: Steroids start to work within hours, and most people feel better in one to four days.
  effects: Short courses of steroids can cause poor sleep, mood changes, hunger, indigestion, fluid retention and high blood sugar. Long use can cause weight gain, thin bones, high blood pressure, cataracts and infections.
  missed: *usual_missed
  mixing: Anti-inflammatory painkillers with steroids raise the risk of stomach bleeding, and live vaccines may need to wait.
  alcohol: Alcohol with steroids adds to stomach irritation.
  stopping: Never stop steroids suddenly after more than about three weeks, as the body needs time to make its own again.
  help: Get same-day care for fever, black stools, severe mood changes or contact with chickenpox.
- title: Bisphosphonates
  about: [bisphosphonate]
  source: {title: "DailyMed: US label for alendronate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Bisphosphonates strengthen bone and prevent fractures in osteoporosis.
  works: They slow the cells that break down bone.
  how: Take the tablet first thing with a full glass of plain water, then stay upright and have nothing else for at least 30 minutes (60 for ibandronate).
  effects: Common side effects are heartburn, belly pain and aching bones or muscles; damage to the jaw or thigh bone is rare.
  missed: Take a missed weekly tablet the next morning, then return to your usual day; never take two on one day.
  mixing: Calcium, iron, antacids and food all block their absorption.
  stopping: Treatment is usually reviewed after three to five years.
  help: Stop and call your doctor for pain on swallowing or new heartburn, and report jaw or thigh pain.
- title: Allopurinol
  about: [allopurinol]
  source: {title: "DailyMed: US label for allopurinol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Allopurinol prevents gout and some kidney stones; it does not ease an attack.
  works: Allopurinol makes the body produce less uric acid.
  how: Take allopurinol daily after food, and keep taking it during an attack.
  dose: Allopurinol usually starts at 100 mg a day, or less in kidney disease, and is raised according to uric acid tests.
  onset: Uric acid falls within weeks, but attacks can go on for some months.
  effects: Side effects of allopurinol include rash, nausea and more gout attacks at first.
  missed: *usual_missed
  mixing: Allopurinol is dangerous with azathioprine or mercaptopurine.
  forms: Allopurinol comes as 100 and 300 mg tablets.
  help: Stop it and get same-day care for any rash.
- title: Colchicine
  about: [colchicine]
  source: {title: "DailyMed: US label for colchicine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Colchicine treats and prevents gout attacks, and is used for pericarditis.
  how: For an attack, start colchicine at the first sign, at the dose on your label, with or without food, and avoid grapefruit.
  cautions: Never take more colchicine than prescribed, as a small overdose can be fatal.
  effects: Common side effects of colchicine are diarrhoea, nausea and cramps.
  mixing: Clarithromycin, some antifungals, verapamil, diltiazem and grapefruit can raise colchicine to dangerous levels.
  forms: Colchicine comes as 0.6 mg (0.5 mg in the UK) tablets and capsules.
  onset: Colchicine starts to ease a gout attack in 12 to 24 hours.
  works: Colchicine stops white blood cells from inflaming a joint around uric acid crystals.
  help: Stop it and get same-day advice for vomiting, severe diarrhoea or muscle weakness.
- title: The combined pill
  about: [combined oral contraceptive, ethinyl estradiol]
  called: [birth control pill, contraceptive pill, on the pill, birth control pills]
  source: {title: "DailyMed: US label for levonorgestrel and ethinyl estradiol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The combined pill prevents pregnancy and can make periods lighter; it does not protect against infections.
  works: Its oestrogen and progestogen stop ovulation.
  how: Take the pill at the same time every day.
  onset: The combined pill protects at once if started on the first day of a period, and otherwise after seven days.
  effects: Common side effects of the pill are spotting, nausea, tender breasts, headache and mood changes, which often settle in three months.
  cautions: It raises the risk of clots, and does not suit smokers over 35 or people with migraine with aura.
  missed: If you miss one combined pill, take it now and carry on; if you miss two or more, take the latest, use condoms for seven days and ask a pharmacist about emergency contraception. Progestogen-only pills have stricter rules.
  mixing: Rifampin, St John's wort and some seizure medicines make the pill fail; most other antibiotics do not.
  help: Chest pain, breathlessness, a swollen leg or a sudden severe headache is an emergency.
- title: Emergency contraception
  about: []
  called: [emergency contraception, morning after pill, plan b]
  source: {title: "DailyMed: US label for levonorgestrel", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: The morning-after pill lowers the chance of pregnancy after unprotected sex, and does not end a pregnancy.
  works: It delays ovulation.
  how: Take it as soon as possible, within three days for levonorgestrel or five for ulipristal; a copper IUD within five days works best of all.
  effects: It can cause nausea, headache, spotting and an early or late period.
  help: Ask a pharmacist if you vomit within three hours, and take a pregnancy test if your period is a week late.
- title: Oestrogen therapy
  about: [estradiol, conjugated estrogens, hormone replacement therapy]
  called: [hormone replacement therapy, hrt]
  source: {title: "DailyMed: US label for estradiol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Oestrogen therapy eases hot flushes and vaginal dryness after the menopause, and protects bone.
  effects: Common side effects of oestrogen are tender breasts, bloating, headache and spotting.
  cautions: It can raise the risk of clots, stroke and breast cancer, and anyone with a womb usually needs a progestogen with it.
  help: Report unexpected bleeding or a breast lump; chest pain or a swollen leg is an emergency.
- title: Tamsulosin
  about: [tamsulosin]
  source: {title: "DailyMed: US label for tamsulosin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tamsulosin eases the flow of urine with an enlarged prostate, and can help a kidney stone to pass.
  works: It relaxes muscle in the prostate and the neck of the bladder.
  how: Take tamsulosin once a day, about 30 minutes after the same meal, and swallow it whole.
  dose: The usual dose of tamsulosin is 0.4 mg a day, and at most 0.8 mg.
  effects: Common side effects of tamsulosin are dizziness on standing, a stuffy nose and less semen.
  cautions: Tell your eye surgeon about it before cataract surgery.
  missed: *usual_missed
  forms: Tamsulosin comes as 0.4 mg capsules.
  onset: Tamsulosin often improves the flow of urine within a week, and works fully in two to six weeks.
- title: Finasteride
  about: [finasteride]
  source: {title: "DailyMed: US label for finasteride", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Finasteride shrinks an enlarged prostate and slows male hair loss.
  onset: Finasteride takes three to six months to work.
  effects: Side effects of finasteride include lower sex drive, erection problems, tender breasts and low mood.
  cautions: It roughly halves PSA results, and anyone pregnant must not handle broken tablets.
  missed: *usual_missed
  dose: The usual prescribed adult dose of finasteride is 5 mg once a day for an enlarged prostate, and 1 mg for male hair loss.
  works: Finasteride stops testosterone from being turned into DHT, the hormone that enlarges the prostate and thins scalp hair.
- title: Sildenafil and tadalafil
  about: [sildenafil, tadalafil]
  source: {title: "DailyMed: US label for sildenafil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Sildenafil and tadalafil treat erectile dysfunction and high pressure in the lungs' arteries.
  works: They relax blood vessels, so that more blood flows in with arousal.
  how: For erections, take one dose 30 to 60 minutes before sex, and no more than once a day.
  lasts: Sildenafil works for about four hours, and tadalafil for up to 36.
  effects: Common side effects are headache, flushing, indigestion, a stuffy nose and dizziness.
  mixing: Never take them with nitrates or poppers, as blood pressure can collapse.
  help: Chest pain, sudden loss of sight or hearing, or an erection lasting four hours is an emergency.
- title: Oxybutynin
  about: [oxybutynin]
  source: {title: "DailyMed: US label for oxybutynin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Oxybutynin calms an overactive bladder, by relaxing its muscle.
  effects: Common side effects of oxybutynin are dry mouth, constipation, blurred sight and drowsiness, and in older people confusion.
  missed: *usual_missed
  forms: Oxybutynin comes as 5 mg tablets, 5, 10 and 15 mg extended-release tablets, a patch and a gel.
  dose: The usual prescribed adult dose of oxybutynin is 5 mg two or three times a day, or 5 to 10 mg once a day in the extended-release form.
  works: Oxybutynin relaxes the bladder muscle by blocking acetylcholine.
  help: Get urgent care if you cannot pass urine or have a painful red eye.
