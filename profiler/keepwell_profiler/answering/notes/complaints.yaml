# Everyday complaints. Model-compiled, not reviewed by a clinician.
- title: Headache
  about: [headache, tension headache, head hurts, head ache, sore head]
  source: {title: "MedlinePlus: Headache", url: "https://medlineplus.gov/headache.html"}
  take: Paracetamol (acetaminophen) is the usual first choice for a headache; adults take 500 to 1,000 mg every 6 hours if needed, and no more than 3,000 mg a day without advice. Ibuprofen with food is another choice. Using painkillers on more than two or three days a week can itself cause headaches.
  care: A glass of water, something to eat and a rest away from screens often ease a headache.
  causes: Most headaches come from tension, poor sleep, missed meals, too little fluid, caffeine withdrawal or migraine.
  course: A tension headache usually passes in a few hours, though it can last several days.
  help: Get emergency help for a sudden severe headache, or one with weakness, confusion, a stiff neck or a head injury.
  personal: &paracetamol
    liver disease: ask your doctor for your own paracetamol (acetaminophen) limit, which is often 2,000 mg a day.
    warfarin: tell your clinic if you need paracetamol (acetaminophen) for more than a few days, as it can raise your INR.
    child: ask a pharmacist for a medicine and dose to suit age and weight, and never use aspirin.
- title: Pain
  about: [pain, painkiller, pain relief, pain reliever, pain killer, aches]
  broad: true
  source: {title: "MedlinePlus: Pain Relievers", url: "https://medlineplus.gov/painrelievers.html"}
  take: Paracetamol (acetaminophen) is the usual first choice for mild pain; adults take 500 to 1,000 mg every 6 hours if needed, and no more than 3,000 mg a day without advice. Ibuprofen with food, for a few days, helps pain with swelling.
  care: A cold pack helps a new injury, and warmth helps stiff muscles.
  help: See a doctor if pain is severe, has no clear cause or lasts more than a week.
  personal: *paracetamol
- title: Colds
  about: [common cold, a cold, colds, head cold, my cold, this cold, cold symptoms, cold medicine, runny nose, sniffles, upper respiratory infection]
  source: {title: "MedlinePlus: Common Cold", url: "https://medlineplus.gov/commoncold.html"}
  care: A cold clears by itself in 7 to 10 days, and rest, warm drinks and a saline nose spray ease it. Honey in warm water soothes a cough or sore throat, but must not be given to a baby under one.
  take: Paracetamol (acetaminophen) eases aches and fever; many cold remedies already hold it, so do not double up. Pseudoephedrine can clear a blocked nose for a few days. Antibiotics do not help a cold.
  causes: Colds are caused by some 200 viruses, and are more likely with close contact, poor sleep, smoking or weak immunity.
  spread: Colds spread through droplets and hands, most of all in the first three days, so wash your hands and cover coughs.
  signs: A cold brings a runny or blocked nose, sneezing, a sore throat and a cough, and sometimes a mild fever; yellow or green mucus is usual and does not mean that antibiotics are needed.
  help: See a doctor if you are short of breath, have a fever for over three days, or are no better after 10 days.
  personal:
    lung disease: keep your reliever inhaler close and follow your action plan, as colds set off flare-ups.
    weak immunity: call your care team the same day if you get a fever.
    diabetes: check your sugar more often while you are ill.
    child: avoid over-the-counter cough and cold medicines unless a pharmacist advises one.
- title: Blocked nose
  about: [blocked nose, stuffy nose, nasal congestion, congestion, congested, stuffed up, postnasal drip, post nasal drip]
  source: {title: "MedlinePlus: Common Cold", url: "https://medlineplus.gov/commoncold.html"}
  care: A saline spray or rinse, made with sterile or boiled and cooled water, clears a blocked nose. Sleeping with your head raised also helps.
  take: Oxymetazoline nose spray works quickly, but more than three days of it makes the blockage come back. Fluticasone nose spray helps when allergy is the cause.
  help: See a doctor if it lasts over 10 days, or comes with a high fever or swelling around an eye.
- title: Cough
  about: [cough, coughing, phlegm, mucus, cough syrup]
  source: {title: "MedlinePlus: Cough", url: "https://medlineplus.gov/cough.html"}
  care: A cough after a cold usually clears within three weeks. Warm drinks with honey ease it about as well as cough medicines, but honey must not be given to a baby under one. Keep away from smoke.
  take: Guaifenesin may loosen phlegm. Dextromethorphan may quieten a dry cough.
  causes: A lasting cough is often due to asthma, reflux, mucus dripping from the nose, smoking or an ACE inhibitor.
  course: A cough from a cold or bronchitis usually clears within three weeks.
  help: See a doctor for a cough that lasts over three weeks, and urgently if you cough blood, have chest pain or are short of breath.
  personal:
    ace inhibitor: tell your prescriber about a lasting dry cough, which is a common side effect.
    lung disease: follow your action plan, as more coughing can mean a flare-up.
    heart failure: report a new cough at night, which can mean fluid on the lungs.
    child: avoid over-the-counter cough medicines unless a pharmacist advises one.
- title: Sore throat
  about: [sore throat, pharyngitis, throat hurts, tonsillitis, scratchy throat, hoarse, laryngitis]
  source: {title: "MedlinePlus: Sore Throat", url: "https://medlineplus.gov/sorethroat.html"}
  care: Most sore throats are viral and clear within a week. Warm or cold drinks help, and adults can gargle warm salty water or suck lozenges.
  take: Paracetamol (acetaminophen) at the dose on the pack eases the pain. Ibuprofen with food is another choice.
  causes: Most sore throats come from a virus; strep bacteria, allergy, dry air and acid reflux are other causes.
  course: Most sore throats get better within a week.
  help: See a doctor for a high fever, pus on the tonsils or no improvement in a week, and get emergency help if you cannot swallow or breathe easily.
  personal:
    weak immunity: call your care team the same day, as a sore throat can mean a low white cell count.
- title: Fever
  about: [fever, high temperature, feverish, a temperature, chills]
  source: {title: "MedlinePlus: Fever", url: "https://medlineplus.gov/fever.html"}
  what: A fever is a temperature of 38 °C (100.4 °F) or more, most often from an infection.
  care: With a fever, rest and wear light clothes. Drink plenty of fluids.
  take: Paracetamol (acetaminophen) at the dose on the pack eases the discomfort of a fever. Ibuprofen with food is another choice.
  causes: Fever is most often due to an infection, and sometimes to a vaccine, a medicine, heat or inflammation.
  help: See a doctor if a fever lasts over three days or reaches 39.4 °C (103 °F). Get urgent care for any fever in a baby under three months, or with a stiff neck, confusion, trouble breathing or a rash that does not fade when pressed.
  personal:
    weak immunity: call your care team at once about any fever, before taking anything to lower it.
    pregnancy: call your midwife or doctor the same day.
    child: ask a pharmacist for a medicine and dose to suit age and weight, and never use aspirin.
- title: Hay fever
  about: [hay fever, hayfever, allergic rhinitis, seasonal allergies, pollen, sneezing, allergies, dust mite, pet allergy]
  source: {title: "MedlinePlus: Hay Fever", url: "https://medlineplus.gov/hayfever.html"}
  take: For hay fever, a daily non-drowsy antihistamine such as [loratadine | cetirizine | fexofenadine] eases sneezing and itching. Fluticasone nose spray works best for a blocked nose, and takes several days to reach its full effect.
  care: On high-pollen days keep windows shut, wear sunglasses, and shower and change after being outside. A saline rinse clears pollen and dust from the nose.
  what: Hay fever is an allergy to pollen, dust mites or animals that causes sneezing, a runny or blocked nose and itchy eyes.
  signs: Hay fever causes sneezing, an itchy, runny or blocked nose, itchy eyes, and mucus in the throat that can bring a cough; it does not cause fever.
  help: See a doctor if you wheeze, or if pharmacy treatment has not helped in a few weeks.
  personal:
    asthma: keep using your preventer inhaler, as hay fever can set off attacks.
    kidney disease: ask a pharmacist about the antihistamine dose, which may need to be lower.
- title: Heartburn
  about: [heartburn, heart burn, acid reflux, reflux, gastroesophageal reflux disease, gerd, indigestion, dyspepsia]
  source: {title: "MedlinePlus: GERD", url: "https://medlineplus.gov/gerd.html"}
  what: Heartburn is a burning feeling behind the breastbone, from stomach acid rising into the gullet; when it is frequent it is called reflux disease (GERD).
  care: To ease heartburn, eat smaller meals, finish three hours before lying down, and raise the head of the bed.
  take: A calcium carbonate antacid gives quick relief, taken two to four hours apart from other medicines. Famotidine lasts longer. Omeprazole for up to 14 days helps frequent heartburn.
  diet: Limit fatty or spicy food, coffee, chocolate, mint and alcohol if they set off your heartburn.
  activity: Wait two hours after a meal before hard exercise or bending.
  signs: Reflux can cause burning in the chest, a sour taste, belching, nausea, a sore throat, hoarseness or a cough.
  causes: Reflux is made more likely by large or fatty meals, alcohol, coffee, smoking, extra weight, pregnancy and a hiatus hernia.
  help: See a doctor if heartburn lasts three weeks, or with trouble swallowing, weight loss or black stools. Chest pain with sweating or breathlessness is an emergency.
  personal:
    anti-inflammatory: tell your prescriber, as it can cause heartburn and ulcers.
    bisphosphonate tablet: report new heartburn promptly, as it can inflame the gullet.
- title: Constipation
  about: [constipation, constipated, hard stools, can't poop, laxative]
  source: {title: "MedlinePlus: Constipation", url: "https://medlineplus.gov/constipation.html"}
  care: For constipation, add fibre gradually, walk every day and go to the toilet when you feel the urge. Drink plenty of water.
  take: Polyethylene glycol (macrogol) softens stools in one to three days. Senna works overnight, for short-term use.
  diet: Foods that help include [oats | pears | prunes | kiwi fruit | berries | beans].
  causes: Constipation usually comes from too little fibre, fluid or movement, or from medicines such as opioids and iron.
  help: See a doctor for blood in the stool, weight loss or a change that lasts three weeks, and urgently for severe pain or vomiting.
  personal:
    kidney disease: avoid laxatives and enemas that contain magnesium or phosphate.
    opioid: ask your prescriber for a regular laxative, as fibre alone seldom works.
- title: Diarrhoea
  about: [diarrhea, diarrhoea, loose stools, the runs, stomach bug, stomach flu, gastroenteritis, food poisoning, norovirus]
  source: {title: "MedlinePlus: Diarrhea", url: "https://medlineplus.gov/diarrhea.html"}
  what: Sudden diarrhoea is usually gastroenteritis, an infection of the gut that is often called stomach flu but has nothing to do with influenza.
  care: Diarrhoea usually settles in a few days, and the main thing is to replace fluid with frequent sips or an oral rehydration drink. Eat plain food when you feel able.
  take: Loperamide can slow diarrhoea in adults for a day or two, but not if there is blood or a fever.
  diet: Plain foods such as [rice | toast | bananas | soup] are easiest. Avoid alcohol, juice and fatty food until it settles.
  spread: Stomach bugs spread easily, so wash your hands with soap and stay home until 48 hours after the last symptom.
  signs: Gastroenteritis commonly causes watery diarrhoea, stomach cramps, nausea and vomiting, and sometimes fever and aches.
  course: With gastroenteritis, vomiting usually stops in one or two days and diarrhoea within a week.
  causes: Diarrhoea can come from a virus, food poisoning, medicines such as antibiotics or metformin, a food intolerance or a bowel disease.
  help: See a doctor for blood in the stool, a high fever, severe pain, very little urine, or diarrhoea for over two days in a child or a week in an adult.
  personal: &sick_day
    sick-day medicine: call your prescriber or pharmacist today if you cannot drink normally, as it may need a pause.
    insulin: do not stop it, and check your sugar and ketones more often.
    kidney disease: get advice early, as losing fluid can harm your kidneys quickly.
- title: Nausea and vomiting
  about: [nausea, nauseous, vomiting, throwing up, feel sick, queasy, upset stomach]
  source: {title: "MedlinePlus: Nausea and Vomiting", url: "https://medlineplus.gov/nauseaandvomiting.html"}
  care: For nausea, take small, frequent sips of a cold drink, get some fresh air and avoid strong smells. When you can, eat small amounts of plain food such as [rice | toast | crackers].
  causes: Nausea commonly comes from a stomach bug, migraine, motion, pregnancy or a new medicine.
  treatment: A doctor can prescribe one of several kinds of anti-sickness medicine, such as ondansetron, metoclopramide or promethazine, depending on the cause.
  help: Get same-day care if you cannot keep fluids down for a day, and emergency help for blood in the vomit, severe pain, chest pain or a severe headache.
  personal: *sick_day
- title: Morning sickness
  about: [morning sickness, pregnancy nausea, pregnancy sickness]
  source: {title: "MedlinePlus: Pregnancy", url: "https://medlineplus.gov/pregnancy.html"}
  care: For sickness in pregnancy, eat small, plain meals often, have something dry before getting up, and sip fluids through the day. It usually eases by 16 to 20 weeks.
  take: A doctor or midwife can advise on vitamin B6, with or without doxylamine.
  help: Get same-day care if you cannot keep fluids down for a day, pass very dark urine or are losing weight.
- title: Motion sickness
  about: [motion sickness, travel sickness, seasick, sea sickness, car sick, carsick]
  source: {title: "MedlinePlus: Motion Sickness", url: "https://medlineplus.gov/motionsickness.html"}
  care: For motion sickness, sit at the front of a car or the middle of a boat, look at the horizon and get fresh air. Avoid reading, heavy meals and alcohol.
  take: Meclizine an hour before travel can prevent it, but causes drowsiness.
- title: Wind and bloating
  about: [bloating, bloated, flatulence, gas, gassy, trapped wind, burping]
  source: {title: "MedlinePlus: Gas", url: "https://medlineplus.gov/gas.html"}
  care: For wind and bloating, eat slowly, take a walk after meals and cut down on fizzy drinks and chewing gum. A food diary can show triggers, which are often beans, onions, milk or sweeteners.
  take: Simethicone helps some people.
  causes: Bloating most often comes from swallowed air, gassy foods, constipation, a food intolerance or irritable bowel syndrome.
  help: See a doctor if bloating lasts three weeks, or comes with weight loss, blood in the stool or feeling full quickly.
- title: Stomach ache
  about: [abdominal pain, stomach ache, stomachache, stomach pain, tummy ache, belly pain, stomach cramps, stomach hurts]
  source: {title: "MedlinePlus: Abdominal Pain", url: "https://medlineplus.gov/abdominalpain.html"}
  care: For a mild stomach ache, rest, sip water, eat lightly and try a warm pad. Avoid alcohol and anti-inflammatory painkillers, which irritate the stomach.
  causes: Mild stomach ache is often due to wind, indigestion, constipation or a stomach bug, but only an examination can tell.
  help: Get urgent care for pain that is severe or sudden, or comes with fever, a hard belly, black stools, blood or pregnancy. See a doctor if it lasts more than a few days.
- title: Back pain
  about: [back pain, low back pain, backache, back ache, bad back, sore back, back hurts, lumbago]
  called: [lower back, my back]
  source: {title: "MedlinePlus: Back Pain", url: "https://medlineplus.gov/backpain.html"}
  care: Most back pain improves within a few weeks, and keeping gently active helps more than bed rest. A heat pack eases stiffness.
  take: Ibuprofen with food for a few days can ease back pain. Paracetamol (acetaminophen) at the dose on the pack helps some people.
  activity: Walking, swimming and exercises for the trunk muscles speed recovery and make back pain less likely to return.
  causes: Back pain is usually a strain of muscles or ligaments, and seldom needs a scan.
  help: Get emergency help for numbness around the groin, leg weakness or loss of bladder or bowel control. See a doctor for back pain with fever or weight loss, after a fall, or lasting over a month.
  personal: *paracetamol
- title: Neck and shoulder pain
  about: [neck pain, shoulder pain, sore neck, sore shoulder, neck hurts, shoulder hurts, frozen shoulder]
  source: {title: "MedlinePlus: Neck Injuries and Disorders", url: "https://medlineplus.gov/neckinjuriesanddisorders.html"}
  care: For a sore neck or shoulder, keep it moving gently, use a heat pack and avoid long spells in one position. Most strains ease in a few weeks.
  take: Paracetamol (acetaminophen) at the dose on the pack can ease the pain. Ibuprofen with food for a few days is another choice.
  help: Get emergency help if the pain comes with chest tightness, fever and headache, or arm weakness, or follows a serious injury.
  personal: *paracetamol
- title: Joint pain
  about: [joint pain, knee pain, hip pain, sore knee, knee hurts, knees hurt, achy joints, aching joints, sore joints, my knee, arthralgia]
  source: {title: "MedlinePlus: Joint Disorders", url: "https://medlineplus.gov/jointdisorders.html"}
  care: For a sore joint, ease off what hurts but keep it moving, and use a wrapped ice pack for 15 minutes at a time. Strengthening the muscles around it helps in the long run.
  take: Diclofenac gel rubbed on the joint eases pain, with fewer side effects than tablets. Paracetamol (acetaminophen) at the dose on the pack may also help.
  activity: Low-impact exercise, such as cycling or swimming, is easiest on sore joints.
  causes: Joint pain most often comes from injury, overuse or osteoarthritis, and sometimes from gout, infection or inflammatory arthritis.
  help: Get same-day care for a hot, swollen joint, a fever, or if you cannot bear weight.
  personal: *paracetamol
- title: Sprains and sore muscles
  about: [sprain, sprained, twisted ankle, pulled muscle, muscle strain, sore muscles, muscle pain, muscle ache, myalgia, tendinitis]
  source: {title: "MedlinePlus: Sprains and Strains", url: "https://medlineplus.gov/sprainsandstrains.html"}
  care: For a sprain or strain, rest it for a day or two, raise it, and use a wrapped ice pack for 15 minutes every few hours. Then start moving it gently; most feel much better in two weeks.
  take: Paracetamol (acetaminophen) at the dose on the pack eases the pain. Ibuprofen gel can help with swelling.
  course: Most sprains and muscle strains feel much better in two weeks, though a severe one can take months.
  help: Get same-day care if you cannot bear weight, or the limb is numb or out of shape.
  personal:
    statin: report muscle pain that has no clear cause, and do so urgently if your urine is dark.
    blood thinner: get a large or growing bruise checked.
- title: Leg cramps
  about: [leg cramps, muscle cramps, night cramps, cramp in my leg, charley horse, muscle spasm]
  source: {title: "MedlinePlus: Muscle Cramps", url: "https://medlineplus.gov/musclecramps.html"}
  care: To ease a calf cramp, straighten the leg, pull your toes towards you and rub the muscle. Stretching the calves before bed may prevent night cramps. Quinine is not advised, as it can have serious side effects.
  causes: Cramps can come from hard exercise, dehydration, pregnancy, low minerals, poor circulation or medicines such as diuretics.
  help: See a doctor if cramps keep waking you, and urgently if one leg is swollen, red or warm.
  personal:
    water tablet: ask for a blood test of your potassium and magnesium.
- title: Period pain
  about: [period pain, menstrual cramps, period cramps, painful periods, dysmenorrhea, pms, premenstrual syndrome]
  source: {title: "MedlinePlus: Period Pain", url: "https://medlineplus.gov/periodpain.html"}
  care: A heat pad, a warm bath and gentle exercise ease period pain.
  take: Ibuprofen with food, started as the pain begins, works best. Paracetamol (acetaminophen) at the dose on the pack can also help.
  causes: Period pain comes from the womb tightening; it can start a day or two before bleeding, and spread to the lower back and thighs.
  help: See a doctor if the pain stops you doing daily things, is getting worse, or comes with very heavy bleeding.
- title: Toothache
  about: [toothache, tooth pain, tooth hurts, tooth ache, dental abscess]
  source: {title: "MedlinePlus: Tooth Disorders", url: "https://medlineplus.gov/toothdisorders.html"}
  care: Toothache that lasts more than two days needs a dentist. Meanwhile rinse with warm salty water and avoid very hot, cold or sweet food.
  take: Paracetamol (acetaminophen) at the dose on the pack eases toothache. Ibuprofen with food is another choice.
  help: Get urgent care for fever, a swollen face, or trouble swallowing or breathing.
  personal: *paracetamol
- title: Earache
  about: [earache, ear pain, ear infection, otitis media, ear hurts]
  source: {title: "MedlinePlus: Ear Infections", url: "https://medlineplus.gov/earinfections.html"}
  care: Most ear infections clear in about three days without antibiotics. A warm cloth on the ear helps; do not put anything inside it.
  take: Paracetamol (acetaminophen) at the dose on the pack eases earache.
  causes: Earache most often comes from an infection behind the eardrum after a cold, an infected ear canal, wax, or a problem with the teeth or jaw.
  spread: An ear infection is not itself catching, though the cold behind it can be.
  help: See a doctor if earache lasts over three days, or with discharge, a high fever, hearing loss or swelling behind the ear.
  personal: *paracetamol
- title: Earwax
  about: [earwax, ear wax, blocked ear]
  source: {title: "MedlinePlus: Ear Disorders", url: "https://medlineplus.gov/eardisorders.html"}
  care: A few drops of olive oil twice a day for up to a week soften earwax so that it comes out by itself. Do not use cotton buds or ear candles, or any drops if the eardrum may have a hole.
  help: See a doctor for pain or discharge, and the same day for sudden hearing loss.
- title: Dizziness
  about: [dizziness, dizzy, lightheaded, light-headed, vertigo, room spinning]
  source: {title: "MedlinePlus: Dizziness and Vertigo", url: "https://medlineplus.gov/dizzinessandvertigo.html"}
  care: When dizzy, sit or lie down until it passes, then get up slowly. Do not drive or climb ladders while it lasts.
  causes: Dizziness often comes from a drop in blood pressure on standing, dehydration, low blood sugar, an inner ear problem or a medicine.
  help: Get emergency help for dizziness with chest pain, fainting, weakness, slurred speech or double vision. See a doctor if it keeps coming back.
  personal:
    blood pressure medicine: check your pressure sitting and standing, and tell your prescriber.
    low sugar risk: check your blood sugar straight away.
- title: Tiredness
  about: [fatigue, tired, tiredness, exhausted, no energy, more energy, low energy, worn out]
  source: {title: "MedlinePlus: Fatigue", url: "https://medlineplus.gov/fatigue.html"}
  care: For tiredness, keep regular sleep hours and meals, take a short walk each day, and cut down on alcohol and late caffeine.
  causes: Lasting tiredness can come from poor sleep, stress, low mood, anaemia, thyroid disease, diabetes, sleep apnoea or a medicine.
  help: See a doctor if it lasts over a month, or comes with weight loss, breathlessness or low mood.
  personal:
    kidney disease: ask for a blood count, as anaemia is common with it.
    levothyroxine: ask whether your TSH is due for a check.
    anaemia: ask whether your blood count and iron are due for a check.
    beta blocker: mention it to your prescriber, as tiredness is a common side effect.
- title: Itching and rashes
  about: [itching, itchy, itch, rash, dry skin, pruritus, contact dermatitis]
  source: {title: "MedlinePlus: Itching", url: "https://medlineplus.gov/itching.html"}
  care: For itchy or dry skin, use a fragrance-free moisturiser often, take short lukewarm showers and hold a cool cloth on it in place of scratching.
  take: Hydrocortisone 1% cream for up to a week calms a small itchy patch, but not on the face or broken skin.
  causes: Itching and rashes most often come from dry skin, eczema, an irritant or allergy, bites, an infection or a medicine.
  help: Get urgent care for a rash that blisters, does not fade when pressed, comes with fever or follows a new medicine. See a doctor if itching lasts over two weeks.
  personal:
    pregnancy: report itching promptly, above all on the palms or soles, as it can be a liver problem.
    kidney disease: mention lasting itching to your kidney team.
- title: Hives
  about: [hives, urticaria, welts]
  source: {title: "MedlinePlus: Hives", url: "https://medlineplus.gov/hives.html"}
  what: Hives are raised, itchy patches, set off by an allergy, an infection, heat or pressure, and each patch usually fades within a day.
  take: A non-drowsy antihistamine such as [cetirizine | loratadine] eases hives.
  care: A cool cloth and loose clothes soothe the itch.
  causes: Hives can be set off by an infection, a food, a medicine, a sting, heat, cold or stress, and often no cause is found.
  course: Each patch of hives usually fades within a day, and an outbreak within days to a few weeks.
  spread: Hives are not catching.
  help: Swelling of the lips, tongue or throat, or trouble breathing, is an emergency. See a doctor if hives follow a new medicine or last more than a few days.
- title: Insect bites
  about: [insect bite, mosquito bite, bug bite, bee sting, wasp sting, tick bite]
  source: {title: "MedlinePlus: Insect Bites and Stings", url: "https://medlineplus.gov/insectbitesandstings.html"}
  care: Wash a bite or sting and hold a cold pack on it for 10 minutes. Scrape a sting out sideways; pull a tick straight out with fine tweezers, close to the skin.
  take: Hydrocortisone 1% cream eases the itch. Cetirizine can help as well.
  help: Trouble breathing or swelling of the face is an emergency. See a doctor for spreading redness, fever or a ring-shaped rash.
- title: Cuts and bruises
  about: [a cut, small cut, cut my finger, graze, scrape, wound, bruise, bruising]
  source: {title: "MedlinePlus: Wounds and Injuries", url: "https://medlineplus.gov/woundsandinjuries.html"}
  care: Press on a cut with a clean cloth until the bleeding stops, rinse it under running water and cover it. For a bruise, use a wrapped ice pack for 15 minutes and raise the limb.
  help: Get urgent care if bleeding goes on after 10 minutes of pressure, or the wound is deep, dirty or a bite. See a doctor for spreading redness, pus or bruises with no cause.
  personal:
    blood thinner: press for longer, and report large or unexplained bruises.
    diabetes: have any wound on your foot seen within a day.
- title: Minor burns
  about: [a burn, minor burn, scald, burned my, burnt my]
  source: {title: "MedlinePlus: Burns", url: "https://medlineplus.gov/burns.html"}
  care: Cool a burn under cool running water for 20 minutes, take off rings, and cover it loosely with cling film or a clean dressing. Do not use ice or butter, or burst blisters.
  help: Get urgent care for a burn that is deep, larger than your palm, chemical or electrical, or on the face, hands or genitals.
- title: Nosebleeds
  about: [nosebleed, nose bleed, epistaxis, bloody nose]
  source: {title: "MedlinePlus: Nose Injuries and Disorders", url: "https://medlineplus.gov/noseinjuriesanddisorders.html"}
  care: For a nosebleed, sit, lean forward and pinch the soft part of the nose for 10 to 15 minutes without letting go. Afterwards avoid blowing your nose, hot drinks and heavy lifting for a day.
  help: Get emergency care if it lasts over 20 minutes, is heavy or follows a blow to the head.
  personal:
    blood thinner: get urgent care if 10 minutes of pressure does not stop it, and report repeated nosebleeds.
- title: Dry eyes
  about: [dry eye, dry eyes, gritty eyes]
  source: {title: "MedlinePlus: Eye Diseases", url: "https://medlineplus.gov/eyediseases.html"}
  care: For dry eyes, use lubricating drops (artificial tears), take screen breaks and hold a warm cloth on the lids for five minutes a day. Choose preservative-free drops if you need them more than four times a day.
  help: Get same-day care for a painful red eye or a change in sight.
- title: Dry mouth
  about: [dry mouth, xerostomia]
  source: {title: "MedlinePlus: Dry Mouth", url: "https://medlineplus.gov/drymouth.html"}
  care: For a dry mouth, take small sips of water, chew sugar-free gum and try a saliva substitute. Use fluoride toothpaste, as a dry mouth leads to decay.
  causes: A dry mouth is often caused by medicines, mouth breathing, dehydration or high blood sugar.
  help: See a doctor or dentist if it lasts for weeks or makes eating hard.
- title: Mouth ulcers
  about: [mouth ulcer, canker sore, mouth sore]
  source: {title: "MedlinePlus: Canker Sores", url: "https://medlineplus.gov/cankersores.html"}
  what: A mouth ulcer (canker sore) is a round, painful sore inside the mouth, unlike a cold sore, which blisters on the lip.
  care: Mouth ulcers heal by themselves in one to two weeks and are not catching. Rinse with warm salty water, use a soft toothbrush and avoid spicy or acidic food.
  help: See a doctor or dentist about an ulcer that lasts over three weeks.
  personal:
    methotrexate: call your prescriber before the next dose, as mouth ulcers can be a sign of too much.
- title: Swollen ankles
  about: [swollen ankles, ankle swelling, swollen feet, swollen legs, leg swelling, edema, oedema, fluid retention, ankles are swollen]
  source: {title: "MedlinePlus: Edema", url: "https://medlineplus.gov/edema.html"}
  care: For mildly swollen ankles, raise your legs when sitting, walk often and eat less salt.
  causes: Ankle swelling can come from long standing, vein problems, medicines such as amlodipine, or heart, kidney or liver disease.
  help: Get urgent care if one leg is swollen and painful, or you are short of breath. See a doctor about new or lasting swelling.
  personal:
    heart failure: weigh yourself and call your care team today, as swelling can mean fluid is building up.
    kidney disease: tell your kidney team about new swelling.
    pregnancy: get checked today if the swelling is sudden or comes with headache or changes in sight.
- title: Palpitations
  about: [palpitations, heart racing, racing heart, heart flutter, skipped beats]
  source: {title: "MedlinePlus: Arrhythmia", url: "https://medlineplus.gov/arrhythmia.html"}
  causes: Brief palpitations often come from caffeine, alcohol, stress, poor sleep or decongestants, and sometimes from thyroid disease, anaemia or a heart rhythm problem.
  care: Sit down, breathe slowly, and note your pulse and how long it lasts.
  help: Palpitations with chest pain, breathlessness or faintness are an emergency. See a doctor if they keep coming back or you have heart disease.
- title: Snoring
  about: [snoring, snore]
  source: {title: "MedlinePlus: Snoring", url: "https://medlineplus.gov/snoring.html"}
  care: To snore less, sleep on your side, avoid alcohol and sedatives in the evening, and treat a blocked nose. Losing any extra weight often helps.
  help: See a doctor if you gasp or stop breathing in your sleep, or are sleepy by day, as that can be sleep apnoea.
- title: Hair loss
  about: [hair loss, losing hair, alopecia, thinning hair, hair falling out, baldness]
  source: {title: "MedlinePlus: Hair Loss", url: "https://medlineplus.gov/hairloss.html"}
  causes: Hair loss is most often inherited, but it can follow illness, childbirth, stress, low iron, thyroid disease or a medicine. Shedding after an illness usually grows back within months.
  take: Minoxidil on the scalp slows inherited hair loss, takes three to six months to show, and works only while you use it.
  help: See a doctor if the loss is sudden or patchy, or the scalp is sore.
- title: Dehydration
  about: [dehydration, dehydrated]
  source: {title: "MedlinePlus: Dehydration", url: "https://medlineplus.gov/dehydration.html"}
  signs: Signs of dehydration are thirst, a dry mouth, dark or scanty urine, tiredness and dizziness on standing.
  care: Take frequent sips of water, or of an oral rehydration drink after vomiting or diarrhoea.
  help: Get urgent care for confusion, fainting, a racing pulse or no urine for eight hours.
  personal: *sick_day
- title: Heel pain
  about: [heel pain, plantar fasciitis, foot pain, sore feet]
  source: {title: "MedlinePlus: Heel Injuries and Disorders", url: "https://medlineplus.gov/heelinjuriesanddisorders.html"}
  care: For heel pain, wear cushioned, supportive shoes, stretch the calf and sole every day, and use a wrapped ice pack for 15 minutes. It usually improves over several months.
  help: See a doctor if it is no better in a few weeks, or with numbness, swelling or a wound.
  personal:
    diabetes: have any new foot problem checked promptly.
- title: Memory lapses
  about: [memory, forgetful, forgetfulness, brain fog, memory loss]
  source: {title: "MedlinePlus: Memory", url: "https://medlineplus.gov/memory.html"}
  causes: Mild forgetfulness can come from age, poor sleep, stress, low mood, alcohol, medicines, low vitamin B12 or thyroid disease.
  care: Exercise, sleep, company, treating hearing loss and keeping blood pressure down all help to protect memory.
  help: See a doctor if memory problems affect daily life. Sudden confusion is an emergency.
- title: Warts
  about: [wart, verruca]
  source: {title: "MedlinePlus: Warts", url: "https://medlineplus.gov/warts.html"}
  what: Warts are harmless growths caused by a virus, and most go by themselves within two years.
  take: Salicylic acid, used daily for up to 12 weeks, clears many warts, but is not for the face or genitals.
  spread: Warts spread by skin contact and damp surfaces, though not easily.
  course: Most warts go on their own, but it can take two years or more.
  help: See a doctor if a growth bleeds or changes, or if you have diabetes and it is on your foot.
- title: Styes
  about: [stye, blepharitis]
  source: {title: "MedlinePlus: Eyelid Disorders", url: "https://medlineplus.gov/eyeliddisorders.html"}
  what: A stye is a small, painful lump on the eyelid, which usually clears in a week or two.
  care: Hold a warm cloth on the lid for 10 minutes, three or four times a day, and do not squeeze it.
  course: A stye usually clears in one to two weeks.
  causes: A stye comes from skin bacteria infecting an oil gland or lash root in the eyelid.
  help: Get same-day care if the swelling spreads or your sight changes.
- title: Head lice
  about: [head lice, nits]
  source: {title: "MedlinePlus: Head Lice", url: "https://medlineplus.gov/headlice.html"}
  care: Comb wet, conditioned hair with a fine comb every few days for two weeks, and check everyone at home.
  take: A pharmacy lotion such as dimeticone or permethrin kills lice, and usually needs repeating after about a week.
- title: Dandruff
  about: [dandruff, seborrheic dermatitis, flaky scalp]
  source: {title: "MedlinePlus: Dandruff, Cradle Cap, and Other Scalp Conditions", url: "https://medlineplus.gov/dandruffcradlecapandotherscalpconditions.html"}
  take: A shampoo with ketoconazole, selenium sulfide or zinc, left on for five minutes twice a week, usually controls dandruff.
  help: See a doctor if it is no better in a month, or the scalp is red and swollen.
- title: Poison ivy
  about: [poison ivy, poison oak]
  source: {title: "MedlinePlus: Poison Ivy, Oak, and Sumac", url: "https://medlineplus.gov/poisonivyoakandsumac.html"}
  what: Poison ivy causes an itchy, blistering rash that is not catching and clears in two to three weeks.
  care: Wash the skin and clothes at once to remove the oil, then use cool cloths or calamine.
  take: Hydrocortisone 1% cream eases the itch.
  course: A poison ivy rash usually clears in two to three weeks.
  spread: The rash and its blister fluid are not catching, but the plant's oil can spread from skin, clothes and pets until it is washed off.
  help: See a doctor if it is widespread or on the face or genitals; trouble breathing is an emergency.
- title: Hiccups
  about: [hiccups]
  source: {title: "MedlinePlus: Hiccups", url: "https://medlineplus.gov/hiccups.html"}
  care: Hiccups usually stop by themselves; holding your breath briefly or sipping cold water may help.
  help: See a doctor if they last over 48 hours.
- title: Anal fissure
  about: [anal fissure, fissure]
  source: {title: "MedlinePlus: Anal Disorders", url: "https://medlineplus.gov/analdisorders.html"}
  what: An anal fissure is a small tear that causes sharp pain and bright blood on passing a stool, and most heal within six weeks.
  care: Keep stools soft with fibre, and soak in a warm bath after going.
  treatment: If soft stools and warm baths do not heal a fissure, a doctor can prescribe nitroglycerin or diltiazem ointment to relax the muscle.
  help: Have any bleeding from the bottom checked.
- title: Breastfeeding
  about: [breastfeeding]
  broad: true
  source: {title: "MedlinePlus: Breastfeeding", url: "https://medlineplus.gov/breastfeeding.html"}
  care: Feed whenever the baby shows hunger, usually 8 to 12 times a day at first, and ask a midwife or lactation adviser about pain or a poor latch. Check each medicine with a pharmacist.
  diet: No special diet is needed when breastfeeding; eat regularly, drink to thirst, and keep caffeine and alcohol low.
  help: Get same-day care for a hot, painful breast with fever, or a baby who is very sleepy or has few wet nappies.
