# Medicines that calm the immune system, steroids, and cancer treatment.

- about: live vaccine
  source: "CDC: General Best Practices for Immunization, altered immunocompetence"
  advice: Do not have a live vaccine until your specialist agrees; there may be a non-live one.
  risks:
    weak immunity: danger | a serious infection from the live vaccine, as the immune system is weakened
    corticosteroid, HIV infection: caution | a serious infection from the live vaccine, as the immune system is weakened
    pregnancy: danger | infection of the unborn baby by the live vaccine

- about: weak immunity
  source: "CDC: Safer Food Choices for People With Weakened Immune Systems"
  advice: Avoid it, or ask your specialist first.
  risks:
    food with a risk of infection, cat litter: caution | a serious infection (such as listeria or salmonella), as the immune system is weakened
    contact with chickenpox or measles: danger | INFECTION | Keep away, and call your team today if you have been near them.
    a tattoo or piercing: caution | INFECTION

- about: immunosuppressant, ever organ transplant
  source: "NCCIH: Echinacea"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    echinacea, elderberry, ashwagandha, astragalus, reishi, spirulina, alfalfa supplement: caution | stirring up the immune system, working against the treatment (a flare or rejection)

- about: methotrexate
  source: "FDA label: methotrexate; NHS: Methotrexate"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    any alcohol, any liver disease, alcohol use disorder, acitretin, leflunomide: caution | LIVER
    poor kidneys, probenecid: danger | MARROW
    penicillin antibiotic, ciprofloxacin, proton pump inhibitor, tetracycline antibiotic: caution | a higher methotrexate level, with toxicity
    taking it every day: danger | a fatal overdose (toxicity to the bone marrow), as methotrexate is taken once a week | Take it only on your weekly day. If you have taken more, call your team or a poison centre now.

- about: immune-suppressing biologic, JAK inhibitor
  source: "FDA labels: adalimumab, tofacitinib"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    immune-suppressing biologic, JAK inhibitor, tuberculosis, latent tuberculosis, hepatitis B, infection: danger | INFECTION
    an operation: caution | infection and slow healing | Ask your specialist how to time the doses.

- about: TNF blocker
  source: "FDA label: adalimumab"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure, multiple sclerosis: danger | making that illness worse

- about: JAK inhibitor
  source: "FDA label: tofacitinib"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    past clots, diseased arteries: danger | CLOT

- about: calcineurin inhibitor
  source: "FDA labels: tacrolimus, cyclosporine"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    pomegranate, schisandra, green tea extract, cannabidiol, turmeric, berberine, goldenseal: caution | STRONGER

- about: immunosuppressant
  source: "FDA labels: tacrolimus, azathioprine"
  advice: Cover up, use a high-factor sunscreen, and never use sunbeds.
  risks:
    strong sun: caution | skin cancer and sunburn

- about: corticosteroid
  source: "FDA label: prednisone"
  advice: Tell the prescriber, so that it can be watched.
  risks:
    diabetes, gestational diabetes: caution | HIGH SUGAR
    a past ulcer or gut bleed: caution | ULCER
    heart failure: caution | FLUID
    glaucoma: caution | a rise in eye pressure
    osteoporosis: caution | more bone loss and fractures
    contact with chickenpox or measles: danger | INFECTION

- about: chemotherapy, chemotherapy drug
  source: "National Cancer Institute: Cancer Therapy Interactions With Foods and Dietary Supplements"
  advice: Ask your cancer team first.
  risks:
    herbal remedy, vitamin C, vitamin E: caution | interfering with the cancer treatment, making it less effective or more toxic
    dental surgery: caution | infection and bleeding when blood counts are low

- about: oral retinoid
  source: "FDA label: isotretinoin"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    vitamin A, cod liver oil: danger | too much vitamin A (toxicity), with headache and liver damage
    giving blood: danger | birth defects, if the blood goes to someone pregnant
    waxing or a skin peel, a tattoo or piercing: caution | torn skin and scarring
    any alcohol: caution | liver damage and high triglycerides

- about: medicine that causes sun sensitivity
  source: "FDA: The Sun and Your Medicine"
  advice: Cover up, use a high-factor sunscreen, and never use sunbeds.
  risks:
    strong sun: caution | severe sunburn (photosensitivity)

- about: lupus, ever skin cancer
  source: "MedlinePlus: Sun Exposure"
  advice: Cover up, use a high-factor sunscreen, and never use sunbeds.
  risks:
    strong sun: caution | a flare of lupus, or skin cancer

- about: natalizumab
  source: "FDA label: natalizumab"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    immunosuppressant, chemotherapy drug: danger | a brain infection (PML), as the immune system is weakened

- about: azathioprine
  source: "FDA label: azathioprine"
  advice: Do not combine them unless a prescriber who knows of both says so.
  risks:
    mercaptopurine: danger | MARROW

- about: cyclosporine, thyroid hormone, antiseizure medicine
  source: "FDA label: orlistat"
  advice: Keep them at least four hours apart, and ask your prescriber.
  risks:
    orlistat: caution | ABSORB

- about: mycophenolate
  source: "FDA label: mycophenolate"
  advice: Keep them at least two hours apart, and tell your team.
  risks:
    magnesium hydroxide, aluminum hydroxide, bile acid binder, sevelamer: caution | ABSORB

- about: tamoxifen
  source: "FDA label: tamoxifen; FDA: Drug Development and Drug Interactions, table of inhibitors"
  advice: Ask your cancer team first.
  risks:
    duloxetine, diphenhydramine, cimetidine, mirabegron, cinacalcet, goldenseal: caution | tamoxifen being less effective against cancer coming back

- about: ever hepatitis B
  source: "FDA labels: rituximab, prednisone"
  advice: Tell the prescriber first; you may need an antiviral.
  risks:
    immunosuppressant, chemotherapy drug, corticosteroid: caution | hepatitis B flaring up (reactivation), with liver damage

- about: lupus
  source: "Johns Hopkins Lupus Center: Things to Avoid"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    echinacea, alfalfa supplement, sulfonamide antibiotic: caution | a flare of lupus
