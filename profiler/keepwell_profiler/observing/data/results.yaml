# How results and their tables are written. The notation is that of certainty.yaml.

# The only words that may stand between a test's name and its result. "Target", "if" and "above" are not among them.
links: >-
  is, was, are, were, of, at, to, has, have, had, been, being, now, today, currently, still, again, then, this, that, the, a, on, in, level, levels, value, result, results, reading, readings, count, score,
  measured, measuring, came, come, back, remains, remained, stable, steady, only, just, about, around, approximately, approx, roughly, averaging, averages, average, running, runs, shows, showed,
  risen, rose, fallen, fell, dropped, improved, increased, decreased, climbed, crept, gone, went, up, down, high, low, elevated, raised, normal, reduced, slightly, mildly, borderline, good, fine,
  fasting, random, serum, plasma, blood, total, calculated, calc, estimated, est, sitting, seated, standing, home, clinic, office, morning, evening, latest, last, recent, most, week, month, yesterday,
  checked, done, drawn, taken, recorded, arrival, admission, discharge, booking, baseline, concentration, 's, :, =, -, |, (, ), ~, ., +, ifcc, dcct, ngsp, ckd, epi, mdrd, left, right, arm

earlier: was, previously, previous, prev, prior, before, from, last time, compared (with|to), vs, versus, baseline

flags:
  high: h, hh, hi, high, raised, elevated, above (range|normal), critical high, ↑
  low: l, ll, lo, low, reduced, below (range|normal), critical low, ↓
  normal: n, normal, in range, within (range|normal limits), wnl

# What a table's column holds, by its heading.
columns:
  test: test, tests, test name, analyte, analytes, component, investigation, parameter, assay, examination, marker, biomarker, lab, lab test, measure, measurement, observation, vital, vital sign, metric
  result: result, results, value, values, your (value|result), current, current (result|value), now, today, latest, observed, observed value, reading, in range, out of range, level, this (visit|time)
  earlier: previous, prior, prev, (previous|prior|last|earlier) (result|results|value|visit|time|year), before, baseline, last
  unit: unit, units, uom
  range: >-
    range, (reference|ref|ref.|normal|standard|usual|expected|target|biological reference|bio. ref.) (range|ranges|interval|intervals|values|value|), interval, limits, target, goal
  flag: flag, flags, abnormal, abn, h / l, interpretation
  date: >-
    date, dates, day, when, time, date (/|&|and|) time, datetime, timestamp, measured, collected, (date|time) (collected|taken|measured|of test), (collection|result|test|measurement|sample) (date|time), recorded, taken,
    (last|date|) (fill|filled|dispensed|issue|issued|supplied|prescribed) (date|on|)
  medicine: medication, medications, medicine, medicines, drug, drugs, med, meds, (medication|medicine|drug|product) name, product, item, prescription, name of (medicine|medication|drug), supplement, tablet
  dose: dose, dosage, strength, sig, directions, instructions, frequency, how (often|much), dose and frequency
  stop: stop, stopped, end, ended, (stop|end|resolved|resolution|discontinued) date, date (stopped|ended|resolved|discontinued), discontinued, resolved, until, abated
  start: start, started, (start|onset) date, date (started|diagnosed|of onset|of diagnosis), onset, since, diagnosed
  allergen: allergen, allergens, allergy, allergies, allergic to, allergy to, substance, causative agent
  reaction: reaction, reactions, what happens
  problem: problem, problems, condition, conditions, diagnosis, diagnoses, illness, health issue, medical condition
  relative: relative, relation, relationship, family member, who, affected relative, mother, father, mum, mom, dad, parent, parents, sibling, siblings, grandparent, grandparents
  "yes": yes, y
  "no": no, n
  own: you, self, yourself, me, myself
  vaccine: vaccine, vaccines, vaccination, immunization, immunisation

# Headings of a home log that the vocabulary would not take for a test.
logged:
  systolic blood pressure: sys, syst, systolic, top, upper, top number
  diastolic blood pressure: dia, dias, diast, diastolic, bottom, lower, bottom number
  heart rate: pul, hr, bpm, heart rate, pulse
  glucose: bg, bgl, bs, sugar, fasting, (before|after|pre|post) (breakfast|lunch|dinner|supper|tea|bed|meal), mg / dl, mmol / l
  weight: kg, lb, lbs, wt
  temperature: temp
  oxygen saturation: o#, oxygen, sats
