# Pregnancy and breastfeeding. Risks of particular medicines also stand with those medicines.

- about: being pregnant
  source: "FDA labels, Use in Specific Populations; NHS: Medicines in pregnancy"
  advice: Speak to your prescriber or midwife now, before starting or stopping it.
  risks:
    medicine that causes birth defects: danger | BABY
    fluconazole, itraconazole, voriconazole, topical retinoid, antithyroid medicine except propylthiouracil, paroxetine, spironolactone, amiodarone, atenolol, modafinil, phentermine, orlistat, SGLT2 inhibitor, bisphosphonate, aminoglycoside, estradiol: caution | BABY
    vitamin A, cod liver oil, organ meat, pâté: danger | birth defects in the unborn baby, from too much vitamin A | Avoid it.
    black cohosh, pennyroyal, mugwort, dong quai, goldenseal, feverfew, kava, ashwagandha, berberine, ephedra, yohimbe, kratom, St John's wort, cannabidiol: caution | BABY | Avoid it.

- about: pregnancy
  source: "NHS: Foods to avoid in pregnancy; CDC: Safer Food Choices for Pregnant Women"
  advice: Avoid it until after the birth.
  risks:
    any alcohol: danger | lasting harm to the unborn baby (fetal alcohol spectrum disorder) and miscarriage
    tobacco, recreational drug: danger | harm to the unborn baby, with poor growth, early birth or stillbirth
    food with a risk of infection: caution | an infection (listeria, salmonella, parasites) that can harm the unborn baby or cause miscarriage
    high-mercury fish: caution | mercury harming the unborn baby's brain
    cat litter: caution | toxoplasmosis, an infection that can harm the unborn baby
    contact with chickenpox or measles: danger | an infection that can harm you and the unborn baby | Keep away, and call your midwife today if you have been near them.
    caffeinated drink, caffeine: caution | low birth weight or miscarriage, from too much caffeine for the baby | Keep under 200 mg a day, about two cups of instant coffee.
    great heat: caution | overheating and fainting, which can harm the unborn baby
    scuba diving, a contact sport: danger | injury to the unborn baby
    fasting, a very low-carb diet: caution | too little nourishment for the baby, with ketones and dehydration

- about: nursing
  source: "NIH LactMed"
  advice: Speak to your prescriber or a pharmacist first.
  risks:
    chemotherapy drug, methotrexate, amiodarone, oral retinoid, ergot medicine, recreational drug, kinase inhibitor: danger | harm to the baby, as it passes into breast milk
    opioid except codeine except tramadol except dihydrocodeine, sedating antihistamine: caution | drowsiness and slowed breathing in the baby, as it passes into breast milk
    any alcohol: caution | alcohol passing into breast milk and to the baby | Keep to one drink, and wait two hours before feeding.
    tobacco, kava, kratom, cannabidiol, phentermine, stimulant supplement except caffeine: caution | harm to the baby, as it passes into breast milk
    estrogen medicine, cabergoline, bromocriptine: caution | a drop in milk supply

# Only the year of birth is known, so a baby of nine months may count as one year old.
- about: age < 2
  source: "CDC: Foods and Drinks to Avoid or Limit"
  advice: Give none before the first birthday.
  risks:
    honey: danger | infant botulism, in a baby under one year

- about: age < 6
  source: "FDA: Use Caution When Giving Cough and Cold Products to Kids"
  advice: Do not give it unless a doctor says so.
  risks:
    cough or cold medicine except saline nasal spray, loperamide: danger | serious side effects in young children
