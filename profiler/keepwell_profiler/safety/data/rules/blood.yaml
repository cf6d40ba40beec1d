# Blood thinners, and what makes blood clot.

- about: anticoagulant
  source: "FDA labels: warfarin, apixaban, rivaroxaban, dabigatran; NHS: Anticoagulant medicines"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    anticoagulant: danger | BLEED
    antiplatelet except aspirin, alteplase, ibrutinib, acalabrutinib: danger | BLEED
    SSRI, SNRI: caution | BLEED
    a tendency to bleed, a past ulcer or gut bleed, cirrhosis: danger | BLEED

- about: a blood thinner
  source: "NHS: Anticoagulant medicines; NCCIH: Herb-Drug Interactions"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    supplement that thins the blood: caution | more bleeding and bruising, as it thins the blood further
    an operation, dental surgery: caution | bleeding during it, or a clot if the medicine is stopped | Tell the team well ahead. Do not stop the medicine unless they say so.
    heavy drinking: danger | BLEED

- about: anticoagulant, antiplatelet except aspirin, a tendency to bleed
  source: "NHS: Anticoagulant medicines, considerations"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    a contact sport: caution | serious bleeding after a knock or injury, above all in the head
    a tattoo or piercing: caution | bleeding and bruising that is slow to stop
    giving blood: caution | bleeding and bruising, and the blood cannot be used

- about: warfarin and its like
  source: "FDA label: warfarin; NHS: Warfarin"
  advice: Speak to your anticoagulant clinic first; you may need an extra INR test.
  risks:
    azole antifungal, nitroimidazole, sulfonamide antibiotic, macrolide, fluoroquinolone, amiodarone: danger | INR
    antibiotic except nitroimidazole except sulfonamide antibiotic except macrolide except fluoroquinolone: caution | INR
    capecitabine, fluorouracil, tamoxifen, testosterone, fibrate, cimetidine, disulfiram, propafenone, leflunomide, fluvoxamine: danger | INR
    tramadol, corticosteroid, orlistat, allopurinol, ritonavir, antithyroid medicine, methyl salicylate, isoniazid: caution | INR
    cranberry, cranberry supplement, pomegranate, grapefruit, glucosamine, chondroitin, cannabidiol, cannabis, chamomile, fenugreek, goji: caution | INR
    alcohol, drinking alcohol: caution | an unsteady INR and bleeding | Keep to one or two drinks, and never binge.
    enzyme inducer, bile acid binder, dicloxacillin, flucloxacillin, nafcillin, griseofulvin, azathioprine: danger | a lower INR, so that warfarin is less effective and a clot or stroke can form
    vitamin K, vitamin K-rich food, green tea, green tea extract, ginseng, coenzyme Q10: caution | a lower INR, as vitamin K and its like make warfarin less effective against clots | Keep the amount steady from week to week, and tell your anticoagulant clinic before any big change.

- about: direct oral anticoagulant
  source: "FDA labels: apixaban, rivaroxaban, dabigatran, edoxaban"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    strong CYP3A4 inhibitor, dronedarone, cyclosporine: danger | a higher level of the blood thinner, and serious bleeding
    enzyme inducer: danger | a lower level of the blood thinner, so that it is less effective and a clot or stroke can form
    ever mechanical heart valve, antiphospholipid syndrome, mitral stenosis: danger | CLOT
    fluconazole, erythromycin, verapamil, cannabidiol: caution | a higher level of the blood thinner, and bleeding
    very poor kidneys: caution | a build-up of the blood thinner, and bleeding
    being pregnant, nursing: danger | bleeding and possible harm to the baby

- about: clopidogrel
  source: "FDA label: clopidogrel"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    omeprazole, esomeprazole, fluconazole, fluvoxamine, fluoxetine, cimetidine: caution | clopidogrel being less effective, so that a clot, blocked stent, heart attack or stroke is likelier | Ask a pharmacist about pantoprazole or famotidine instead.
    repaglinide: danger | LOW SUGAR

- about: ticagrelor
  source: "FDA label: ticagrelor"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    strong CYP3A4 inhibitor, ever brain hemorrhage: danger | BLEED
    enzyme inducer: danger | WEAKER

- about: prasugrel
  source: "FDA label: prasugrel"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever stroke, ever transient ischemic attack, age >= 75: danger | BLEED

- about: cilostazol
  source: "FDA label: cilostazol"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure: danger | worse heart failure and a higher chance of death

- about: heparin anticoagulant
  source: "FDA labels: heparin, enoxaparin"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever heparin-induced thrombocytopenia: danger | a fall in platelets with dangerous clots

- about: estrogen medicine, raloxifene, tranexamic acid
  source: "CDC: US Medical Eligibility Criteria for Contraceptive Use; FDA labels: estrogens"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    past clots, diseased arteries: danger | CLOT

- about: estrogen medicine
  source: "CDC: US Medical Eligibility Criteria for Contraceptive Use; FDA labels: estrogens"
  advice: Ask a prescriber about a choice without estrogen.
  risks:
    ever migraine with aura: danger | CLOT
    smoking, tobacco, nicotine dependence, hypertension, lupus, tranexamic acid, postpartum, an operation: caution | CLOT
    a damaged liver: caution | LIVER
    lamotrigine: caution | a lower lamotrigine level, and seizures or relapse

- about: estrogen medicine, progestogen, DHEA, black cohosh, dong quai, red clover, soy isoflavones
  source: "FDA labels: estrogens, progestins"
  advice: Ask your cancer team first.
  risks:
    ever breast cancer, ever endometrial cancer, tamoxifen, aromatase inhibitor: danger | hormone-sensitive cancer growing or coming back (recurrence)

- about: a long flight
  source: "CDC: Blood Clots and Travel"
  advice: On flights over four hours, walk about, drink water, and ask about compression stockings.
  risks:
    past clots, estrogen medicine, tamoxifen, pregnancy: caution | a blood clot (deep vein thrombosis)

- about: warfarin and its like
  source: "FDA label: warfarin"
  advice: Speak to your anticoagulant clinic first; you may need an extra INR test.
  risks:
    protease inhibitor, aprepitant, bosentan, modafinil, armodafinil, imatinib, nilotinib, bicalutamide, zafirlukast, fluvastatin, goldenseal, echinacea, nefazodone: caution | an unsteady INR, with bleeding or clots
    brain aneurysm, endocarditis, pericarditis, pericardial effusion: danger | BLEED

- about: vaginal estrogen
  source: "FDA label: estradiol vaginal inserts"
  advice: Ask your cancer team first.
  risks:
    aromatase inhibitor: caution | the cancer medicine being less effective, and cancer coming back (recurrence)
