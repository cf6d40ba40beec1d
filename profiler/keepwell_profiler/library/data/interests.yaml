# What is worth reading for a profile. Model-compiled, not reviewed by a clinician.

# Subjects that help with living with a condition or a medicine, beyond those that name it. Most useful first.
companions:
  type 2 diabetes: [diabetic diet, diabetic foot, A1C, diabetic eye problems]
  type 1 diabetes: [hypoglycemia, blood glucose, diabetic foot, diabetic eye problems]
  prediabetes: [how to prevent diabetes, weight control]
  hypertension: [DASH eating plan, sodium]
  hyperlipidemia: [how to lower cholesterol, dietary fats]
  heart failure: [sodium, cardiac rehabilitation]
  coronary artery disease: [cardiac rehabilitation, how to lower cholesterol]
  stroke: [stroke rehabilitation]
  chronic kidney disease: [kidney tests, sodium]
  chronic obstructive pulmonary disease: [pulmonary rehabilitation, flu shot]
  asthma: [indoor air pollution, flu shot]
  osteoporosis: [calcium, vitamin D, falls]
  osteoarthritis: [non-drug pain management]
  chronic pain: [non-drug pain management]
  obesity: [weight control, how much exercise do I need]
  depression: [how to improve mental health]
  anxiety: [stress, how to improve mental health]
  insomnia: [healthy sleep]
  constipation: [dietary fiber]
  iron deficiency anemia: [iron]
  cancer: [living with cancer]
  pregnancy: [prenatal care, pregnancy and medicines, pregnancy and nutrition]
  warfarin: [vitamin K]
  insulin: [hypoglycemia]
  opioid: [safe opioid use]

# General advice that can harm people with these conditions. The DASH plan is rich in potassium.
unwise:
  DASH: [chronic kidney disease, hyperkalemia]
  calcium: [hypercalcemia, chronic kidney disease]
  weight control: [pregnancy, eating disorder]

# Facts of other attributes that lead to reading: the attribute, a pattern for its value, and the subject.
habits:
  - {attribute: smoking, value: '^(current|yes|daily|smoker|smokes)', subject: quitting smoking}
  - {attribute: diet, value: 'vegetarian|vegan', subject: vegetarian diet}
  - {attribute: blood_pressure, value: '^high', subject: high blood pressure}
  - {attribute: blood_pressure, value: '^low', subject: low blood pressure}

# A title with one of these words is for people of these ages, or of this sex.
audiences:
  - {words: infant newborn baby toddler, oldest: 3}
  - {words: child children childhood juvenile pediatric, oldest: 17}
  - {words: teen teenage youth adolescent, youngest: 12, oldest: 19}
  - {words: older senior aging, youngest: 60}
  - {words: women female, sex: female}
  - {words: men male, sex: male}

# A sentence of the language profile that says what the person wants to read, or does not.
wish: '\b(?:interested in|(?:wants?|like|likes|hopes?|trying|keen) to(?: (?:read|learn|know)(?: more)? about)?|enjoys?|curious about)\b'
aversion: '\b(?:not interested in|no interest in|(?:not|n.t|never) (?:want|wish|like|care)(?: to)?(?: (?:read|hear))?(?: about)?|dislikes?|tired of)\b'
