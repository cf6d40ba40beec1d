# Medicines for infection, and medicines that speed up or slow the breakdown of others.

- about: fluoroquinolone
  source: "FDA labels: ciprofloxacin, levofloxacin"
  advice: Ask the prescriber whether another antibiotic would do.
  risks:
    corticosteroid, ever tendon rupture, ever organ transplant: danger | tendon damage or rupture
    tendon pain: danger | tendon damage or rupture | Take no more, rest it, and speak to a doctor today.
    very hard exercise: caution | tendon damage or rupture
    aortic aneurysm, Marfan syndrome, Ehlers-Danlos syndrome: danger | a tear or rupture of the aorta
    medicine that can cause low blood sugar: caution | swings in blood sugar, above all low blood sugar (hypoglycemia)
    pregnancy, age < 16: caution | harm to the growing joints and cartilage of a baby or child

- about: fluoroquinolone, tetracycline antibiotic, thyroid hormone, bisphosphonate, integrase inhibitor
  source: "FDA labels: ciprofloxacin, doxycycline, levothyroxine, alendronate, dolutegravir"
  advice: Keep them at least four hours apart.
  risks:
    mineral that binds medicines, bile acid binder, sevelamer, multivitamin, prenatal vitamin: caution | ABSORB

- about: ciprofloxacin, tetracycline
  source: "FDA labels: ciprofloxacin, tetracycline"
  advice: Keep them at least two hours apart.
  risks:
    milk: caution | ABSORB

- about: ciprofloxacin, fluvoxamine
  source: "FDA labels: ciprofloxacin, fluvoxamine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    duloxetine, ramelteon, agomelatine: danger | STRONGER
    energy drink, caffeine, melatonin, ropinirole: caution | STRONGER

- about: tetracycline antibiotic
  source: "FDA label: doxycycline"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    being pregnant, age < 8: danger | stained teeth and slowed bone growth in the baby or child
    oral retinoid, idiopathic intracranial hypertension, vitamin A: danger | raised pressure around the brain (intracranial hypertension), with headache and vision loss

- about: nitroimidazole, disulfiram
  source: "FDA labels: metronidazole, disulfiram; NHS: Metronidazole"
  advice: Have no alcohol while taking it and for three days after.
  risks:
    any alcohol: danger | a severe reaction with flushing, nausea, vomiting and a racing heart

- about: nitrofurantoin
  source: "FDA label: nitrofurantoin; AGS Beers Criteria"
  advice: Ask the prescriber for another antibiotic.
  risks:
    poor kidneys: danger | it not working in weak kidneys (less effective), and building up to toxic levels

- about: trimethoprim, sulfonamide antibiotic
  source: "FDA label: sulfamethoxazole and trimethoprim"
  advice: Ask the prescriber for another antibiotic.
  risks:
    methotrexate: danger | MARROW
    azathioprine, mercaptopurine: caution | MARROW
    being pregnant: danger | harm to the unborn baby (birth defects), as it blocks folate

- about: sulfonamide antibiotic, fluconazole, miconazole, clarithromycin, gemfibrozil
  source: "FDA labels: glipizide, glimepiride, repaglinide"
  advice: Tell the prescriber, and test your sugar more often.
  risks:
    sulfonylurea, meglitinide: caution | LOW SUGAR

- about: aminoglycoside except neomycin, vancomycin, amphotericin, acyclovir, valacyclovir, tenofovir, cisplatin
  source: "FDA labels: gentamicin, valacyclovir, tenofovir"
  advice: The dose may need to be lowered; tell the prescriber.
  risks:
    poor kidneys, calcineurin inhibitor: caution | KIDNEY

- about: G6PD deficiency
  source: "MedlinePlus: G6PD deficiency; FDA labels: primaquine, dapsone, nitrofurantoin"
  advice: Avoid it, and tell the prescriber about the deficiency.
  risks:
    primaquine, dapsone, nitrofurantoin, sulfonamide antibiotic, sulfasalazine, phenazopyridine, fava bean, quinine, chloroquine, fluoroquinolone: danger | breakdown of red blood cells (hemolysis, anemia)

- about: enzyme inducer, topiramate, oxcarbazepine, modafinil, armodafinil, griseofulvin, bosentan
  source: "CDC: US Medical Eligibility Criteria for Contraceptive Use"
  advice: Use condoms as well, and ask about a method that is not affected.
  risks:
    hormonal contraceptive, ethinyl estradiol, ulipristal: danger | contraception being less effective or failing, and an unplanned pregnancy

- about: enzyme inducer
  source: "FDA: Drug Development and Drug Interactions, table of inducers; NCCIH: St. John's Wort"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    calcineurin inhibitor, sirolimus, everolimus: danger | a lower level of the medicine, so that it is less effective and a transplant can be rejected
    HIV medicine, nirmatrelvir, sofosbuvir, glecaprevir: danger | a lower level of the antiviral, so that it is less effective and the virus can become resistant
    kinase inhibitor, irinotecan, docetaxel, paclitaxel, tamoxifen, venetoclax, olaparib, azole antifungal, lurasidone, ranolazine, dronedarone, ivabradine, JAK inhibitor: danger | WEAKER
    antipsychotic, lamotrigine, calcium channel blocker, corticosteroid, theophylline, simvastatin, atorvastatin, alprazolam, antiarrhythmic: caution | WEAKER

- about: St John's wort
  source: "NCCIH: St. John's Wort"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    antiseizure medicine: danger | a lower level of the medicine, so that it is less effective and seizures can return
    chemotherapy, chemotherapy drug: danger | WEAKER

- about: a CYP3A4 inhibitor
  source: "FDA: Drug Development and Drug Interactions, table of inhibitors; FDA label: tacrolimus"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    calcineurin inhibitor, sirolimus, everolimus: danger | a much higher level of the transplant medicine, with toxicity and kidney damage

- about: strong CYP3A4 inhibitor
  source: "FDA: Drug Development and Drug Interactions, table of inhibitors; FDA label: Paxlovid"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    antiarrhythmic, ranolazine, ivabradine, eplerenone, finerenone, kinase inhibitor, venetoclax, vincristine, vinblastine, docetaxel, irinotecan, alfuzosin, silodosin, salmeterol, domperidone, ubrogepant, tolvaptan, bosentan, rifabutin: danger | STRONGER
    calcium channel blocker, tamsulosin: caution | LOW PRESSURE
    trazodone, aripiprazole, diazepam, clonazepam, Z-drug, solifenacin, tolterodine, saxagliptin, JAK inhibitor, cilostazol: caution | STRONGER

- about: ritonavir, cobicistat, itraconazole
  source: "FDA labels: ritonavir, fluticasone"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    fluticasone, budesonide, mometasone, triamcinolone, methylprednisolone, dexamethasone: danger | steroid build-up (Cushing's syndrome, adrenal suppression)

- about: atazanavir, rilpivirine, itraconazole, ketoconazole, erlotinib, dasatinib
  source: "FDA labels: rilpivirine, atazanavir, dasatinib"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    proton pump inhibitor, H2 blocker, antacid: danger | ABSORB

- about: itraconazole
  source: "FDA label: itraconazole"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure: danger | a weaker heartbeat and worse heart failure

- about: theophylline
  source: "FDA label: theophylline"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    macrolide except azithromycin, cimetidine, fluoroquinolone, mexiletine: danger | a higher level in the blood, with toxicity (seizures, heavy sedation)

- about: loperamide, diphenoxylate
  source: "FDA label: loperamide"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    ulcerative colitis, Clostridioides difficile infection: danger | a dangerously swollen bowel (toxic megacolon)

- about: nilotinib
  source: "FDA label: nilotinib"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    proton pump inhibitor: caution | ABSORB

- about: ritonavir, efavirenz, nevirapine
  source: "FDA labels: ritonavir, efavirenz"
  advice: Use condoms as well, and ask about a method that is not affected.
  risks:
    combined contraceptive pill, ethinyl estradiol: caution | contraception being less effective or failing, and an unplanned pregnancy

- about: mefloquine
  source: "FDA label: mefloquine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    ketoconazole, ziprasidone, quinine, quinidine: danger | QT

- about: vincristine, vinblastine
  source: "FDA label: vincristine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    azole antifungal, erythromycin: danger | STRONGER

- about: disulfiram
  source: "FDA label: disulfiram"
  advice: Do not combine them; ask the prescriber for another antibiotic.
  risks:
    nitroimidazole: danger | confusion and psychosis

- about: tetracycline antibiotic
  source: "FDA label: doxycycline"
  advice: Keep them at least two hours apart.
  risks:
    bismuth subsalicylate: caution | ABSORB
