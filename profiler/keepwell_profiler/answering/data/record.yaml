# The lists that a record question can ask for, by the attribute of their facts.
lists:
  allergy: ["(what|which|any|list|my) ~ allergies", "what am i allergic", "am i allergic to any\\w*", "allergies do i"]
  medication: ["(what|which|any|how many) (\\w+ ){0,2}(medicines?|medications?|meds|pills|tablets|drugs|prescriptions|supplements) ~ (am i|do i|have i|did i|was i|i am|i'm|i take|were stopped)", "(list|show|what are|what're|name) ~ my (\\w+ )?(medicines|medications|meds|pills|tablets|prescriptions|drugs)\\W*$", "what (am i|do i) (currently )?(taking|take|on)( now| currently| every day| daily)?\\W*$", "my (medicine|medication|med) list", "^my (current )?(medicines|medications|meds)\\W*$", "am i (on|taking) any (medicines?|medications?|meds)"]
  condition: ["(what|which|any) ~ (conditions|diagnoses|illnesses|diseases|health problems|medical problems) ~ (do i|have i)", "(list|show|what are) ~ my (\\w+ )?(conditions|diagnoses|illnesses|problems)", "what (have i been|was i) diagnosed"]
  procedure: ["(what|which|any|list|my) ~ (surgeries|operations|procedures)", "have i (ever )?had (any )?(surgery|an operation)"]
  lab: ["my (latest |last |recent )?(blood |lab |test )+(results|tests|work)", "my (latest |last |recent )?(labs|results|bloods|bloodwork)", "(results|labs|tests) ~ (abnormal|out of range)", "abnormal (results|labs|tests)"]
  family: ["(what|which|my) ~ family (medical )?history", "runs? in my family"]

# Everyday names for groups of results.
panels:
  blood pressure: [systolic blood pressure, diastolic blood pressure]
  bp: [systolic blood pressure, diastolic blood pressure]
  cholesterol: [total cholesterol, LDL cholesterol, HDL cholesterol, triglycerides]
  lipids: [total cholesterol, LDL cholesterol, HDL cholesterol, triglycerides]
  kidney: [eGFR, creatinine]
  liver: [ALT, AST, bilirubin]
  thyroid: [TSH, free T4]
  sugar: [HbA1c, glucose]
  iron: [ferritin, iron, hemoglobin]
  blood count: [hemoglobin, white blood cell count, platelets]
  weigh: [weight]
  tall: [height]

# Everyday words, each with the attribute that it means and then other words that a document may use.
attributes:
  job: [occupation, works, employed, employee, position]
  work: [occupation, employer, employed]
  smoke: [smoking, smoker, tobacco, cigarettes]
  drink: [alcohol, units, drinks]
  diet: [diet, dietary, eat, food, salt, meals]
  exercise: [exercise, walks, gym, activity]
  live: [housing, lives]
  weigh: [weight, kg, lb]
