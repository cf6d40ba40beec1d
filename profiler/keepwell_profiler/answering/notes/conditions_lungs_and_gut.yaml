# Lung, gut, liver and bladder conditions, and infections. Model-compiled, not reviewed by a clinician.
- title: Asthma
  about: [asthma, wheezing]
  source: {title: "MedlinePlus: Asthma", url: "https://medlineplus.gov/asthma.html"}
  what: In asthma the airways are inflamed and tighten at times, causing wheeze, cough and breathlessness.
  causes: Asthma attacks are set off by colds, smoke, pollen, dust, animals, cold air and exercise.
  care: Use your preventer inhaler as prescribed even when well, carry your reliever, and keep away from smoke.
  treatment: Asthma is treated with an inhaled steroid to prevent attacks and a reliever inhaler for symptoms.
  activity: Warm up before exercise, and keep your reliever with you.
  monitoring: Count your reliever use; needing it on more than two days a week means your treatment should be reviewed.
  signs: Asthma causes wheezing, breathlessness, a tight chest and a cough, often worse at night or with exercise.
  tests: Asthma is diagnosed from the symptoms and breathing tests such as spirometry.
  help: It is an emergency if the reliever is not helping, or you are too breathless to speak in sentences.
- title: COPD
  about: [chronic obstructive pulmonary disease, copd, emphysema, chronic bronchitis]
  source: {title: "MedlinePlus: COPD", url: "https://medlineplus.gov/copd.html"}
  what: COPD is lasting damage to the airways and lungs, mostly from smoking, that causes breathlessness, cough and phlegm.
  care: Not smoking slows COPD more than anything else. Use your inhalers daily, keep vaccines up to date and ask about pulmonary rehabilitation.
  diet: Eat small, frequent meals if large ones leave you breathless.
  activity: Walk every day at your own pace, breathing out through pursed lips.
  monitoring: Watch for more breathlessness, or a change in the amount or colour of your phlegm.
  help: Call your doctor the same day about a flare-up; blue lips, confusion or severe breathlessness is an emergency.
- title: Sleep apnoea
  about: [obstructive sleep apnea, sleep apnea, sleep apnoea, cpap]
  source: {title: "MedlinePlus: Sleep Apnea", url: "https://medlineplus.gov/sleepapnea.html"}
  what: In sleep apnoea the throat closes again and again during sleep, causing loud snoring, gasping and daytime sleepiness.
  care: Use any CPAP machine every night, sleep on your side, and avoid alcohol and sedatives before bed.
  treatment: Sleep apnoea is treated with a CPAP machine or a dental device, and by losing any extra weight.
  monitoring: Notice whether you are sleepy by day, and do not drive if you are.
  help: See your clinic if the mask is hard to use or the sleepiness returns.
- title: Flu
  about: [influenza, flu]
  source: {title: "MedlinePlus: Flu", url: "https://medlineplus.gov/flu.html"}
  what: Flu is a viral infection that starts suddenly, with fever, aches, cough and exhaustion.
  course: Most people recover from flu in one to two weeks.
  care: With flu, rest, keep drinking and stay home until a day after the fever has gone.
  take: Paracetamol (acetaminophen) at the dose on the pack eases fever and aches.
  treatment: Antiviral medicine works best within two days of the start, so call a doctor early if you are over 65, pregnant or have a long-term condition. Antibiotics do not help flu.
  spread: Flu spreads through droplets, from a day before symptoms until about a week after.
  prevention: A yearly vaccine and handwashing are the best protection against flu.
  help: Get urgent care for breathlessness, chest pain, confusion, or a fever that goes and comes back.
  personal: &antivirals
    flu risk: call your doctor today, as early antiviral treatment may be advised.
- title: COVID-19
  about: [covid-19, covid, coronavirus]
  source: {title: "MedlinePlus: COVID-19 (Coronavirus Disease 2019)", url: "https://medlineplus.gov/covid19coronavirusdisease2019.html"}
  what: COVID-19 is a viral infection that causes fever, cough, sore throat, tiredness and sometimes loss of taste or smell.
  care: With COVID-19, rest, keep drinking, and stay away from others until you are improving and a day clear of fever.
  treatment: If you are older or have a long-term condition, ask at once about antiviral treatment, which must start within five days.
  spread: COVID-19 spreads through the air, most of all from two days before symptoms to about five days after.
  signs: COVID-19 can cause fever, cough, a sore throat, a blocked nose, tiredness, aches, headache, diarrhoea and loss of taste or smell.
  course: Most people with COVID-19 feel better in one to two weeks, though cough and tiredness can last longer.
  tests: A positive home test for COVID-19 is reliable, but a negative one can miss it, so repeat it after 48 hours.
  help: Breathlessness, chest pain, confusion or blue lips is an emergency.
  personal: *antivirals
- title: Pneumonia
  about: [pneumonia, chest infection]
  source: {title: "MedlinePlus: Pneumonia", url: "https://medlineplus.gov/pneumonia.html"}
  what: Pneumonia is an infection of the lungs that causes cough, fever, chest pain and breathlessness.
  treatment: Pneumonia needs a doctor, and bacterial pneumonia is treated with antibiotics.
  course: Fever from pneumonia usually settles within a week of treatment, but cough and tiredness can last over a month.
  prevention: Pneumococcal and flu vaccines, and not smoking, lower the risk of pneumonia.
  spread: The germs that cause pneumonia can spread by coughing, though most people who catch them do not get pneumonia.
  help: Get emergency help for fast or hard breathing, confusion or blue lips, and call back if you are no better after three days of treatment.
- title: Bronchitis
  about: [acute bronchitis, bronchitis, chest cold]
  source: {title: "MedlinePlus: Acute Bronchitis", url: "https://medlineplus.gov/acutebronchitis.html"}
  what: Acute bronchitis is inflammation of the airways, nearly always from a virus, so antibiotics seldom help.
  course: The cough of bronchitis lasts about three weeks.
  care: Rest, have warm drinks and keep away from smoke.
  spread: The viruses that cause acute bronchitis spread by coughs and hands, most of all in the first few days.
  treatment: Acute bronchitis is nearly always viral, so it is treated with rest and fluids, and antibiotics seldom help.
  help: See a doctor for breathlessness, a high fever, blood in the phlegm or a cough beyond three weeks.
- title: Sinusitis
  about: [sinusitis, sinus infection, sinus pain, sinus pressure]
  source: {title: "MedlinePlus: Sinusitis", url: "https://medlineplus.gov/sinusitis.html"}
  what: Sinusitis is swelling of the sinuses, usually after a cold, with a blocked nose and pain in the face.
  course: Sinusitis usually clears in two to three weeks without antibiotics.
  care: Saline rinses and a warm cloth on the face ease sinusitis.
  take: Paracetamol (acetaminophen) at the dose on the pack eases the pain. Fluticasone nose spray can reduce the swelling.
  treatment: Most sinusitis is viral and clears with saline rinses and time; antibiotics are considered after 10 days without improvement, or if it is severe or worsens again.
  signs: Sinusitis causes a blocked nose, thick mucus, pressure in the face, headache and a poor sense of smell, and sometimes toothache, ear pressure or a cough.
  spread: Sinusitis is not itself catching, though the cold behind it can be.
  help: See a doctor if it is no better after 10 days, and urgently for swelling around an eye or a severe headache.
- title: Strep throat
  about: [strep throat, strep, streptococcal pharyngitis]
  source: {title: "MedlinePlus: Streptococcal Infections", url: "https://medlineplus.gov/streptococcalinfections.html"}
  what: Strep throat is a bacterial infection with a sudden sore throat, fever and swollen glands, usually without a cough.
  treatment: Strep throat is confirmed by a swab and treated with antibiotics, usually for 10 days.
  spread: Strep throat spreads through droplets, and stops being catching about a day after antibiotics start.
  signs: Strep throat causes a sudden sore throat, fever, swollen neck glands and often white patches on the tonsils, usually without a cough.
  tests: Strep throat is confirmed by a throat swab, as it cannot be told from a virus by looking.
  course: Strep throat usually starts to improve within one or two days of antibiotics, and clears in about a week.
  help: Get emergency help for drooling, or trouble swallowing or breathing.
- title: Urinary tract infection
  about: [urinary tract infection, uti, bladder infection, cystitis, burning when i pee]
  source: {title: "MedlinePlus: Urinary Tract Infections", url: "https://medlineplus.gov/urinarytractinfections.html"}
  what: A urinary tract infection is caused by bacteria getting into the bladder, and brings burning, urgency and cloudy urine.
  treatment: A urinary infection usually needs a short course of antibiotics, and symptoms ease in one to three days.
  care: Keep drinking water, and contact a doctor or pharmacist, as antibiotics are often needed.
  prevention: To prevent urinary infections, do not hold urine for long, wipe from front to back and pass urine after sex.
  signs: A urine infection causes burning, a frequent or urgent need to go, low belly pain, and cloudy or bloody urine.
  causes: A urine infection is usually caused by gut bacteria getting into the bladder; sex, menopause and incomplete emptying make it more likely.
  course: Symptoms of a bladder infection usually ease within one to three days of starting antibiotics.
  spread: A urine infection is not catching, and is not sexually transmitted.
  tests: A urinalysis quickly looks for signs of infection such as white cells, while a urine culture takes one to three days to show which bacteria are there and which antibiotics work.
  complications: An untreated bladder infection can spread to the kidneys, with fever and back pain.
  help: Get same-day care for fever, back pain, vomiting or confusion, or if you are pregnant or male.
- title: Shingles
  about: [shingles, herpes zoster]
  source: {title: "MedlinePlus: Shingles", url: "https://medlineplus.gov/shingles.html"}
  what: Shingles is a painful, blistering band of rash on one side of the body, caused by the chickenpox virus waking up.
  treatment: Antiviral tablets for shingles work best within three days of the rash, so see a doctor quickly.
  course: The shingles rash heals in two to four weeks, though nerve pain can last longer.
  spread: Until they crust, the blisters can give chickenpox to someone who is not immune, so cover them and avoid pregnant women, babies and people with weak immunity.
  prevention: A vaccine prevents most shingles, and is offered from 50 or 65.
  help: Shingles near an eye needs same-day care.
- title: Chickenpox
  about: [chickenpox, chicken pox, varicella]
  source: {title: "MedlinePlus: Chickenpox", url: "https://medlineplus.gov/chickenpox.html"}
  what: Chickenpox is a viral infection with fever and itchy blisters, which lasts about a week.
  care: Cool baths and short nails help with the itch. Do not give aspirin or ibuprofen for chickenpox.
  spread: Chickenpox is catching from two days before the rash until every blister has crusted.
  help: Get same-day advice for an adult, a newborn, or anyone who is pregnant or has weak immunity.
- title: Cold sores and herpes
  about: [herpes simplex, herpes, cold sore, genital herpes]
  source: {title: "MedlinePlus: Herpes Simplex", url: "https://medlineplus.gov/herpessimplex.html"}
  what: Herpes simplex is a lifelong virus that causes outbreaks of blisters on the lips or genitals, which heal in one to two weeks.
  treatment: Antivirals such as aciclovir shorten a herpes outbreak if started at the first tingle, and taken daily they make outbreaks rarer.
  spread: Herpes spreads by skin contact, kissing and sex, most of all during an outbreak but also between them; never kiss a baby when you have a cold sore.
  course: A herpes outbreak usually heals in one to two weeks, or longer the first time; the virus stays for life, and outbreaks tend to become milder.
  tests: Herpes is best confirmed by a swab from a fresh sore; a blood test can take 12 weeks or more to turn positive.
  help: Get same-day care for sores near an eye, or an outbreak in pregnancy or with weak immunity.
- title: Sexually transmitted infections
  about: [sexually transmitted infection, std, sti, chlamydia, gonorrhea, syphilis, trichomoniasis]
  source: {title: "MedlinePlus: Sexually Transmitted Infections", url: "https://medlineplus.gov/sexuallytransmittedinfections.html"}
  what: Sexually transmitted infections often cause no symptoms, so testing is the only way to know.
  signs: They can cause discharge, burning on passing urine, sores or pelvic pain.
  treatment: Chlamydia, gonorrhoea, syphilis and trichomoniasis are cured by antibiotics; partners need treatment too, and sex should wait until a week after it.
  prevention: Condoms and regular testing lower the risk.
  tests: Chlamydia and gonorrhoea are found by a urine test or swab from about two weeks after sex, and HIV and syphilis by blood tests, which may need repeating at three months.
  spread: These infections spread through vaginal, anal or oral sex, even from someone who has no symptoms.
  help: Get same-day care for pelvic or testicle pain with fever.
- title: HIV
  about: [hiv, hiv infection, aids]
  source: {title: "MedlinePlus: HIV", url: "https://medlineplus.gov/hiv.html"}
  what: HIV is a virus that weakens the immune system; with daily treatment, people live long and healthy lives.
  care: Take HIV treatment without gaps, and check every new medicine or supplement for interactions.
  spread: HIV spreads through sex, blood, birth and breast milk, and is not passed on through sex while the viral load stays undetectable.
  monitoring: Viral load is usually checked every three to six months.
  help: After a possible exposure, preventive treatment (PEP) must start within 72 hours.
- title: Thrush
  about: [yeast infection, vaginal candidiasis, candidiasis, thrush]
  source: {title: "MedlinePlus: Yeast Infections", url: "https://medlineplus.gov/yeastinfections.html"}
  what: Thrush is an overgrowth of yeast, which causes itching and a thick white discharge in the vagina, or white patches in the mouth.
  causes: Thrush is more likely with antibiotics, diabetes, pregnancy and steroid inhalers.
  take: Clotrimazole cream or pessaries usually clear vaginal thrush within a week.
  course: Thrush usually clears within a week of antifungal treatment.
  spread: Thrush is not classed as a sexually transmitted infection, and partners need treatment only if they have symptoms.
  help: See a doctor if it is your first time, it keeps returning, or you are pregnant.
- title: Bacterial vaginosis
  about: [bacterial vaginosis, vaginitis]
  source: {title: "MedlinePlus: Vaginitis", url: "https://medlineplus.gov/vaginitis.html"}
  what: Bacterial vaginosis is an imbalance of vaginal bacteria that causes a thin, fishy-smelling discharge.
  treatment: Bacterial vaginosis is treated with metronidazole or clindamycin on prescription.
  care: Avoid douching and scented washes.
  causes: Bacterial vaginosis comes from a change in the vagina's own bacteria; douching, smoking and a new partner make it more likely.
  course: Bacterial vaginosis usually clears within a week of antibiotics, but often returns.
  help: See a doctor promptly if you are pregnant, or have fever or pelvic pain.
- title: Cellulitis
  about: [cellulitis, skin infection]
  source: {title: "MedlinePlus: Cellulitis", url: "https://medlineplus.gov/cellulitis.html"}
  what: Cellulitis is a bacterial infection that makes an area of skin red, hot, swollen and painful.
  treatment: Cellulitis needs antibiotics from a doctor the same day, and should start to improve in two to three days.
  care: Raise the limb, and draw round the red area to see whether it spreads.
  course: Cellulitis should start to improve within two or three days of antibiotics.
  spread: Cellulitis does not usually spread from person to person.
  help: Fast spread, a high fever, confusion or severe pain is an emergency.
- title: Lyme disease
  about: [lyme disease]
  source: {title: "MedlinePlus: Lyme Disease", url: "https://medlineplus.gov/lymedisease.html"}
  what: Lyme disease is a bacterial infection from a tick bite, often with a spreading ring-shaped rash, fever and aches.
  treatment: Lyme disease is treated with two to four weeks of antibiotics.
  help: See a doctor promptly for a rash or fever within a month of a tick bite.
- title: Glandular fever
  about: [infectious mononucleosis, mononucleosis, mono, glandular fever]
  source: {title: "MedlinePlus: Infectious Mononucleosis", url: "https://medlineplus.gov/infectiousmononucleosis.html"}
  what: Glandular fever (mono) is a viral infection spread by saliva, with a sore throat, swollen glands and tiredness for several weeks.
  care: Rest, and avoid alcohol.
  activity: Avoid contact sports and heavy lifting for at least a month, as the spleen can swell.
  spread: Glandular fever spreads through saliva, sometimes for months after the illness.
  course: Most people recover from glandular fever in two to four weeks, though tiredness can last for months.
  help: Sudden pain in the upper left belly, or trouble breathing, is an emergency.
- title: Irritable bowel syndrome
  about: [irritable bowel syndrome, ibs]
  source: {title: "MedlinePlus: Irritable Bowel Syndrome", url: "https://medlineplus.gov/irritablebowelsyndrome.html"}
  what: Irritable bowel syndrome causes belly pain with bloating, diarrhoea or constipation, without damaging the bowel.
  care: Regular meals, exercise and managing stress ease IBS.
  diet: Limit caffeine, alcohol, fizzy drinks and fatty food, and ask a dietitian about a short trial of a low-FODMAP diet.
  take: Psyllium can steady the bowels. Peppermint oil capsules can ease cramps.
  monitoring: Keep a diary of food and symptoms to find your triggers.
  causes: The cause of IBS is not known, but the gut is oversensitive, and stress, some foods and gut infections can set it off.
  tests: No test shows IBS; it is diagnosed from the symptoms, after blood and stool tests for other causes.
  help: See a doctor for weight loss, blood in the stool or symptoms that wake you at night.
- title: Crohn's disease and ulcerative colitis
  about: [inflammatory bowel disease, crohn's disease, ulcerative colitis]
  source: {title: "MedlinePlus: Crohn's Disease", url: "https://medlineplus.gov/crohnsdisease.html"}
  what: Crohn's disease and ulcerative colitis are long-term inflammation of the gut, with flares of diarrhoea, pain, bleeding and tiredness.
  care: Keep taking your medicine when well, do not smoke, and avoid anti-inflammatory painkillers, which can set off a flare.
  diet: Eat a varied diet when well, and smaller, lower-fibre meals during a flare.
  monitoring: Note how often you open your bowels, and any blood.
  help: Get urgent care for six or more bloody stools a day, fever, severe pain or vomiting.
- title: Coeliac disease
  about: [celiac disease, coeliac disease, gluten]
  source: {title: "MedlinePlus: Celiac Disease", url: "https://medlineplus.gov/celiacdisease.html"}
  what: In coeliac disease, gluten makes the immune system damage the small bowel, causing diarrhoea, bloating, tiredness or anaemia.
  diet: Avoid all wheat, barley and rye, for life. Rice, corn and quinoa are naturally free of gluten.
  tests: Coeliac disease is found by a blood test and a biopsy, and you must still be eating gluten for them to work.
  monitoring: Have a yearly review, with tests of iron, folate, vitamin B12 and vitamin D.
  help: See a doctor if symptoms go on despite a strict diet.
- title: Lactose intolerance
  about: [lactose intolerance, lactose intolerant]
  source: {title: "MedlinePlus: Lactose Intolerance", url: "https://medlineplus.gov/lactoseintolerance.html"}
  what: In lactose intolerance the gut cannot digest milk sugar, which causes wind, cramps and diarrhoea.
  diet: Choose lactose-free or calcium-fortified plant drinks; many people can manage small amounts of lactose with a meal.
  help: See a doctor for weight loss or blood in the stool.
- title: Food allergy
  about: [food allergy, peanut allergy, nut allergy, anaphylaxis]
  source: {title: "MedlinePlus: Food Allergy", url: "https://medlineplus.gov/foodallergy.html"}
  what: A food allergy is an immune reaction that can cause hives, swelling, vomiting or life-threatening anaphylaxis, usually within minutes.
  care: Read every label, tell anyone who cooks for you, and carry two adrenaline (epinephrine) injectors if prescribed.
  help: For throat swelling, trouble breathing or faintness, use the injector at once and call an ambulance.
- title: Stomach ulcer and gastritis
  about: [peptic ulcer disease, stomach ulcer, gastritis, h pylori, helicobacter pylori infection]
  source: {title: "MedlinePlus: Peptic Ulcer", url: "https://medlineplus.gov/pepticulcer.html"}
  what: A peptic ulcer is a sore in the lining of the stomach or duodenum, which causes burning pain in the upper belly.
  causes: Ulcers and gastritis are mostly caused by H. pylori infection or anti-inflammatory painkillers.
  treatment: Ulcers heal in four to eight weeks with an acid blocker, plus antibiotics if H. pylori is found.
  care: Avoid anti-inflammatory painkillers, smoking and alcohol.
  help: Black stools, vomiting blood or sudden severe pain is an emergency.
- title: Diverticular disease
  about: [diverticulosis, diverticulitis, diverticular disease]
  source: {title: "MedlinePlus: Diverticulosis and Diverticulitis", url: "https://medlineplus.gov/diverticulosisanddiverticulitis.html"}
  what: Diverticulosis means small pouches in the bowel wall; diverticulitis is when they become inflamed, usually with pain low on the left.
  diet: Eat plenty of fibre when well; there is no need to avoid nuts or seeds.
  activity: Regular exercise lowers the risk of attacks.
  help: Get same-day care for steady belly pain with fever, or bleeding from the bowel.
- title: Piles
  about: [hemorrhoids, haemorrhoids, piles]
  source: {title: "MedlinePlus: Hemorrhoids", url: "https://medlineplus.gov/hemorrhoids.html"}
  what: Piles (haemorrhoids) are swollen veins at the anus that can itch, hurt or bleed.
  course: Piles often settle by themselves within a week or two.
  care: For piles, eat more fibre, avoid straining or sitting long on the toilet, and soak in a warm bath.
  take: A pharmacy cream with hydrocortisone eases itching, for up to a week.
  causes: Piles come from straining, constipation, long sitting on the toilet, pregnancy and heavy lifting.
  help: Have any bleeding from the bottom checked, and urgently if it is heavy or dark.
- title: Gallstones
  about: [gallstones, cholelithiasis, cholecystitis, gallbladder]
  source: {title: "MedlinePlus: Gallstones", url: "https://medlineplus.gov/gallstones.html"}
  what: Gallstones form in the gallbladder and can cause attacks of severe pain under the right ribs, often after fatty food.
  treatment: Gallstones that cause pain are usually treated by removing the gallbladder; silent ones are left alone.
  diet: Eat regular, lower-fat meals, and avoid crash diets.
  help: Get urgent care for pain lasting hours, fever or yellow skin.
- title: Fatty liver disease
  about: [fatty liver disease, fatty liver, nonalcoholic fatty liver disease]
  source: {title: "MedlinePlus: Fatty Liver Disease", url: "https://medlineplus.gov/fattyliverdisease.html"}
  what: Fatty liver disease is a build-up of fat in the liver, linked to extra weight, diabetes or alcohol, which can lead to scarring.
  care: Losing 7 to 10 percent of any extra weight can reverse fatty liver.
  diet: Avoid alcohol and sugary drinks, and base meals on vegetables and high-fibre foods.
  activity: Aim for 150 minutes of activity a week, which lowers liver fat by itself.
  monitoring: Have liver tests and a scarring score checked every one to three years.
  help: Get urgent care for yellow skin or a swollen belly.
- title: Cirrhosis
  about: [cirrhosis]
  called: [liver disease]
  source: {title: "MedlinePlus: Cirrhosis", url: "https://medlineplus.gov/cirrhosis.html"}
  what: Cirrhosis is lasting scarring of the liver, most often from alcohol, viral hepatitis or fatty liver.
  care: Avoid alcohol and anti-inflammatory painkillers, and check every medicine and supplement with your liver team.
  diet: Eat regular meals with enough protein and a bedtime snack, keep salt low, and avoid raw shellfish.
  monitoring: Have a liver scan every six months, and watch your weight for fluid.
  help: Vomiting blood, black stools, confusion, or fever with a swollen belly is an emergency.
- title: Hepatitis B and C
  about: [hepatitis b, hepatitis c, viral hepatitis]
  source: {title: "MedlinePlus: Hepatitis", url: "https://medlineplus.gov/hepatitis.html"}
  what: Hepatitis B and C are viruses that can scar the liver over years, often without symptoms.
  treatment: Tablets cure over 95 percent of hepatitis C in 8 to 12 weeks; hepatitis B can be controlled with tablets and prevented by a vaccine.
  spread: Both spread through blood, and hepatitis B also readily through sex and birth, so do not share needles, razors or toothbrushes.
  care: Avoid alcohol, and keep your appointments for liver tests.
  help: Get urgent care for yellow skin, confusion or vomiting blood.
- title: Pancreatitis
  about: [pancreatitis]
  source: {title: "MedlinePlus: Pancreatitis", url: "https://medlineplus.gov/pancreatitis.html"}
  what: Pancreatitis is inflammation of the pancreas, mostly from gallstones or alcohol, with severe upper belly pain that goes through to the back.
  care: Avoid alcohol and smoking altogether.
  diet: Eat small, frequent meals, and take any prescribed enzymes with them.
  help: Severe belly pain with vomiting needs emergency care.
- title: Hernia
  about: [hernia, inguinal hernia]
  source: {title: "MedlinePlus: Hernia", url: "https://medlineplus.gov/hernia.html"}
  what: A hernia is a bulge of tissue through a weak spot in the muscle wall, often in the groin, and only surgery repairs it.
  activity: Avoid heavy lifting and straining that make it bulge or hurt.
  help: A hernia that is suddenly painful or firm, or comes with vomiting, is an emergency.
- title: Enlarged prostate
  about: [benign prostatic hyperplasia, enlarged prostate]
  source: {title: "MedlinePlus: Enlarged Prostate (BPH)", url: "https://medlineplus.gov/enlargedprostatebph.html"}
  what: An enlarged prostate is not cancer, but it presses on the urine tube and causes a weak stream, urgency and trips to the toilet at night.
  care: Drink less in the evening, limit caffeine and alcohol, and avoid decongestants and drowsy antihistamines.
  treatment: An enlarged prostate is treated with medicines such as tamsulosin or finasteride, or with surgery.
  causes: The prostate grows with age under the influence of hormones; enlargement is common after 50 and rarely causes symptoms before 40.
  help: Being unable to pass urine is an emergency; see a doctor about blood in the urine.
- title: Bladder control
  about: [urinary incontinence, overactive bladder, incontinence, leaking urine]
  source: {title: "MedlinePlus: Urinary Incontinence", url: "https://medlineplus.gov/urinaryincontinence.html"}
  what: Urine can leak on coughing or lifting (stress incontinence), or with a sudden urge (overactive bladder).
  care: Do pelvic floor exercises three times a day for at least three months, cut down on caffeine, and slowly lengthen the time between visits to the toilet.
  help: See a doctor for pain or blood, and get emergency help for sudden loss of control with back pain or leg weakness.
- title: Erectile dysfunction
  about: [erectile dysfunction, impotence]
  source: {title: "MedlinePlus: Erectile Dysfunction", url: "https://medlineplus.gov/erectiledysfunction.html"}
  what: Erectile dysfunction is lasting trouble getting or keeping an erection, and can be an early sign of heart disease or diabetes.
  causes: Erection problems come from narrowed arteries, diabetes, stress, alcohol, smoking and some medicines.
  treatment: A doctor can prescribe tablets for it, but they must never be taken with nitrates.
  care: Exercise, not smoking and less alcohol all improve erections.
  help: An erection that lasts four hours is an emergency.
- title: Endometriosis
  about: [endometriosis]
  source: {title: "MedlinePlus: Endometriosis", url: "https://medlineplus.gov/endometriosis.html"}
  what: In endometriosis, tissue like the lining of the womb grows elsewhere, causing painful periods, pelvic pain and sometimes trouble conceiving.
  treatment: Endometriosis is treated with painkillers, hormone treatment or surgery.
  care: Heat and gentle exercise can ease the pain.
  help: Sudden severe pelvic pain needs urgent care.
- title: Fibroids and heavy periods
  about: [uterine fibroids, fibroids, heavy periods, menorrhagia]
  source: {title: "MedlinePlus: Uterine Fibroids", url: "https://medlineplus.gov/uterinefibroids.html"}
  what: Fibroids are growths in the womb that are not cancer, and are one cause of heavy periods.
  treatment: Heavy periods can be treated with a hormonal IUD, other medicines or surgery.
  monitoring: Ask for a blood count, as heavy periods cause anaemia.
  help: Get urgent care if you soak a pad every hour for two hours, or feel faint.
