# What can change the advice that suits a person, most pressing first. Model-compiled, not reviewed by a clinician.
#   when            any of these, written as in the safety rules
#   follows         or any of these words in a fact about diet
#   withhold        advice that recommends any of these words is left out
#   diet, activity  follow "Because you ...," wherever an answer gives such advice
#   plan            a task for the weekly plan
- name: child
  when: [age < 16]
  withhold: [mg, aspirin, adults, loperamide, pseudoephedrine, melatonin, omeprazole, famotidine, diclofenac, nuts, popcorn, calories]
- name: pregnancy
  when: [pregnancy]
  withhold: [ibuprofen, diclofenac, pseudoephedrine, melatonin, varenicline, loperamide, minoxidil, losing, cycling, peppermint oil]
  diet: avoid raw or undercooked meat, fish and eggs, unpasteurised dairy, liver and high-mercury fish.
  activity: avoid contact sports, the risk of a fall, overheating and lying flat on your back for long.
- name: food allergy
  when: [allergy food]
  diet: read labels, and ask about ingredients in food that others make.
- name: nut allergy
  when: [allergy peanut, allergy tree nut]
  withhold: [nut, peanut, almond, walnut, cashew]
- name: sesame allergy
  when: [allergy sesame]
  withhold: [sesame, hummus, tahini]
- name: egg allergy
  when: [allergy egg]
  withhold: [egg, omelette]
- name: fish allergy
  when: [allergy fish]
  withhold: [fish, salmon, sardine, tuna]
- name: soy allergy
  when: [allergy soy]
  withhold: [soy, soya, tofu]
- name: no dairy
  when: [allergy milk, lactose intolerance]
  follows: [dairy-free, dairy free, lactose-free]
  withhold: [milk, yoghurt, yogurt, cheese, porridge, dairy]
- name: no gluten
  when: [celiac disease, allergy wheat, allergy gluten]
  follows: [gluten-free, gluten free]
  withhold: [wheat, barley, rye, bread, toast, pasta, wrap, cracker, porridge, oats, cereal, wholegrain]
  diet: choose gluten-free grains, such as rice, corn and quinoa.
- name: dialysis
  when: [end-stage kidney disease, dialysis]
  diet: follow your kidney dietitian's plan for protein, potassium, phosphate and fluid.
- name: potassium limit
  when: [hyperkalemia, chronic kidney disease stage 4, chronic kidney disease stage 5, end-stage kidney disease, potassium > 5.0, eGFR < 30]
  withhold: [banana, orange, potato, tomato, spinach, avocado, prune, kiwi, dried fruit, beans, lentil, chickpea, nuts, peanut butter, salt substitute, dark chocolate, plenty of vegetables and fruit]
  diet: go easy on high-potassium foods such as bananas, oranges, potatoes and tomatoes, and avoid salt substitutes.
- name: kidney disease
  when: [chronic kidney disease, eGFR < 45]
  withhold: [salt substitute, high-protein, ibuprofen, naproxen, diclofenac]
  diet: keep salt low and protein portions moderate.
- name: potassium risk
  when: [chronic kidney disease, hyperkalemia, ACE inhibitor, angiotensin receptor blocker, spironolactone, eplerenone]
  withhold: [salt substitute]
- name: fluid limit
  when: [heart failure, end-stage kidney disease, chronic kidney disease stage 4, chronic kidney disease stage 5, dialysis, hyponatremia]
  withhold: [plenty of water, plenty of fluids, glasses of fluid, lots of water]
- name: warfarin
  when: [warfarin]
  withhold: [spinach, kale, broccoli, cranberry, grapefruit]
  diet: keep your intake of leafy greens steady from week to week, as their vitamin K changes your INR.
- name: anticoagulant
  when: [anticoagulant]
- name: blood thinner
  when: [anticoagulant, clopidogrel, ticagrelor, prasugrel]
  withhold: [ibuprofen, naproxen, diclofenac]
  activity: avoid contact sports and anything with a high risk of falls.
  plan: Look out for unusual bruising, bleeding or black stools.
- name: heart failure
  when: [heart failure]
  diet: keep salt low, and keep to any fluid limit you have been given.
  activity: agree your level with your care team, and rest on days when you are more breathless or swollen.
- name: heart disease
  when: [ever coronary artery disease, ever myocardial infarction, ever angina, ever aortic stenosis, heart failure]
  activity: warm up slowly, and ask your doctor before anything strenuous.
- name: insulin
  when: [insulin]
- name: low sugar risk
  when: [insulin, sulfonylurea]
  activity: check your sugar before and after, and carry fast-acting sugar.
  plan: Carry fast-acting sugar, and check your level before driving.
- name: diabetes
  when: [diabetes, gestational diabetes, prediabetes]
  withhold: [prune]
  diet: keep starchy portions modest, and avoid juice and sugary drinks.
  activity: a walk after meals is a good way to lower your blood sugar.
- name: liver disease
  when: [cirrhosis, liver disease, hepatitis B, hepatitis C, fatty liver disease]
  withhold: [3000 mg]
- name: alcohol harm
  when: [ever alcohol use disorder, ever pancreatitis, disulfiram]
  withhold: [3000 mg]
- name: eating disorder
  when: [ever eating disorder, ever anorexia nervosa, ever bulimia]
  withhold: [losing, calories, weigh yourself]
- name: weak immunity
  when: [immunosuppressant, chemotherapy, methotrexate, neutropenia, leukemia, lymphoma]
  diet: avoid raw or undercooked meat, fish and eggs, and unpasteurised dairy.
- name: clot risk
  when: [ever deep vein thrombosis, ever pulmonary embolism, pregnancy, thrombophilia, hormone replacement therapy, combined contraceptive pill, tamoxifen]
- name: lung disease
  when: [asthma, chronic obstructive pulmonary disease]
  activity: warm up first, and keep your reliever inhaler with you.
- name: flu risk
  when: [diabetes, asthma, chronic obstructive pulmonary disease, heart failure, coronary artery disease, chronic kidney disease, pregnancy, immunosuppressant, chemotherapy, age >= 65]
- name: asthma
  when: [asthma]
- name: epilepsy
  when: [epilepsy]
  activity: never swim or climb alone.
- name: gout
  when: [ever gout]
  withhold: [sardine, red meat, shellfish]
  diet: limit red meat, shellfish, beer and sugary drinks.
- name: high blood pressure
  when: [hypertension]
  diet: keep salt under a teaspoon a day.
  activity: breathe steadily when you lift, and avoid straining.
- name: osteoporosis
  when: [osteoporosis]
  activity: include balance work, and avoid deep bending or twisting of the spine.
- name: arthritis
  when: [osteoarthritis, rheumatoid arthritis]
  activity: choose low-impact exercise when your joints are sore.
- name: neuropathy
  when: [peripheral neuropathy]
  activity: wear well-fitting shoes, and look at your feet afterwards.
- name: high cholesterol
  when: [hyperlipidemia]
  diet: go easy on butter and other saturated fat.
- name: reflux
  when: [gastroesophageal reflux disease]
  withhold: [peppermint oil]
  diet: keep meals small, and finish eating three hours before lying down.
- name: anaemia
  when: [anemia]
- name: atrial fibrillation
  when: [atrial fibrillation]
- name: sleep apnoea
  when: [obstructive sleep apnea]
- name: depression
  when: [depression]
- name: anxiety
  when: [anxiety]
- name: beta blocker
  when: [beta blocker]
  activity: judge your effort by your breathing, as your pulse will not rise as much.
- name: sedatives
  when: [opioid, benzodiazepine, zolpidem, zopiclone, eszopiclone, gabapentin, pregabalin]
- name: opioid
  when: [opioid]
- name: sick-day medicine
  when: [metformin, SGLT2 inhibitor, ACE inhibitor, angiotensin receptor blocker, diuretic, lithium]
- name: blood pressure medicine
  when: [ACE inhibitor, angiotensin receptor blocker, diuretic, beta blocker, calcium channel blocker, tamsulosin]
- name: water tablet
  when: [diuretic]
- name: ace inhibitor
  when: [ACE inhibitor]
- name: sglt2 inhibitor
  when: [SGLT2 inhibitor]
- name: anti-inflammatory
  when: [NSAID]
- name: bisphosphonate tablet
  when: [alendronate, risedronate, ibandronate]
- name: steroids
  when: [prednisone, prednisolone, dexamethasone]
- name: levothyroxine
  when: [levothyroxine]
- name: methotrexate
  when: [methotrexate]
- name: metformin
  when: [metformin]
- name: lithium
  when: [lithium]
- name: statin
  when: [statin]
- name: smoker
  when: [smoking]
  plan: Pick a date to stop smoking, or call a quitline.
- name: older adult
  when: [age >= 70]
  activity: add balance exercise, such as tai chi, on three days a week.
- name: vegan
  follows: [vegan]
  withhold: [meat, beef, pork, chicken, poultry, turkey, fish, salmon, sardine, tuna, egg, omelette, milk, yoghurt, yogurt, cheese, dairy, honey]
- name: vegetarian
  follows: [vegetarian]
  withhold: [meat, beef, pork, chicken, poultry, turkey, fish, salmon, sardine, tuna]
- name: pescatarian
  follows: [pescatarian]
  withhold: [meat, beef, pork, chicken, poultry, turkey]
