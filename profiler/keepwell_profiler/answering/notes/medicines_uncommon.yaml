# What less common medicines and supplements are for. Model-compiled, not reviewed by a clinician.
- title: Orexin blockers
  about: [suvorexant, lemborexant, daridorexant]
  source: {title: "DailyMed: US label for suvorexant", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Orexin blockers treat insomnia, by blocking a brain signal that keeps you awake.
  effects: Side effects include next-day drowsiness, headache and vivid dreams.
- title: Ramelteon
  about: [ramelteon]
  source: {title: "DailyMed: US label for ramelteon", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ramelteon helps people to fall asleep, by acting like melatonin.
  effects: Side effects include drowsiness, dizziness and nausea.
- title: Amantadine
  about: [amantadine]
  source: {title: "DailyMed: US label for amantadine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Amantadine eases the stiffness and involuntary movements of Parkinson's disease.
  effects: Side effects include nausea, dizziness, poor sleep, swollen ankles and confusion.
- title: Benztropine and trihexyphenidyl
  about: [benztropine, trihexyphenidyl]
  source: {title: "DailyMed: US label for benztropine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Benztropine and trihexyphenidyl ease tremor and stiffness from Parkinson's disease or antipsychotics.
  effects: Side effects include dry mouth, constipation, blurred sight and confusion.
- title: Cabergoline and bromocriptine
  about: [cabergoline, bromocriptine]
  source: {title: "DailyMed: US label for cabergoline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cabergoline and bromocriptine lower high levels of the hormone prolactin.
  effects: Side effects include nausea, headache and dizziness on standing.
- title: Rivastigmine and galantamine
  about: [rivastigmine, galantamine]
  source: {title: "DailyMed: US label for rivastigmine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Rivastigmine and galantamine ease the symptoms of Alzheimer's disease, but do not cure it.
  effects: Side effects include nausea, diarrhoea, weight loss and a slow pulse.
- title: Lacosamide
  about: [lacosamide]
  source: {title: "DailyMed: US label for lacosamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Lacosamide is an antiseizure medicine.
  effects: Side effects include dizziness, headache, nausea and double vision.
- title: Zonisamide
  about: [zonisamide]
  source: {title: "DailyMed: US label for zonisamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Zonisamide is an antiseizure medicine.
  effects: Side effects include drowsiness, poor appetite, dizziness and kidney stones.
- title: Disulfiram
  about: [disulfiram]
  source: {title: "DailyMed: US label for disulfiram", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Disulfiram helps people to stay off alcohol, by causing a severe reaction to even a little of it.
  effects: Side effects include drowsiness, a metallic taste and, rarely, liver damage.
- title: Acamprosate
  about: [acamprosate]
  source: {title: "DailyMed: US label for acamprosate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Acamprosate helps people who have stopped drinking to stay off alcohol.
  effects: Side effects include diarrhoea, wind and nausea.
- title: Levalbuterol
  about: [levalbuterol]
  source: {title: "DailyMed: US label for levalbuterol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Levalbuterol is a quick-relief inhaled medicine that opens the airways, like albuterol.
  effects: Side effects include shakiness, nervousness and a fast pulse.
- title: Theophylline
  about: [theophylline]
  source: {title: "DailyMed: US label for theophylline", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Theophylline opens the airways in asthma and COPD; its blood level needs checking.
  effects: Side effects include nausea, poor sleep and a fast pulse, and at high levels seizures.
- title: Phenylephrine
  about: [phenylephrine]
  source: {title: "DailyMed: US label for phenylephrine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Phenylephrine is a decongestant; it works as a nose spray, but trials show little effect by mouth.
  effects: Side effects include nervousness, poor sleep and raised blood pressure.
- title: Scopolamine
  about: [scopolamine]
  source: {title: "DailyMed: US label for scopolamine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Scopolamine is a skin patch, worn behind the ear for up to three days, that prevents motion sickness and nausea after surgery.
  effects: Side effects include dry mouth, drowsiness, blurred sight and confusion.
- title: Linaclotide and lubiprostone
  about: [linaclotide, lubiprostone]
  source: {title: "DailyMed: US label for linaclotide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Linaclotide and lubiprostone treat long-term constipation, by drawing fluid into the bowel.
  effects: Side effects include diarrhoea, nausea and stomach ache.
- title: Diphenoxylate
  about: [diphenoxylate]
  source: {title: "DailyMed: US label for diphenoxylate", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Diphenoxylate slows the gut to ease diarrhoea, and is sold combined with atropine.
  effects: Side effects include drowsiness, dizziness, dry mouth and constipation.
- title: Misoprostol
  about: [misoprostol]
  source: {title: "DailyMed: US label for misoprostol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Misoprostol prevents stomach ulcers from anti-inflammatories, and also makes the womb contract, so it can end a pregnancy.
  effects: Side effects include diarrhoea, cramps and vaginal bleeding.
- title: Pancrelipase
  about: [pancrelipase]
  source: {title: "DailyMed: US label for pancrelipase", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Pancrelipase replaces the digestive enzymes of the pancreas, and is taken with every meal and snack.
  effects: Side effects include stomach ache, wind and nausea.
- title: Ranolazine
  about: [ranolazine]
  source: {title: "DailyMed: US label for ranolazine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ranolazine prevents long-term angina; it does not relieve an attack.
  effects: Side effects include dizziness, headache, constipation and nausea.
- title: Midodrine
  about: [midodrine]
  source: {title: "DailyMed: US label for midodrine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Midodrine raises blood pressure in people who become faint on standing.
  effects: Side effects include a tingling scalp, goosebumps and high blood pressure when lying down.
- title: Flecainide and propafenone
  about: [flecainide, propafenone]
  source: {title: "DailyMed: US label for flecainide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Flecainide and propafenone prevent fast heart rhythms such as atrial fibrillation.
  effects: Side effects include dizziness, blurred sight and new rhythm problems.
- title: Niacin
  about: [niacin]
  source: {title: "DailyMed: US label for niacin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Niacin is vitamin B3, which in high doses lowers triglycerides and raises HDL cholesterol.
  effects: Side effects include flushing, itching and raised blood sugar, and at high doses liver damage.
- title: Cilostazol
  about: [cilostazol]
  source: {title: "DailyMed: US label for cilostazol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Cilostazol eases leg pain on walking from narrowed arteries; it must not be used in heart failure.
  effects: Side effects include headache, diarrhoea and palpitations.
- title: Tranexamic acid
  about: [tranexamic acid]
  source: {title: "DailyMed: US label for tranexamic acid", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tranexamic acid reduces bleeding, such as heavy periods, by slowing the breakdown of clots.
  effects: Side effects include nausea, headache and, rarely, blood clots.
- title: Epoetin and darbepoetin
  about: [epoetin, darbepoetin]
  source: {title: "DailyMed: US label for epoetin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Epoetin and darbepoetin are injections that make the marrow produce red cells, for anaemia from kidney disease or chemotherapy.
  effects: Side effects include high blood pressure and blood clots.
- title: Filgrastim and pegfilgrastim
  about: [filgrastim, pegfilgrastim]
  source: {title: "DailyMed: US label for filgrastim", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Filgrastim and pegfilgrastim are injections that raise the white cell count, mostly after chemotherapy.
  effects: Side effects include bone pain and fever.
- title: Meglitinides
  about: [repaglinide, nateglinide]
  source: {title: "DailyMed: US label for repaglinide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Repaglinide and nateglinide are taken just before meals to release insulin in type 2 diabetes.
  effects: Side effects include low blood sugar and weight gain.
- title: Glucagon
  about: [glucagon]
  source: {title: "DailyMed: US label for glucagon", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Glucagon is an emergency injection or nose spray that raises a dangerously low blood sugar.
  effects: Side effects include nausea and vomiting.
- title: Desmopressin
  about: [desmopressin]
  source: {title: "DailyMed: US label for desmopressin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Desmopressin reduces urine, for diabetes insipidus and bedwetting.
  effects: Side effects include headache, nausea and low sodium, which can be dangerous.
- title: Fludrocortisone
  about: [fludrocortisone]
  source: {title: "DailyMed: US label for fludrocortisone", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fludrocortisone is a steroid that makes the body keep salt and water, for Addison's disease and some low blood pressure.
  effects: Side effects include swelling, high blood pressure and low potassium.
- title: Calcitriol
  about: [calcitriol]
  source: {title: "DailyMed: US label for calcitriol", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Calcitriol is the active form of vitamin D, used in kidney and parathyroid disease.
  effects: Side effects include high calcium, with nausea, thirst and constipation.
- title: Clomiphene
  about: [clomiphene]
  source: {title: "DailyMed: US label for clomiphene", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Clomiphene brings on ovulation, to treat infertility.
  effects: Side effects include hot flushes, bloating, blurred sight and twin pregnancy.
- title: Orlistat
  about: [orlistat]
  source: {title: "DailyMed: US label for orlistat", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Orlistat helps weight loss, by blocking about a third of the fat in a meal from being absorbed.
  effects: Side effects include oily stools, wind and an urgent need for the toilet.
- title: Dutasteride
  about: [dutasteride]
  source: {title: "DailyMed: US label for dutasteride", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Dutasteride shrinks an enlarged prostate over three to six months.
  effects: Side effects include lower sex drive, erection problems and breast tenderness.
- title: Vardenafil and avanafil
  about: [vardenafil, avanafil]
  source: {title: "DailyMed: US label for vardenafil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Vardenafil and avanafil treat erection problems, and must never be taken with nitrates.
  effects: Side effects include headache, flushing and a blocked nose.
- title: Acetazolamide
  about: [acetazolamide]
  source: {title: "DailyMed: US label for acetazolamide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Acetazolamide lowers pressure in the eye, and prevents altitude sickness.
  effects: Side effects include tingling, more urine and altered taste.
- title: Sevelamer
  about: [sevelamer]
  source: {title: "DailyMed: US label for sevelamer", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Sevelamer is taken with meals to bind phosphate in kidney disease.
  effects: Side effects include nausea, constipation and indigestion.
- title: Leflunomide
  about: [leflunomide]
  source: {title: "DailyMed: US label for leflunomide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Leflunomide calms the immune system in rheumatoid arthritis; it can cause birth defects.
  effects: Side effects include diarrhoea, hair loss, infections and liver damage.
- title: JAK inhibitors
  about: [JAK inhibitor]
  source: {title: "DailyMed: US label for tofacitinib", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: JAK inhibitors calm the immune system in conditions such as rheumatoid arthritis, colitis, eczema and some marrow diseases.
  effects: Side effects include infections such as shingles, and a higher risk of clots, heart problems and some cancers.
- title: Dupilumab
  about: [dupilumab]
  source: {title: "DailyMed: US label for dupilumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Dupilumab is an injected antibody for eczema, asthma and nasal polyps.
  effects: Side effects include sore eyes and reactions where it is injected.
- title: Kinase inhibitors
  about: [kinase inhibitor]
  source: {title: "DailyMed: US label for imatinib", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Kinase inhibitors are targeted medicines, mostly for cancer, that block signals which tell cells to grow.
  effects: Side effects include tiredness, diarrhoea, rash and low blood counts, but differ by medicine.
- title: Checkpoint inhibitors
  about: [checkpoint inhibitor]
  source: {title: "DailyMed: US label for pembrolizumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Checkpoint inhibitors are immunotherapy, which helps the immune system to attack cancer.
  effects: Side effects include tiredness, rash, diarrhoea and inflammation of any organ, which needs same-day advice.
- title: Trastuzumab and pertuzumab
  about: [trastuzumab, pertuzumab]
  source: {title: "DailyMed: US label for trastuzumab", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Trastuzumab and pertuzumab are targeted antibodies for HER2-positive cancer, often given alongside chemotherapy.
  effects: Side effects include infusion reactions, diarrhoea and weakening of the heart.
- title: Leuprolide and goserelin
  about: [leuprolide, goserelin]
  source: {title: "DailyMed: US label for leuprolide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Leuprolide and goserelin are injections that switch off the sex hormones, for conditions such as prostate cancer and endometriosis.
  effects: Side effects include hot flushes, lower sex drive and thinner bones.
- title: Rifaximin
  about: [rifaximin]
  source: {title: "DailyMed: US label for rifaximin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Rifaximin is an antibiotic that stays in the gut, for traveller's diarrhoea, IBS with diarrhoea, and confusion from liver disease.
  effects: Side effects include nausea and bloating.
- title: Rifampin
  about: [rifampin]
  source: {title: "DailyMed: US label for rifampin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Rifampin is an antibiotic for tuberculosis and some other infections; it weakens many medicines, including the pill.
  effects: Side effects include orange urine and tears, nausea and liver damage.
- title: Isoniazid
  about: [isoniazid]
  source: {title: "DailyMed: US label for isoniazid", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Isoniazid is an antibiotic that treats and prevents tuberculosis.
  effects: Side effects include tingling of the hands and feet, and liver damage.
- title: Chlorhexidine
  about: [chlorhexidine]
  source: {title: "DailyMed: US label for chlorhexidine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Chlorhexidine is an antiseptic for the skin and, as a mouthwash, for gum disease.
  effects: Side effects include stained teeth and altered taste from the mouthwash and, rarely, severe allergy.
- title: Itraconazole and voriconazole
  about: [itraconazole, voriconazole]
  source: {title: "DailyMed: US label for itraconazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Itraconazole and voriconazole treat serious or stubborn fungal infections, and interact with many medicines.
  effects: Side effects include nausea, rash and liver damage.
- title: Famciclovir
  about: [famciclovir]
  source: {title: "DailyMed: US label for famciclovir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Famciclovir is an antiviral that shortens shingles, cold sores and genital herpes.
  effects: Side effects include headache and nausea.
- title: HIV medicines
  about: [HIV medicine]
  source: {title: "DailyMed: US label for dolutegravir", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: HIV medicines, taken in combination, stop the virus from multiplying; some also prevent HIV or treat hepatitis B.
  effects: Side effects include nausea, diarrhoea, headache and poor sleep, but differ by medicine.
- title: Mebendazole and albendazole
  about: [mebendazole, albendazole]
  source: {title: "DailyMed: US label for mebendazole", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Mebendazole and albendazole are anthelmintics, which treat worm infections such as pinworm and roundworm.
  effects: Side effects include stomach ache, diarrhoea and wind.
- title: Ivermectin
  about: [ivermectin]
  source: {title: "DailyMed: US label for ivermectin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ivermectin treats some worm infections and scabies and, on the skin, rosacea and head lice; it does not treat COVID-19.
  effects: Side effects include dizziness, nausea and itching.
- title: Permethrin
  about: [permethrin]
  source: {title: "DailyMed: US label for permethrin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Permethrin is a cream or lotion that kills scabies mites and head lice.
  effects: Side effects include stinging and itching.
- title: Capsaicin
  about: [capsaicin]
  source: {title: "DailyMed: US label for capsaicin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Capsaicin is a chilli extract that is put on the skin to ease nerve and joint pain.
  effects: Side effects include burning and redness where it is put.
- title: Botulinum toxin
  about: [botulinum toxin]
  source: {title: "DailyMed: US label for botulinum toxin", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Botulinum toxin is injected to relax muscles for about three months, by blocking their nerve signals; it treats spasms, chronic migraine, sweating and wrinkles.
  effects: Side effects include bruising and nearby weakness; trouble swallowing or breathing is an emergency.
- title: Raloxifene
  about: [raloxifene]
  source: {title: "DailyMed: US label for raloxifene", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Raloxifene treats osteoporosis after the menopause, and lowers the risk of breast cancer.
  effects: Side effects include hot flushes, leg cramps and blood clots.
- title: Teriparatide
  about: [teriparatide]
  source: {title: "DailyMed: US label for teriparatide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Teriparatide is a daily injection that builds bone in severe osteoporosis.
  effects: Side effects include nausea, aches and dizziness on standing.
- title: Ketamine
  about: [ketamine]
  source: {title: "DailyMed: US label for ketamine", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Ketamine is an anaesthetic, also used under supervision for severe pain and depression.
  effects: Side effects include feeling detached, nausea, raised blood pressure and dependence.
- title: Benzoyl peroxide
  about: [benzoyl peroxide]
  source: {title: "DailyMed: US label for benzoyl peroxide", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Benzoyl peroxide treats acne by killing skin bacteria and unblocking pores; it bleaches fabric.
  effects: Side effects include dryness, redness and peeling.
- title: Salicylic acid
  about: [salicylic acid]
  source: {title: "DailyMed: US label for salicylic acid", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Salicylic acid loosens dead skin, to treat acne, warts, corns and scaling.
  effects: Side effects include stinging and peeling.
- title: Tacrolimus ointment and pimecrolimus
  about: [tacrolimus ointment, pimecrolimus]
  source: {title: "DailyMed: US label for tacrolimus ointment", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Tacrolimus ointment and pimecrolimus cream calm eczema without a steroid.
  effects: Side effects include burning or stinging in the first days.
- title: Imiquimod
  about: [imiquimod]
  source: {title: "DailyMed: US label for imiquimod", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Imiquimod is a cream that stirs the immune system against genital warts, sun damage and some shallow skin cancers.
  effects: Side effects include redness, sores, crusting and flu-like symptoms.
- title: Artificial tears
  about: [artificial tears]
  source: {title: "DailyMed: US label for artificial tears", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Artificial tears moisten dry eyes; choose preservative-free ones if you need them more than four times a day.
  effects: Side effects include brief blurring and stinging.
- title: Biotin
  about: [biotin]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Biotin is vitamin B7; there is little evidence that extra helps hair or nails.
  effects: Side effects are few, but high doses can falsify thyroid and heart blood tests.
- title: Vitamin B6
  about: [vitamin B6]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Vitamin B6 is needed for nerves and blood, and is also used for morning sickness.
  effects: Side effects include nerve damage, from high doses over months.
- title: Thiamine
  about: [thiamine]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Thiamine is vitamin B1, which the nerves and heart need; heavy drinkers often lack it.
- title: Vitamin A
  about: [vitamin A]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Vitamin A is needed for sight, skin and immunity.
  effects: Side effects include headache, liver damage and birth defects, from high doses.
- title: Vitamin E
  about: [vitamin E]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Vitamin E is an antioxidant found in nuts, seeds and oils; few people need a supplement.
  effects: Side effects include bleeding, from high doses.
- title: Vitamin K
  about: [vitamin K]
  source: {title: "MedlinePlus: Vitamins", url: "https://medlineplus.gov/vitamins.html"}
  what: Vitamin K is needed for blood to clot, and works against warfarin.
- title: Coenzyme Q10
  about: [coenzyme Q10]
  source: {title: "MedlinePlus: Dietary Supplements", url: "https://medlineplus.gov/dietarysupplements.html"}
  what: Coenzyme Q10 helps cells to make energy; evidence that supplements help is mixed, and they may weaken warfarin.
  effects: Side effects include stomach upset and poor sleep.
- title: Creatine
  about: [creatine]
  source: {title: "MedlinePlus: Dietary Supplements", url: "https://medlineplus.gov/dietarysupplements.html"}
  what: Creatine is a supplement that can add a little strength in short, hard exercise.
  effects: Side effects include water weight and stomach upset.
- title: Ginkgo
  about: [ginkgo]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Ginkgo is a herb sold for memory, but large trials found that it does not prevent dementia.
  effects: Side effects include headache, stomach upset and bleeding.
- title: Valerian
  about: [valerian]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Valerian is a herb sold for sleep; the evidence is mixed.
  effects: Side effects include drowsiness, headache and stomach upset.
- title: Ashwagandha
  about: [ashwagandha]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Ashwagandha is a herb sold for stress and sleep; the evidence is limited.
  effects: Side effects include drowsiness, stomach upset and, rarely, liver damage.
- title: Saw palmetto
  about: [saw palmetto]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Saw palmetto is a herb sold for an enlarged prostate, but large trials found it no better than placebo.
  effects: Side effects include stomach upset and headache.
- title: Echinacea
  about: [echinacea]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Echinacea is a herb sold for colds; any benefit is small.
  effects: Side effects include stomach upset and allergic rash.
- title: Milk thistle
  about: [milk thistle]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Milk thistle is a herb sold for the liver; trials have not shown a clear benefit.
  effects: Side effects include stomach upset and allergy.
- title: Kratom
  about: [kratom]
  source: {title: "MedlinePlus: Herbal Medicine", url: "https://medlineplus.gov/herbalmedicine.html"}
  what: Kratom is a plant with opioid-like and stimulant effects, and has no approved medical use.
  effects: Side effects include nausea, dependence, seizures and liver damage.
- title: Fluorouracil
  about: [fluorouracil]
  source: {title: "DailyMed: US label for fluorouracil", url: "https://dailymed.nlm.nih.gov/dailymed/"}
  what: Fluorouracil is chemotherapy when injected; as a cream it destroys sun-damaged skin cells and some shallow skin cancers.
  effects: With the cream, treated skin turns red, sore and crusted over the first two weeks or so, and heals in the weeks after the course. Injections can cause a sore mouth, diarrhoea, nausea and a higher risk of infection.
