# Diabetes, thyroid and other hormones.

- about: metformin
  source: "FDA label: metformin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    very poor kidneys, a damaged liver: danger | ACIDOSIS
    contrast dye: caution | kidney damage and a build-up of acid in the blood (lactic acidosis) | Tell the scan team beforehand; metformin may need to be paused for two days.
    heavy drinking, alcohol use disorder: danger | ACIDOSIS

- about: medicine that can cause low blood sugar
  source: "FDA labels: insulin, glipizide; NHS: Low blood sugar"
  advice: Plan it with your diabetes team, test more often, and carry fast sugar.
  risks:
    fasting, a very low-carb diet: danger | LOW SUGAR
    any alcohol: caution | low blood sugar (hypoglycemia), even many hours later | Eat with it, keep to one or two drinks, and test before bed.
    very hard exercise, scuba diving, an operation: caution | LOW SUGAR
    berberine, bitter melon, gymnema, fenugreek, chromium, cinnamon supplement, ginseng, GLP-1 agonist, alpha-lipoic acid: caution | LOW SUGAR

- about: sulfonylurea
  source: "AGS Beers Criteria; FDA label: glyburide"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    poor kidneys, sulfonylurea, insulin: caution | LOW SUGAR

- about: SGLT2 inhibitor
  source: "FDA labels: empagliflozin, dapagliflozin"
  advice: Speak to your prescriber first; the medicine may need to be paused.
  risks:
    fasting, a very low-carb diet, heavy drinking, an operation, being ill with vomiting or diarrhea, type 1 diabetes, ever diabetic ketoacidosis: danger | KETOACIDOSIS

- about: GLP-1 agonist
  source: "FDA labels: semaglutide, tirzepatide"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever medullary thyroid cancer, multiple endocrine neoplasia: danger | thyroid tumors (medullary thyroid cancer)
    ever pancreatitis: danger | another attack of pancreatitis
    gastroparesis: caution | slower emptying of the stomach, with vomiting
    an operation: caution | stomach contents entering the lungs under anesthetic (aspiration) | Tell the anesthetist well ahead.
    GLP-1 agonist: danger | a double dose of the same kind of medicine
    being pregnant: danger | BABY

- about: DPP-4 inhibitor
  source: "FDA label: sitagliptin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    ever pancreatitis: caution | another attack of pancreatitis

- about: thiazolidinedione, saxagliptin, alogliptin, pregabalin
  source: "FDA labels: pioglitazone, saxagliptin, pregabalin"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    heart failure: danger | FLUID

- about: pioglitazone
  source: "FDA label: pioglitazone"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever bladder cancer: danger | bladder cancer

- about: diabetes, gestational diabetes
  source: "NIDDK: Healthy Living with Diabetes; Diabetes and Foot Problems"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    sugary drink: caution | HIGH SUGAR | Choose water or a drink without sugar, unless you are treating a low.

- about: diabetic neuropathy, peripheral neuropathy, peripheral artery disease
  source: "NIDDK: Diabetes and Foot Problems"
  advice: Protect your feet, and leave corns to a foot specialist.
  risks:
    going barefoot or cutting corns, a heat pad, salicylic acid: caution | a burn or wound that you cannot feel, leading to an ulcer and infection

- about: metformin, renin-angiotensin blocker, diuretic
  source: "NHS Scotland: Medicine Sick Day Rules"
  advice: Sip fluids, and ask a pharmacist or doctor today whether to pause it until you are eating and drinking again.
  risks:
    being ill with vomiting or diarrhea: caution | dehydration and kidney damage

- about: type 1 diabetes
  source: "NHS: Type 1 diabetes, being ill"
  advice: Never stop insulin. Test sugar and ketones every few hours, and call your diabetes team.
  risks:
    being ill with vomiting or diarrhea: danger | diabetic ketoacidosis (DKA) and dehydration

- about: thyroid disease, thyroid hormone
  source: "NIH Office of Dietary Supplements: Iodine; Biotin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    iodine supplement, ashwagandha: caution | upsetting thyroid levels (an overactive or underactive thyroid)
    biotin: caution | false thyroid test results

- about: testosterone, DHEA
  source: "FDA label: testosterone"
  advice: Do not go ahead unless a prescriber who knows this says so.
  risks:
    ever prostate cancer, ever breast cancer: danger | hormone-sensitive cancer growing or coming back (recurrence)
    polycythemia vera, hematocrit > 52, past clots: danger | CLOT

- about: adrenal insufficiency
  source: "NHS: Addison's disease"
  advice: Speak to your specialist first; you may need a higher steroid dose.
  risks:
    an operation, dental surgery, fasting, very hard exercise: danger | an adrenal crisis

- about: metformin
  source: "FDA label: metformin"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    topiramate, zonisamide, acetazolamide, cimetidine, dolutegravir, ranolazine, acidosis, diabetic ketoacidosis: caution | ACIDOSIS

- about: thyroid hormone
  source: "FDA label: levothyroxine"
  advice: Ask for a thyroid test about six weeks after the change.
  risks:
    enzyme inducer, estrogen medicine, sodium polystyrene sulfonate: caution | thyroid medicine being less effective, so that the dose may need to rise

- about: thyroid hormone
  source: "FDA label: levothyroxine"
  advice: Keep them at least four hours apart, and ask about a thyroid test.
  risks:
    psyllium, soy isoflavones: caution | ABSORB

- about: diabetes
  source: "FDA labels: niacin, olanzapine"
  advice: Tell the prescriber, and test your sugar more often.
  risks:
    niacin, olanzapine, clozapine: caution | HIGH SUGAR

- about: diabetes
  source: "NIDDK: Diabetes and Foot Problems"
  advice: Protect your feet, and leave corns to a foot specialist.
  risks:
    going barefoot or cutting corns: caution | a wound that heals slowly, leading to a foot ulcer and infection

- about: testosterone
  source: "FDA label: testosterone"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    benign prostatic hyperplasia: caution | RETENTION
    sleep apnea: caution | longer pauses in breathing during sleep
    heart failure: caution | FLUID

- about: medroxyprogesterone
  source: "FDA label: medroxyprogesterone injection"
  advice: Check with your prescriber or a pharmacist first.
  risks:
    osteoporosis, osteopenia: caution | more bone loss and fractures
