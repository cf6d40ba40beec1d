# Conditions of the mind, nerves, joints, skin and eyes, and cancers. Model-compiled, not reviewed by a clinician.
- title: Depression
  about: [depression, depressed, low mood, feeling down, feel down, feeling low, my mood]
  source: {title: "MedlinePlus: Depression", url: "https://medlineplus.gov/depression.html"}
  what: Depression is low mood or loss of interest for two weeks or more, often with changes in sleep, appetite and energy.
  causes: Depression comes from a mix of genes, stressful events, illness and sometimes medicines or alcohol.
  care: For low mood, keep a daily routine, plan one small activity you used to enjoy, and stay in touch with someone you trust.
  treatment: Talking therapy and antidepressants both work for depression, and medicines take four to eight weeks to help fully.
  diet: Eat regular meals and keep alcohol low.
  activity: Take a walk outdoors on most days, as exercise lifts mood.
  monitoring: Note your mood and sleep once a week.
  signs: Depression can bring low mood, loss of interest, tiredness, changes in sleep and appetite, guilt, and poor concentration and memory.
  help: See a doctor if low mood lasts two weeks, and get help at once if you think of harming yourself.
- title: Anxiety
  about: [anxiety, generalized anxiety disorder, anxious, panic attack, panic disorder, worrying]
  source: {title: "MedlinePlus: Anxiety", url: "https://medlineplus.gov/anxiety.html"}
  what: An anxiety disorder is worry or fear that is hard to control and gets in the way of daily life.
  causes: Anxiety disorders come from a mix of genes, brain chemistry, stress and past experience, and are not a failure of will.
  signs: Anxiety can cause restlessness, a racing heart, tense muscles, poor sleep and attacks of panic.
  care: When anxious, breathe slowly with a long breath out, and name the things you can see and hear around you. Regular sleep and less caffeine and alcohol help.
  treatment: Cognitive behavioural therapy and antidepressants such as SSRIs are the main treatments for anxiety.
  activity: Exercise on most days, as it lowers anxiety.
  help: See a doctor if anxiety limits your life, and never assume that new chest pain is panic.
- title: Bipolar disorder
  about: [bipolar disorder, mania]
  source: {title: "MedlinePlus: Bipolar Disorder", url: "https://medlineplus.gov/bipolardisorder.html"}
  what: Bipolar disorder causes spells of depression and spells of high or irritable mood with little need for sleep.
  care: Keep regular sleep hours, avoid alcohol and drugs, and keep taking your medicine when you feel well.
  treatment: Bipolar disorder is treated with mood stabilisers or antipsychotics, and talking therapy.
  monitoring: Track your mood and sleep, to catch early signs.
  help: Call your team if you need much less sleep, and get help at once if you think of harming yourself.
- title: Post-traumatic stress disorder
  about: [post-traumatic stress disorder, ptsd]
  source: {title: "MedlinePlus: Post-Traumatic Stress Disorder", url: "https://medlineplus.gov/posttraumaticstressdisorder.html"}
  what: PTSD follows a frightening event, with flashbacks, nightmares, avoidance and feeling on edge for over a month.
  treatment: Trauma-focused therapy is the main treatment for PTSD, and antidepressants can help.
  care: Keep a routine, stay in touch with people you trust, and avoid using alcohol to cope.
  help: Get help at once if you think of harming yourself.
- title: Obsessive-compulsive disorder
  about: [obsessive-compulsive disorder, ocd]
  source: {title: "MedlinePlus: Obsessive-Compulsive Disorder", url: "https://medlineplus.gov/obsessivecompulsivedisorder.html"}
  what: OCD brings unwanted, repeated thoughts, and rituals done to ease the anxiety they cause.
  treatment: OCD is treated with exposure and response prevention therapy, and with SSRIs.
  help: See a doctor if it takes over an hour a day or causes distress.
- title: ADHD
  about: [attention deficit hyperactivity disorder, adhd]
  source: {title: "MedlinePlus: Attention Deficit Hyperactivity Disorder", url: "https://medlineplus.gov/attentiondeficithyperactivitydisorder.html"}
  what: ADHD is a lasting pattern of inattention, restlessness or impulsiveness that starts in childhood.
  care: Routines, reminders, short tasks, exercise and regular sleep all help with ADHD.
  treatment: ADHD is treated with behavioural support and with stimulant or non-stimulant medicines.
  monitoring: On medicine, have pulse, blood pressure and weight checked regularly.
  help: Report chest pain, fainting or marked changes in mood at once.
- title: Schizophrenia
  about: [schizophrenia, psychosis, schizoaffective disorder]
  source: {title: "MedlinePlus: Schizophrenia", url: "https://medlineplus.gov/schizophrenia.html"}
  what: Schizophrenia affects thinking and perception, and can cause voices, false beliefs and withdrawal.
  care: Keep taking your medicine when well, keep regular sleep, and avoid cannabis.
  monitoring: Have weight, blood sugar and cholesterol checked at least yearly.
  help: Call your team early if symptoms return, and get help at once if anyone is in danger.
- title: Alcohol use disorder
  about: [alcohol use disorder, alcoholism, alcohol withdrawal]
  source: {title: "MedlinePlus: Alcohol Use Disorder (AUD)", url: "https://medlineplus.gov/alcoholusedisorderaud.html"}
  what: Alcohol use disorder means being unable to control drinking despite the harm it does.
  treatment: Counselling, support groups and medicines such as naltrexone or acamprosate all help.
  care: If you drink heavily every day, do not stop suddenly without medical advice.
  help: Shaking with confusion, seeing things or a seizure after stopping is an emergency.
- title: Migraine
  about: [migraine]
  source: {title: "MedlinePlus: Migraine", url: "https://medlineplus.gov/migraine.html"}
  what: Migraine is a throbbing headache, often on one side, with nausea or dislike of light and sound, that lasts from 4 hours to 3 days.
  causes: Migraine is often set off by stress, missed meals, changes in sleep, periods and alcohol.
  care: In a migraine, treat it early and rest in a dark, quiet room. Regular sleep and meals make attacks rarer.
  take: Paracetamol (acetaminophen) at the dose on the pack can help if taken early. Ibuprofen is another choice. Using painkillers on more than two or three days a week can cause more headaches.
  prevention: Regular sleep, meals and exercise, and avoiding the triggers that a diary shows, make migraines rarer. With four or more migraine days a month, ask a doctor about a preventive medicine.
  treatment: A doctor can prescribe a triptan for attacks, and a preventive medicine if they are frequent.
  activity: Regular moderate exercise makes attacks rarer.
  monitoring: Keep a diary of headaches, triggers and painkillers.
  course: An untreated migraine attack lasts from four hours to three days.
  help: A sudden, worst-ever headache, or one with weakness, fever or confusion, is an emergency.
- title: Epilepsy
  about: [epilepsy, seizure]
  source: {title: "MedlinePlus: Epilepsy", url: "https://medlineplus.gov/epilepsy.html"}
  what: Epilepsy is a tendency to seizures, caused by bursts of electrical activity in the brain.
  care: Never miss or suddenly stop seizure medicine, get enough sleep, and limit alcohol. If someone has a seizure, cushion their head, put nothing in their mouth, and turn them on their side afterwards.
  activity: Keep active, but never swim or climb alone.
  monitoring: Keep a diary of seizures.
  help: Call an ambulance for a first seizure, one that lasts five minutes, or one straight after another.
- title: Dementia
  about: [dementia, alzheimer's disease, mild cognitive impairment]
  source: {title: "MedlinePlus: Dementia", url: "https://medlineplus.gov/dementia.html"}
  what: Dementia is a decline in memory and thinking that affects daily life; Alzheimer's disease is the most common cause.
  care: A steady routine, labels, a pill organiser and company all help. Avoid drowsy antihistamines and sleep aids, which worsen confusion.
  treatment: Medicines such as donepezil can ease symptoms for a time, but there is no cure.
  activity: Take a daily walk, with company if needed.
  help: Sudden worsening needs same-day care, as it often means an infection or a side effect.
- title: Parkinson's disease
  about: [parkinson's disease, parkinson's]
  source: {title: "MedlinePlus: Parkinson's Disease", url: "https://medlineplus.gov/parkinsonsdisease.html"}
  what: Parkinson's disease is a loss of dopamine-making brain cells, which causes slowness, stiffness and tremor.
  care: Take Parkinson's medicines exactly on time, and never stop them suddenly.
  diet: Eat fibre to prevent constipation; a protein-rich meal can weaken a dose of levodopa.
  activity: Exercise daily, with work on balance and big movements.
  help: Report falls, choking, hallucinations or compulsive behaviour promptly.
- title: Multiple sclerosis
  about: [multiple sclerosis]
  source: {title: "MedlinePlus: Multiple Sclerosis", url: "https://medlineplus.gov/multiplesclerosis.html"}
  what: In multiple sclerosis the immune system damages the coating of nerves, causing numbness, weakness, sight problems and tiredness.
  care: Pace yourself, keep cool and do not smoke.
  treatment: Disease-modifying medicines make relapses rarer and slow the damage.
  activity: Exercise regularly in a cool place, with stretching.
  help: Call your team about new symptoms that last over a day.
- title: Peripheral neuropathy
  about: [peripheral neuropathy, diabetic neuropathy, neuropathy, nerve pain, tingling feet]
  source: {title: "MedlinePlus: Peripheral Nerve Disorders", url: "https://medlineplus.gov/peripheralnervedisorders.html"}
  what: Peripheral neuropathy is nerve damage that causes numbness, tingling or burning, usually starting in the feet.
  causes: Neuropathy is most often caused by diabetes, alcohol, low vitamin B12 or chemotherapy.
  care: Wear well-fitting shoes, never go barefoot, and test bath water with your elbow.
  treatment: Nerve pain is treated with prescribed medicines such as duloxetine, gabapentin or amitriptyline.
  monitoring: Look at your feet every day.
  help: Have any foot wound seen within a day; fast-spreading weakness is an emergency.
- title: Restless legs
  about: [restless legs syndrome, restless legs]
  source: {title: "MedlinePlus: Restless Legs", url: "https://medlineplus.gov/restlesslegs.html"}
  what: Restless legs syndrome is an urge to move the legs at rest, worst in the evening, and is often linked to low iron.
  care: Walking, stretching, a warm bath and less caffeine and alcohol ease restless legs; drowsy antihistamines make it worse.
  help: See a doctor for an iron test if it disturbs your sleep.
- title: Concussion
  about: [concussion]
  source: {title: "MedlinePlus: Concussion", url: "https://medlineplus.gov/concussion.html"}
  what: Concussion is a mild brain injury that causes headache, dizziness and poor concentration, usually for up to a few weeks.
  care: Have it assessed, rest for a day or two, then return to activity in steps, with no contact sport until cleared.
  help: A worsening headache, repeated vomiting, drowsiness, a seizure, or any head injury on a blood thinner is an emergency.
- title: Osteoarthritis
  about: [osteoarthritis]
  called: [arthritis]
  source: {title: "MedlinePlus: Osteoarthritis", url: "https://medlineplus.gov/osteoarthritis.html"}
  what: Osteoarthritis is the breakdown of cartilage in a joint, which causes pain with use and brief stiffness after rest.
  care: Exercise is the best treatment for osteoarthritis, and losing any extra weight takes load off the knees and hips. Warmth eases stiffness.
  take: Diclofenac gel on the joint eases pain, with fewer side effects than tablets. Paracetamol (acetaminophen) at the dose on the pack helps some people.
  activity: Do low-impact exercise such as cycling or swimming, and strengthen the muscles round the joint twice a week.
  help: Get same-day care for a hot, swollen joint.
- title: Rheumatoid arthritis
  about: [rheumatoid arthritis, psoriatic arthritis]
  source: {title: "MedlinePlus: Rheumatoid Arthritis", url: "https://medlineplus.gov/rheumatoidarthritis.html"}
  what: In rheumatoid and psoriatic arthritis the immune system inflames the joints, causing swelling, pain and long morning stiffness.
  care: Keep taking your medicine when well, do not smoke, and balance activity with rest.
  treatment: Early treatment with disease-modifying medicines such as methotrexate prevents joint damage.
  activity: Move each joint gently every day, and do low-impact exercise between flares.
  monitoring: Keep up the blood tests that go with your medicines.
  help: Get same-day care for a fever on treatment, or one very hot, swollen joint.
- title: Osteoporosis
  about: [osteoporosis, osteopenia]
  source: {title: "MedlinePlus: Osteoporosis", url: "https://medlineplus.gov/osteoporosis.html"}
  what: Osteoporosis makes bones thin and easy to break, with no symptoms until one does; osteopenia is a milder loss.
  care: Prevent falls, do not smoke, keep alcohol low and take any bone medicine as directed.
  treatment: Osteoporosis is usually treated with a bisphosphonate such as alendronate, or with injections.
  diet: Get enough vitamin D and calcium, from foods such as [yoghurt | milk | fortified plant drinks | tofu].
  activity: Do walking, strength and balance exercise, and avoid deep bending or twisting of the spine.
  monitoring: Bone density is usually rescanned every two to five years.
  help: Get sudden back pain, or pain after a fall, checked promptly.
- title: Fibromyalgia
  about: [fibromyalgia, chronic pain]
  source: {title: "MedlinePlus: Fibromyalgia", url: "https://medlineplus.gov/fibromyalgia.html"}
  what: Fibromyalgia causes widespread pain, tiredness and poor sleep, because the nervous system is more sensitive to pain.
  care: Pace your activity, keep regular sleep, and ask about cognitive behavioural therapy.
  activity: Start with a few minutes of walking, swimming or tai chi, and build up very slowly.
  help: See a doctor about new swelling, fever or weight loss.
- title: Lupus
  about: [systemic lupus erythematosus, lupus]
  source: {title: "MedlinePlus: Lupus", url: "https://medlineplus.gov/lupus.html"}
  what: In lupus the immune system attacks the body's own tissues, causing flares of joint pain, rash and tiredness, and sometimes kidney damage.
  care: Protect your skin from the sun, do not smoke, and keep taking your medicine when well.
  monitoring: Have regular blood and urine tests.
  help: Get urgent care for fever, chest pain, breathlessness or new swelling.
- title: Sciatica
  about: [sciatica, herniated disc, slipped disc]
  source: {title: "MedlinePlus: Sciatica", url: "https://medlineplus.gov/sciatica.html"}
  what: Sciatica is pain running from the back down a leg, from pressure on a nerve, often by a disc.
  course: Sciatica usually improves in four to six weeks.
  care: Keep gently active, avoid long sitting, and try a heat pack; physiotherapy can help.
  help: Numbness around the groin, leg weakness or loss of bladder or bowel control is an emergency.
- title: Carpal tunnel syndrome
  about: [carpal tunnel syndrome, carpal tunnel]
  source: {title: "MedlinePlus: Carpal Tunnel Syndrome", url: "https://medlineplus.gov/carpaltunnelsyndrome.html"}
  what: Carpal tunnel syndrome is pressure on a nerve at the wrist, which causes tingling in the thumb and first fingers, often at night.
  care: Wear a wrist splint at night for about six weeks, and take breaks from repeated gripping.
  treatment: If a splint fails, a steroid injection or a small operation usually helps.
  help: See a doctor for constant numbness or a weak grip.
- title: Eczema
  about: [eczema, atopic dermatitis]
  source: {title: "MedlinePlus: Eczema", url: "https://medlineplus.gov/eczema.html"}
  what: Eczema makes skin dry, itchy and inflamed, in flares, and is not catching.
  care: For eczema, use a thick fragrance-free moisturiser at least twice a day, and avoid soap, hot water and wool.
  treatment: Flares of eczema are treated with a steroid cream for a week or two.
  causes: Eczema comes from an inherited weak skin barrier and an overactive immune response; soap, heat, stress and allergens set off flares.
  spread: Eczema is not catching.
  help: Get same-day care if the skin weeps, crusts or blisters, or you have a fever.
- title: Psoriasis
  about: [psoriasis]
  source: {title: "MedlinePlus: Psoriasis", url: "https://medlineplus.gov/psoriasis.html"}
  what: Psoriasis is an immune condition that causes thick, scaly patches of skin, and is not catching.
  care: Moisturise daily, and limit alcohol, smoking and stress, which set off psoriasis.
  treatment: Psoriasis is treated with steroid or vitamin D creams, light therapy, tablets or injections.
  causes: Psoriasis comes from the immune system speeding up skin growth; it runs in families, and stress, infection and some medicines set it off.
  spread: Psoriasis is not catching.
  help: See a doctor about swollen joints, and urgently if redness covers most of the body.
- title: Acne
  about: [acne, pimples]
  source: {title: "MedlinePlus: Acne", url: "https://medlineplus.gov/acne.html"}
  what: Acne comes from pores blocked by oil and dead skin, driven by hormones.
  care: Wash gently twice a day, use oil-free products and do not squeeze spots.
  take: Benzoyl peroxide gel helps mild acne, and takes six to eight weeks to work.
  causes: Acne comes from hormones making the skin oilier, so that pores block and become inflamed; it is not caused by dirt.
  course: Acne treatments take six to eight weeks to show results.
  help: See a doctor if acne is painful, scarring or getting you down.
- title: Rosacea
  about: [rosacea]
  source: {title: "MedlinePlus: Rosacea", url: "https://medlineplus.gov/rosacea.html"}
  what: Rosacea causes flushing, redness and spots in the middle of the face.
  care: Use sunscreen and gentle skin care, and avoid triggers such as heat, alcohol and spicy food.
  treatment: Rosacea is treated with prescribed creams such as metronidazole, azelaic acid or ivermectin.
  help: Get same-day care for a painful eye or blurred sight.
- title: Athlete's foot and ringworm
  about: [athlete's foot, ringworm, tinea, jock itch]
  source: {title: "MedlinePlus: Tinea Infections", url: "https://medlineplus.gov/tineainfections.html"}
  what: Athlete's foot and ringworm are fungal infections that make skin itchy and scaly, and spread by contact and shared towels.
  take: Clotrimazole cream twice a day clears most cases in two to four weeks.
  care: Keep the skin clean and dry, and change socks daily.
  course: Athlete's foot, jock itch and ringworm usually clear in two to four weeks with an antifungal cream.
  help: See a doctor if it affects the scalp or nails, or you have diabetes.
- title: Conjunctivitis
  about: [conjunctivitis, pink eye]
  source: {title: "MedlinePlus: Pink Eye", url: "https://medlineplus.gov/pinkeye.html"}
  what: Conjunctivitis makes the eye red, gritty and sticky, from a virus, bacteria or an allergy, and usually clears in one to two weeks.
  care: Clean the lids with cooled boiled water, and leave contact lenses out.
  spread: Infective conjunctivitis spreads easily, so wash your hands and do not share towels.
  course: Infectious conjunctivitis usually clears in one to two weeks.
  causes: Conjunctivitis is caused by a virus, bacteria, an allergy or an irritant.
  help: Get same-day care for eye pain, dislike of light or changed sight, or if you wear contact lenses.
- title: Glaucoma
  about: [glaucoma]
  source: {title: "MedlinePlus: Glaucoma", url: "https://medlineplus.gov/glaucoma.html"}
  what: Glaucoma damages the optic nerve, usually through pressure in the eye, and takes side vision slowly and without warning.
  care: Use your eye drops every day, and press on the inner corner of the eye for a minute afterwards.
  monitoring: Keep every eye appointment, as lost sight does not come back.
  help: A sudden painful red eye with blurred sight or vomiting is an emergency.
- title: Cataract
  about: [cataract]
  source: {title: "MedlinePlus: Cataract", url: "https://medlineplus.gov/cataract.html"}
  what: A cataract is a clouding of the eye's lens that slowly blurs sight and causes glare.
  treatment: New glasses and brighter light help at first, and a short operation replaces the lens.
  help: Sudden loss of sight, flashes or a shower of floaters needs emergency care.
- title: Macular degeneration
  about: [macular degeneration]
  source: {title: "MedlinePlus: Macular Degeneration", url: "https://medlineplus.gov/maculardegeneration.html"}
  what: Macular degeneration blurs the centre of vision in later life.
  care: Do not smoke, and ask your eye doctor whether an AREDS2 supplement suits your stage.
  monitoring: Check each eye weekly by looking at a grid of straight lines.
  causes: Age, smoking, family history and high blood pressure raise the risk of macular degeneration.
  help: New wavy lines or a dark patch needs an eye check within a day.
- title: Hearing loss and tinnitus
  about: [hearing loss, tinnitus, ringing in my ears, ringing in the ears]
  source: {title: "MedlinePlus: Tinnitus", url: "https://medlineplus.gov/tinnitus.html"}
  what: Tinnitus is ringing or buzzing with no outside source, and often goes with hearing loss from age or noise.
  care: Have a hearing test, protect your ears from loud noise, and use soft background sound to make tinnitus less noticeable.
  help: Sudden hearing loss needs same-day care; see a doctor about tinnitus that pulses or is in one ear.
- title: Living with cancer treatment
  about: [cancer, chemotherapy, chemo]
  broad: true
  source: {title: "MedlinePlus: Cancer Chemotherapy", url: "https://medlineplus.gov/cancerchemotherapy.html"}
  what: Cancer is the uncontrolled growth of abnormal cells; it is treated with surgery, radiation or medicines, depending on its type and stage.
  effects: Chemotherapy commonly causes tiredness, nausea, a sore mouth, hair loss and a higher risk of infection.
  care: During treatment, wash your hands often, keep away from people who are ill, and check every supplement with your team.
  diet: Eat small, frequent meals with protein, and avoid raw or unpasteurised food.
  activity: Take a short walk on most days, as it eases tiredness.
  monitoring: Take your temperature whenever you feel unwell.
  help: A temperature of 38 °C (100.4 °F) or more during chemotherapy is an emergency.
- title: Breast cancer
  about: [breast cancer, breast lump]
  source: {title: "MedlinePlus: Breast Cancer", url: "https://medlineplus.gov/breastcancer.html"}
  what: Breast cancer starts in the ducts or lobules of the breast, and is very treatable when found early.
  signs: Signs of breast cancer are a new lump, dimpled skin, a change of shape, or a nipple that turns in or bleeds; most lumps are not cancer.
  treatment: Breast cancer is treated with surgery, radiation, hormone treatment, chemotherapy or targeted medicines.
  activity: Keep active and keep alcohol low, which lowers the risk.
  monitoring: Keep up your mammograms.
  help: See a doctor within two weeks about any new lump or change.
- title: Prostate cancer
  about: [prostate cancer]
  source: {title: "MedlinePlus: Prostate Cancer", url: "https://medlineplus.gov/prostatecancer.html"}
  what: Prostate cancer often grows slowly, and causes no symptoms early on.
  treatment: Prostate cancer may be watched closely, or treated with surgery, radiation or hormone therapy.
  activity: Strength exercise protects muscle and bone during hormone therapy.
  monitoring: Keep up your PSA tests.
  help: New back pain with leg weakness, or being unable to pass urine, is an emergency.
- title: Bowel cancer
  about: [colorectal cancer, colon cancer, bowel cancer, colon polyps]
  source: {title: "MedlinePlus: Colorectal Cancer", url: "https://medlineplus.gov/colorectalcancer.html"}
  what: Bowel cancer usually grows from a polyp over years, so screening can prevent it.
  signs: Signs of bowel cancer are blood in the stool, a lasting change in bowel habit, weight loss and anaemia.
  prevention: Screening, fibre, exercise, and less processed meat, alcohol and smoking lower the risk of bowel cancer.
  help: See a doctor soon about bleeding, or a change in bowel habit for three weeks.
- title: Lung cancer
  about: [lung cancer]
  source: {title: "MedlinePlus: Lung Cancer", url: "https://medlineplus.gov/lungcancer.html"}
  what: Lung cancer is mostly caused by smoking, and stopping helps even after diagnosis.
  signs: Signs of lung cancer are a lasting cough, coughing blood, chest pain, breathlessness and weight loss.
  help: See a doctor about a cough that lasts three weeks, and urgently if you cough blood.
- title: Skin cancer
  about: [skin cancer, melanoma, basal cell carcinoma, mole]
  source: {title: "MedlinePlus: Skin Cancer", url: "https://medlineplus.gov/skincancer.html"}
  what: Skin cancer is mostly caused by sunlight, and is usually cured if removed early.
  signs: Warning signs are a mole that changes, is uneven in shape or colour or is over 6 mm wide, and a sore that does not heal.
  prevention: Use shade, clothing and SPF 30 sunscreen, and avoid sunbeds.
  monitoring: Look over your skin once a month.
  help: See a doctor within two weeks about a changing mole.
