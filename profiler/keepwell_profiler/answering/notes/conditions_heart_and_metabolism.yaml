# Heart, blood, kidney and hormone conditions. Model-compiled, not reviewed by a clinician.
- title: High blood pressure
  about: [hypertension, high blood pressure, blood pressure, bp]
  source: {title: "MedlinePlus: High Blood Pressure", url: "https://medlineplus.gov/highbloodpressure.html"}
  what: High blood pressure (hypertension) strains the heart, brain and kidneys, usually with no symptoms. Normal is under 120/80 mmHg, and readings that stay at or above 130/80 or 140/90, depending on the guideline, are high.
  causes: Age, family history, extra weight, salt, alcohol, inactivity, kidney disease and sleep apnoea all raise blood pressure.
  care: To keep blood pressure down, cut back on salt and alcohol, be active on most days and take any prescribed medicine every day. Losing any extra weight lowers it further.
  treatment: The usual medicines for high blood pressure are ACE inhibitors, angiotensin receptor blockers, calcium channel blockers and thiazide diuretics, often two together.
  diet: To lower blood pressure, keep salt under a teaspoon a day, and cook from fresh ingredients where you can. Eat plenty of vegetables and fruit.
  activity: Take a brisk 30-minute walk on five days a week.
  monitoring: Check your blood pressure at home, seated, after five minutes' rest, and write it down. Take readings morning and evening for a week before a visit or after a change of medicine.
  signs: High blood pressure usually causes no symptoms, so it is found only by measuring it.
  complications: Untreated high blood pressure can lead to stroke, heart attack, heart failure, kidney disease and sight loss.
  help: A reading of 180/120 or more needs same-day advice, and emergency help if it comes with chest pain, breathlessness, weakness or changes in sight.
  personal:
    potassium risk: avoid salt substitutes, which are made of potassium.
    kidney disease: avoid anti-inflammatory painkillers, which raise blood pressure and harm the kidneys.
    pregnancy: call your midwife or doctor the same day about a reading of 140/90 or more.
- title: Low blood pressure
  about: [hypotension, low blood pressure, orthostatic hypotension]
  source: {title: "MedlinePlus: Low Blood Pressure", url: "https://medlineplus.gov/lowbloodpressure.html"}
  what: Low blood pressure, under about 90/60 mmHg, matters only if it causes dizziness, blurred sight or fainting.
  causes: Low blood pressure often comes from dehydration, medicines, long bed rest, or heart or nerve problems.
  care: Stand up in stages, avoid long hot showers and alcohol, and have your medicines reviewed.
  help: Get emergency help for fainting with chest pain, confusion or cold, clammy skin.
- title: High cholesterol
  about: [hyperlipidemia, high cholesterol, cholesterol, hypercholesterolemia, dyslipidemia, triglycerides, hypertriglyceridemia]
  source: {title: "MedlinePlus: Cholesterol", url: "https://medlineplus.gov/cholesterol.html"}
  what: High LDL cholesterol builds up in the arteries and raises the risk of heart attack and stroke, without causing symptoms.
  causes: Cholesterol is raised by genes, saturated fat, extra weight, inactivity and an underactive thyroid.
  care: To lower cholesterol, eat less saturated fat and more fibre, keep active, and take any prescribed medicine every day.
  treatment: Statins are the usual medicine for high cholesterol, and ezetimibe can be added.
  diet: Swap butter and other saturated fats for olive oil, and eat more [oats | beans | vegetables | unsalted nuts | oily fish]. Less sugar and alcohol lowers triglycerides.
  activity: Aim for 150 minutes of moderate activity a week.
  monitoring: Cholesterol is usually rechecked one to three months after a change of treatment, then yearly.
  help: Chest pain, or sudden weakness or slurred speech, is an emergency.
- title: Coronary artery disease
  about: [coronary artery disease, angina, ischemic heart disease, atherosclerosis, stent]
  called: [heart disease]
  source: {title: "MedlinePlus: Coronary Artery Disease", url: "https://medlineplus.gov/coronaryarterydisease.html"}
  what: In coronary artery disease, fatty deposits narrow the heart's arteries, which can cause chest tightness on effort (angina) or a heart attack.
  causes: Smoking, high cholesterol, high blood pressure, diabetes and family history are the main causes of coronary disease.
  care: Do not smoke, take your heart medicines every day, and carry any angina spray or tablets you are prescribed.
  treatment: Treatment usually includes a statin and an antiplatelet medicine, and sometimes a stent or bypass surgery.
  diet: Eat mostly vegetables, high-fibre foods and unsaturated oils, with little salt.
  activity: Warm up slowly and walk most days, at a pace that brings no chest discomfort.
  monitoring: Note any chest discomfort, and whether it comes with less effort than before.
  help: Chest pain at rest, or lasting more than five minutes, is an emergency.
- title: Heart attack
  about: [myocardial infarction, heart attack]
  source: {title: "MedlinePlus: Heart Attack", url: "https://medlineplus.gov/heartattack.html"}
  what: A heart attack happens when a blocked artery cuts off blood to part of the heart.
  signs: Signs of a heart attack are chest pressure, pain spreading to the arm, jaw or back, breathlessness, sweating and nausea; in women and people with diabetes they can be subtle.
  care: After a heart attack, cardiac rehabilitation, not smoking and taking every prescribed medicine cut the risk of another.
  activity: Build up walking gradually, as your rehabilitation team advises.
  help: Call an ambulance at once for signs of a heart attack, and do not drive yourself.
- title: Heart failure
  about: [heart failure, congestive heart failure]
  called: [cardiomyopathy]
  source: {title: "MedlinePlus: Heart Failure", url: "https://medlineplus.gov/heartfailure.html"}
  what: In heart failure the heart does not pump or fill well enough, so fluid builds up.
  signs: Heart failure causes breathlessness, above all when lying flat, swollen ankles and tiredness.
  causes: Heart failure usually follows a heart attack, high blood pressure, valve disease or disease of the heart muscle.
  care: Take your heart failure medicines every day, limit salt, and avoid anti-inflammatory painkillers, which make the body hold fluid.
  diet: Keep salt low, and keep to any fluid limit your team has set.
  activity: Take a gentle walk most days, at a pace where you can talk.
  monitoring: Weigh yourself every morning, after the toilet and before breakfast.
  help: Call your team if you gain over 1 kg (2 to 3 lb) in a day or 2 kg (5 lb) in a week. Breathlessness at rest or chest pain is an emergency.
- title: Atrial fibrillation
  about: [atrial fibrillation, atrial flutter, irregular heartbeat]
  called: [arrhythmia]
  source: {title: "MedlinePlus: Atrial Fibrillation", url: "https://medlineplus.gov/atrialfibrillation.html"}
  what: Atrial fibrillation is an irregular, often fast heartbeat that lets clots form in the heart and so raises the risk of stroke.
  signs: Atrial fibrillation can cause palpitations, breathlessness, tiredness or no symptoms at all.
  care: Take any prescribed blood thinner without gaps, and keep alcohol low.
  treatment: Treatment slows the heart or restores its rhythm, and most people also need an anticoagulant to prevent a stroke.
  diet: Keep alcohol and energy drinks to a minimum.
  activity: Take moderate exercise, such as walking, on most days.
  monitoring: Check your resting pulse regularly, and report one that stays over 110 or under 50.
  help: A drooping face, a weak arm, slurred speech, chest pain or fainting is an emergency.
- title: Stroke and TIA
  about: [stroke, transient ischemic attack, mini stroke]
  source: {title: "MedlinePlus: Stroke", url: "https://medlineplus.gov/stroke.html"}
  what: A stroke is brain damage from a blocked or burst blood vessel; a transient ischaemic attack (TIA) is a brief blockage that warns of one.
  signs: Signs of a stroke are a sudden drooping face, a weak arm or leg, slurred speech, loss of sight or loss of balance.
  care: To prevent a stroke, keep blood pressure down, do not smoke, and take any prescribed statin or blood thinner daily.
  diet: Keep salt and alcohol low.
  activity: Keep up your rehabilitation exercises, and walk daily if you can.
  monitoring: Check your blood pressure regularly.
  help: Call an ambulance at once for signs of a stroke, even if they pass.
- title: Blood clots
  about: [deep vein thrombosis, pulmonary embolism, blood clot, venous thromboembolism]
  source: {title: "MedlinePlus: Deep Vein Thrombosis", url: "https://medlineplus.gov/deepveinthrombosis.html"}
  what: A deep vein thrombosis is a clot in a deep vein, usually of the leg; if it travels to the lungs it is a pulmonary embolism.
  signs: A clot in the leg causes pain, swelling and warmth, usually on one side.
  causes: Clots are more likely after surgery, long immobility, cancer, pregnancy or oestrogen.
  care: Take any prescribed anticoagulant without gaps, and avoid sitting still for hours.
  treatment: Clots are treated with an anticoagulant for at least three months.
  activity: Walk every day, and move your legs each hour when seated.
  help: A painful swollen leg needs same-day care, and sudden breathlessness, chest pain or coughing blood is an emergency.
- title: Peripheral artery disease
  about: [peripheral artery disease, claudication, poor circulation]
  source: {title: "MedlinePlus: Peripheral Arterial Disease", url: "https://medlineplus.gov/peripheralarterialdisease.html"}
  what: In peripheral artery disease, narrowed leg arteries cause calf pain on walking that eases with rest.
  care: Stopping smoking matters most, with control of cholesterol, blood pressure and blood sugar.
  activity: Walk until the ache is moderate, rest, and go on, for 30 minutes at least three times a week.
  monitoring: Look at your feet every day for sores.
  help: A suddenly cold, pale or numb leg is an emergency, and a sore that does not heal needs prompt care.
- title: Heart valve disease
  about: [aortic stenosis, mitral regurgitation, heart valve disease, heart murmur, mechanical heart valve]
  source: {title: "MedlinePlus: Heart Valve Diseases", url: "https://medlineplus.gov/heartvalvediseases.html"}
  what: In valve disease, a heart valve is narrowed or leaks, so the heart works harder.
  care: Look after your teeth, and tell your dentist if you have a replaced valve, as you may need antibiotics before treatment.
  activity: Ask your cardiologist what level of exercise suits your valve.
  monitoring: Keep your appointments for heart scans.
  help: Report new breathlessness or unexplained fever promptly; fainting or chest pain is an emergency.
- title: Varicose veins
  about: [varicose veins, venous insufficiency]
  source: {title: "MedlinePlus: Varicose Veins", url: "https://medlineplus.gov/varicoseveins.html"}
  what: Varicose veins are swollen leg veins with leaky valves, which can ache or itch.
  care: Raise your legs when resting, avoid long standing, and ask whether compression stockings suit you.
  activity: Walk daily, as the calf muscles pump blood upward.
  help: See a doctor for skin changes or an ulcer, and urgently for bleeding or a hot, swollen leg.
- title: Type 2 diabetes
  about: [type 2 diabetes, diabetes, diabetic, blood sugar, high blood sugar, hyperglycemia]
  source: {title: "MedlinePlus: Diabetes Type 2", url: "https://medlineplus.gov/diabetestype2.html"}
  what: In type 2 diabetes the body does not respond well to insulin, so blood sugar runs high and over years can harm the eyes, kidneys, nerves and heart.
  signs: High blood sugar can cause thirst, frequent urination, tiredness, blurred sight and slow healing, or no symptoms at all.
  causes: Type 2 diabetes is more likely with extra weight, inactivity, age and a family history.
  care: To keep blood sugar down, avoid sugary drinks, keep starchy portions modest, walk after meals and take your medicines as prescribed.
  treatment: Type 2 diabetes is treated with diet, activity and medicines such as metformin, SGLT2 inhibitors, GLP-1 agonists or insulin.
  diet: Fill half the plate with non-starchy vegetables, a quarter with protein and a quarter with high-fibre starch. Choose water in place of juice and sugary drinks.
  activity: Walk for 10 to 15 minutes after meals, and aim for 150 minutes of activity a week.
  monitoring: Check your feet daily, and your blood sugar as often as your team advises. Common targets are 80 to 130 mg/dL (4.4 to 7.2 mmol/L) before meals and an HbA1c under 7% (53 mmol/mol), but yours may differ.
  tests: Diabetes is diagnosed by an HbA1c of 6.5% (48 mmol/mol) or more, or a fasting glucose of 126 mg/dL (7.0 mmol/L) or more, usually on two tests.
  course: Type 2 diabetes comes on over years and is usually lifelong, though weight loss can put it into remission; type 1 can appear within weeks.
  help: Get same-day advice for a foot wound or sugar that stays over 300 mg/dL (16.7 mmol/L), and emergency help for vomiting with drowsiness or deep breathing.
- title: Type 1 diabetes
  about: [type 1 diabetes, diabetic ketoacidosis]
  source: {title: "MedlinePlus: Diabetes Type 1", url: "https://medlineplus.gov/diabetestype1.html"}
  what: In type 1 diabetes the immune system destroys the cells that make insulin, so insulin is needed every day for life.
  signs: Untreated type 1 diabetes causes thirst, frequent urination, weight loss and tiredness.
  care: Never stop insulin, even when ill, and always carry fast-acting sugar.
  diet: Count the carbohydrate in each meal and match your insulin to it, as your team has taught you.
  activity: Check your sugar before and after exercise, as lows can come hours later.
  monitoring: Check your sugar before meals, bed and driving, and test ketones when ill or running high.
  help: Vomiting, belly pain, deep breathing or high ketones is an emergency.
- title: Prediabetes
  about: [prediabetes, insulin resistance, metabolic syndrome, prevent diabetes]
  source: {title: "MedlinePlus: Prediabetes", url: "https://medlineplus.gov/prediabetes.html"}
  what: Prediabetes means blood sugar above normal but short of diabetes, with an HbA1c of 5.7 to 6.4%.
  care: Losing 5 to 7 percent of any extra weight and keeping active more than halves the risk of going on to diabetes.
  diet: Cut out sugary drinks, and choose high-fibre foods over white bread and sweets.
  activity: Aim for 150 minutes of brisk walking a week.
  monitoring: Have your HbA1c checked every year.
  help: See a doctor for unusual thirst, frequent urination or weight loss.
- title: Low blood sugar
  about: [hypoglycemia, low blood sugar, hypo, blood sugar is low, sugar drops]
  source: {title: "MedlinePlus: Hypoglycemia", url: "https://medlineplus.gov/hypoglycemia.html"}
  what: Low blood sugar (hypoglycaemia) is a level under 70 mg/dL (3.9 mmol/L).
  signs: Low blood sugar causes shaking, sweating, hunger, a fast heartbeat and confusion.
  causes: Lows usually come from insulin or a sulfonylurea, with a missed meal, exercise or alcohol.
  care: Treat a low with 15 grams of fast sugar, such as four glucose tablets or half a glass of regular soda, then recheck in 15 minutes and repeat if needed. Do not drive until you have recovered.
  help: If someone is too drowsy to swallow, give nothing by mouth, use glucagon if there is any, and call an ambulance.
- title: Gestational diabetes
  about: [gestational diabetes]
  source: {title: "MedlinePlus: Diabetes and Pregnancy", url: "https://medlineplus.gov/diabetesandpregnancy.html"}
  what: Gestational diabetes is high blood sugar that starts in pregnancy and usually ends after the birth.
  diet: Eat regular meals with modest portions of high-fibre starch, and avoid juice and sugary drinks.
  activity: Take a short walk after meals.
  monitoring: Check your sugar as your team advises, and have a diabetes test 4 to 12 weeks after the birth.
  help: Call your maternity team at once if the baby moves less.
- title: Obesity
  about: [obesity, overweight, obese]
  source: {title: "MedlinePlus: Obesity", url: "https://medlineplus.gov/obesity.html"}
  what: Obesity, a body mass index of 30 or more, raises the risk of diabetes, heart disease, sleep apnoea and joint pain.
  care: Losing 5 to 10 percent of your weight brings real gains in health.
  treatment: If diet and activity are not enough, a doctor can discuss weight-loss medicines or surgery.
  diet: Keep portions smaller, fill up on vegetables and avoid sugary drinks.
  activity: Start with a short daily walk or swim, and build up.
  monitoring: Weigh yourself once a week, at the same time of day.
  help: See a doctor about loud snoring with daytime sleepiness.
- title: Underactive thyroid
  about: [hypothyroidism, underactive thyroid, hashimoto's thyroiditis]
  called: [low thyroid, my thyroid]
  source: {title: "MedlinePlus: Hypothyroidism", url: "https://medlineplus.gov/hypothyroidism.html"}
  what: In hypothyroidism the thyroid makes too little hormone, which slows the body down.
  signs: An underactive thyroid causes tiredness, weight gain, feeling cold, constipation and dry skin.
  causes: The usual cause of an underactive thyroid is Hashimoto's disease, in which the immune system attacks the gland.
  treatment: An underactive thyroid is treated with daily levothyroxine, usually for life.
  care: Take your thyroid tablet at the same time each day, on an empty stomach.
  diet: No special diet is needed for the thyroid, but avoid kelp and high-dose iodine.
  monitoring: TSH is checked 6 to 8 weeks after a change of dose, then yearly.
  tests: An underactive thyroid is found by blood tests that show a high TSH and a low free T4.
  help: Tell your doctor at once if you become pregnant, or get palpitations.
- title: Overactive thyroid
  about: [hyperthyroidism, overactive thyroid, graves disease]
  source: {title: "MedlinePlus: Hyperthyroidism", url: "https://medlineplus.gov/hyperthyroidism.html"}
  what: In hyperthyroidism the thyroid makes too much hormone, most often because of Graves' disease.
  signs: An overactive thyroid causes weight loss, a fast heartbeat, tremor, sweating and anxiety.
  treatment: An overactive thyroid is treated with antithyroid tablets, radioactive iodine or surgery.
  diet: Avoid kelp and iodine supplements, and go easy on caffeine.
  monitoring: Keep your appointments for thyroid blood tests.
  help: A fever or sore throat on antithyroid tablets needs a blood count the same day.
- title: Chronic kidney disease
  about: [chronic kidney disease, end-stage kidney disease]
  called: [kidney disease, kidney failure, my kidneys, kidney health, renal diet, dialysis]
  source: {title: "MedlinePlus: Chronic Kidney Disease", url: "https://medlineplus.gov/chronickidneydisease.html"}
  what: In chronic kidney disease the kidneys filter the blood less well, for three months or more. It is staged by eGFR, with stage 3 at 30 to 59, stage 4 at 15 to 29 and stage 5 under 15.
  signs: Kidney disease has no symptoms early on; later it causes swelling, tiredness, itching and nausea.
  causes: Diabetes and high blood pressure are the main causes of kidney disease.
  care: To protect your kidneys, keep blood pressure and blood sugar at their targets, eat less salt and do not smoke. Avoid anti-inflammatory painkillers such as ibuprofen and naproxen.
  diet: Keep salt low and protein portions moderate, and avoid cola and processed foods with phosphate additives. Limit potassium if your blood tests or your kidney team call for it.
  activity: Walk or cycle for about 30 minutes on most days.
  monitoring: Check your blood pressure at home, and have eGFR, potassium and urine albumin tested at least yearly.
  help: Get same-day care for much less urine, new swelling, breathlessness, or vomiting or diarrhoea that stops you drinking.
- title: Kidney stones
  about: [kidney stones, nephrolithiasis]
  source: {title: "MedlinePlus: Kidney Stones", url: "https://medlineplus.gov/kidneystones.html"}
  what: Kidney stones are crystals that form in concentrated urine; most small ones pass by themselves within weeks.
  signs: A kidney stone causes waves of severe pain in the side or groin, often with nausea or blood in the urine.
  care: Drink plenty of water, enough to keep urine pale, to prevent kidney stones.
  diet: Eat less salt and animal protein, keep a normal calcium intake, and for oxalate stones limit spinach, rhubarb and almonds.
  course: Most small kidney stones pass within four to six weeks; larger ones may need a procedure.
  causes: Kidney stones form when urine is concentrated; too little fluid, a salty diet and family history make them more likely.
  help: Get emergency care for stone pain with fever, vomiting or being unable to pass urine.
- title: High potassium
  about: [hyperkalemia, high potassium, high in potassium, low potassium diet, low potassium foods, low in potassium, lower my potassium]
  source: {title: "MedlinePlus: Potassium", url: "https://medlineplus.gov/potassium.html"}
  what: High potassium (hyperkalaemia), above about 5.0 to 5.5 mmol/L, often causes no symptoms but can upset the heart's rhythm.
  causes: High potassium usually comes from kidney disease or medicines such as ACE inhibitors and spironolactone.
  diet: To lower potassium, avoid salt substitutes and limit bananas, oranges, potatoes, tomatoes, spinach, avocado and dried fruit. Lower-potassium choices include [apples | berries | grapes | cauliflower | peppers | rice].
  help: A level of 6.0 or more, marked weakness or palpitations needs emergency care.
- title: Gout
  about: [gout, hyperuricemia]
  source: {title: "MedlinePlus: Gout", url: "https://medlineplus.gov/gout.html"}
  what: Gout is sudden, severe pain and swelling in a joint, often the big toe, caused by uric acid crystals.
  care: In a gout attack, rest and raise the joint, use a wrapped ice pack, and ask for treatment early. Keep taking allopurinol if you are already on it.
  prevention: To prevent gout attacks, take any uric acid medicine every day, avoid dehydration and lose any extra weight slowly.
  treatment: Attacks are treated with an anti-inflammatory, colchicine or a steroid, chosen to suit your kidneys and other medicines.
  diet: Limit beer, spirits, sugary drinks, red meat, offal and shellfish.
  activity: Keep active between attacks, and rest the joint during one.
  monitoring: The usual uric acid target on treatment is under 6 mg/dL (360 µmol/L).
  help: A hot, swollen joint with fever needs same-day care, as it may be infected.
- title: Anaemia
  about: [anemia, iron deficiency anemia, iron deficiency, low iron, iron rich, foods with iron]
  source: {title: "MedlinePlus: Anemia", url: "https://medlineplus.gov/anemia.html"}
  what: Anaemia means too little haemoglobin to carry oxygen, most often from a lack of iron.
  signs: Anaemia causes tiredness, pale skin, breathlessness on effort and palpitations.
  causes: Anaemia can come from heavy periods, bleeding in the gut, pregnancy, poor absorption, low vitamin B12 or kidney disease, so the cause should be found.
  treatment: Iron deficiency is treated with iron tablets, continued for about three months after the blood count recovers.
  diet: Iron comes from [lean red meat | lentils | beans | tofu | fortified cereals | eggs]. Have tea and coffee between meals, as they block iron.
  monitoring: The blood count is usually repeated within a month of starting treatment.
  help: Get urgent care for chest pain, fainting, breathlessness at rest or black, tarry stools.
- title: Vitamin B12 deficiency
  about: [vitamin b12 deficiency, pernicious anemia, low b12]
  source: {title: "MedlinePlus: B Vitamins", url: "https://medlineplus.gov/bvitamins.html"}
  what: A lack of vitamin B12 causes anaemia and can damage nerves.
  signs: Low B12 causes tiredness, pins and needles, a sore tongue and memory problems.
  causes: Low B12 comes from pernicious anaemia, a vegan diet, stomach surgery, or long use of metformin or acid blockers.
  treatment: Low B12 is treated with injections or high-dose tablets.
  diet: B12 is found in [meat | fish | eggs | milk | fortified cereals].
  help: See a doctor soon about numbness or poor balance.
- title: Vitamin D deficiency
  about: [vitamin d deficiency, low vitamin d]
  source: {title: "MedlinePlus: Vitamin D Deficiency", url: "https://medlineplus.gov/vitaminddeficiency.html"}
  what: A lack of vitamin D, usually from little sunlight, can weaken bones and muscles.
  treatment: Low vitamin D is treated with a course of supplements, then a smaller daily dose.
  diet: Vitamin D is found in [oily fish | eggs | fortified cereals | fortified plant drinks].
  help: See a doctor about bone pain or muscle weakness.
- title: Sickle cell disease
  about: [sickle cell disease, sickle cell anemia]
  source: {title: "MedlinePlus: Sickle Cell Disease", url: "https://medlineplus.gov/sicklecelldisease.html"}
  what: Sickle cell disease is an inherited disorder in which red cells stiffen and block blood vessels, causing pain and anaemia.
  care: Keep warm, avoid dehydration, and keep vaccines and preventive medicines up to date.
  activity: Exercise moderately, with rests, and avoid exhaustion and cold water.
  help: Fever, chest pain, breathlessness, weakness or pain you cannot control is an emergency.
- title: Polycystic ovary syndrome
  about: [polycystic ovary syndrome, pcos]
  source: {title: "MedlinePlus: Polycystic Ovary Syndrome", url: "https://medlineplus.gov/polycysticovarysyndrome.html"}
  what: Polycystic ovary syndrome is a hormone imbalance that causes irregular periods, acne, extra hair growth and sometimes trouble conceiving.
  causes: Its cause is not known, but it runs in families and is linked to resistance to insulin.
  treatment: It can be treated with hormonal contraception, metformin or medicines that bring on ovulation.
  diet: Choose high-fibre foods over sugary ones.
  activity: Regular exercise improves the body's response to insulin.
  monitoring: Have blood sugar, cholesterol and blood pressure checked every one to three years.
  help: See a doctor if you go more than three months without a period.
- title: Pregnancy
  about: [pregnancy, pregnant]
  broad: true
  source: {title: "MedlinePlus: Pregnancy", url: "https://medlineplus.gov/pregnancy.html"}
  care: In pregnancy, take folic acid and vitamin D as advised, avoid alcohol and smoking, and check every medicine with a pharmacist.
  diet: In pregnancy, avoid raw or undercooked meat, fish and eggs, unpasteurised milk and soft cheese, liver, and high-mercury fish such as swordfish. Keep caffeine under 200 mg a day.
  activity: Walk or swim for about 30 minutes on most days, and avoid contact sports, falls and overheating.
  monitoring: Go to every antenatal visit, and in later pregnancy notice the baby's movements each day.
  help: Call your maternity team at once for bleeding, leaking fluid, severe headache, changes in sight, belly pain or fewer movements.
- title: Pre-eclampsia
  about: [preeclampsia, pre-eclampsia]
  source: {title: "MedlinePlus: High Blood Pressure in Pregnancy", url: "https://medlineplus.gov/highbloodpressureinpregnancy.html"}
  what: Pre-eclampsia is high blood pressure with strain on the organs, after 20 weeks of pregnancy or soon after birth.
  signs: Signs of pre-eclampsia are a severe headache, changes in sight, pain under the ribs and sudden swelling of the face or hands.
  help: Any of these signs needs emergency assessment.
- title: Menopause
  about: [menopause, perimenopause, hot flashes, hot flushes]
  source: {title: "MedlinePlus: Menopause", url: "https://medlineplus.gov/menopause.html"}
  what: Menopause is the end of periods, usually between 45 and 55.
  signs: Menopause often brings hot flushes, night sweats, poor sleep, mood changes and vaginal dryness.
  care: For hot flushes, dress in layers, keep the bedroom cool and cut down on alcohol, caffeine and spicy food.
  treatment: Hormone therapy works best for symptoms but does not suit everyone, such as after breast cancer or a clot; a doctor can offer other medicines.
  activity: Do weight-bearing and strength exercise to protect your bones.
  help: Any bleeding a year or more after your last period needs to be checked.
