# Which sections of a note answer which kind of question, most particular first.
#   aspect    the library's name for the kind of question (library/data/aspects.yaml)
#   cues      further patterns, as in language.yaml
#   medicine  the sections that answer it in a note on a medicine; `other`, in any other note
#   then      sections worth adding once it is answered
kinds:
  - {aspect: missed dose, cues: ["(miss|missed|forgot|forget|skipped) (to take|taking|my|a|one|two|last)"], medicine: [missed], other: [missed], then: [how]}
  - {aspect: overdose, medicine: [dose], then: [help]}
  - {cues: [alcohol, wine, beer, "drink(ing)? (on|while|with|when|after)"], medicine: [alcohol], then: [effects]}
  - {aspect: stopping, cues: ["stop(ping)? (my|it|them)", "(can|should|if|when|to) (i )?(just )?(stop|quit)", "rest of my life", forever], medicine: [stopping], then: [what]}
  - {aspect: pregnancy, medicine: [pregnancy]}
  - {aspect: storage, cues: ["throw (away|out)"], medicine: [store], other: [store]}
  - {aspect: side effects, cues: ["(is|could|can) ~ (causing|making me|be from|be due to)", "risks? of"], medicine: [effects], other: [effects], then: [cautions, help]}
  - {cues: ["how (long|soon|quickly|fast) ~ (\\S+ ){0,4}(work|working|effect|kick in|help|effective)", "start(s|ed)? (to work|working)", "kicks? in", onset], medicine: [onset], then: [what, how]}
  - {cues: ["half[- ]life", "(stay|stays|remain|remains) in", "wears? off", "out of (my|your|the) system", "how long ~ (\\S+ ){0,3}lasts?"], medicine: [lasts], then: [what, how]}
  - {cues: ["when (should|do|to|is|can) ~ (take|taken|use|taking)", "(what|best) time", "time of day", "(with|without|before|after) (food|meals?|eating|breakfast)", "empty stomach", "(morning|night) or", "how (should|do|to|is) (i |you )?(\\S+ )?(take|use|inject|apply|taken|used|administer\\w*)"], medicine: [how], then: [dose, missed]}
  - {aspect: interactions, cues: ["mix\\w*", "combin\\w+"], medicine: [mixing], then: [cautions]}
  - {aspect: dosage, cues: ["how (much|many|often)", maximum, max], medicine: [dose], then: [how, cautions]}
  - {aspect: action, medicine: [works], then: [what]}
  - {aspect: ingredients, medicine: [ingredients]}
  - {aspect: when to seek help, cues: ["warning signs", "red flags", "watch (out )?for"], medicine: [help], other: [help], then: [signs, effects]}
  - {aspect: diet, cues: [grapefruit, "meals?"], medicine: [diet, mixing], other: [diet], then: [how]}
  - {cues: ["exercis\\w+", "work(ing)? ?outs?", "sports?", "physical activity", "active", gym], other: [activity], then: [help]}
  - {cues: ["monitor\\w*", "track\\w*", "targets?", "goal", "how often ~ (check|test|measure)\\w*", "keep an eye", "blood tests", "(check|measure) my", "what should my ~ be"], medicine: [monitoring], other: [monitoring], then: [what, help]}
  - {aspect: spread, other: [spread], then: [what]}
  - {aspect: inheritance, other: [inheritance]}
  - {aspect: prevention, other: [prevention, care], then: [diet, activity]}
  - {aspect: complications, other: [complications]}
  - {aspect: symptoms, other: [signs, what], then: [help]}
  - {aspect: diagnosis, other: [tests]}
  - {aspect: outlook, other: [course], then: [care, help]}
  - {cues: ["(what|which|anything|something) ~ (take|medicines?|medications?|painkillers?|tablets?|pills?|drugs?)", "over[- ]the[- ]counter", otc], other: [take, treatment], then: [care, help]}
  - {cues: ["treat\\w*", "cure[ds]?", "therapy"], other: [treatment, take], then: [care, help]}
  - {aspect: causes, other: [causes], then: [care, help]}
  - {aspect: risk, other: [causes], then: [what]}
  - {aspect: uses, cues: ["why (am|do) i (on|take|taking)", "purpose"], medicine: [what], then: [works, how]}
  - {aspect: frequency, other: [frequency]}
  - {cues: ["what('s| is| are) (a |an |the )?(normal|healthy|good) ~ (level|range|reading|pressure|rate|weight|number)s?", "normal", "how (much|many) ~ (sleep|hours)"], other: [what], then: [monitoring, care]}

# For a question of none of these kinds.
advice: {medicine: [what, cautions], other: [care, take, treatment, diet, activity], then: [how, help]}
overview: {medicine: [what], other: [what], then: [signs, causes, treatment, care, how, effects, help]}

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

# Everyday words for the attributes of a profile.
attributes: {job: occupation, work: occupation, living: occupation, smoke: smoking, drink: alcohol, blood group: blood type, live: housing}
