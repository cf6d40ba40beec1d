# What the codes in C-CDA and FHIR records mean to us.

# Our name for a code system: the endings of its FHIR addresses, and its HL7 object identifiers.
systems:
  snomed: [snomed.info/sct, 2.16.840.1.113883.6.96]
  rxnorm: [umls/rxnorm, 2.16.840.1.113883.6.88]
  loinc: [loinc.org, 2.16.840.1.113883.6.1]
  icd10: [sid/icd-10, sid/icd-10-cm, 2.16.840.1.113883.6.90, 2.16.840.1.113883.6.3]
  icd9: [sid/icd-9-cm, 2.16.840.1.113883.6.103]
  cpt: [go/cpt, 2.16.840.1.113883.6.12]
  cvx: [sid/cvx, 2.16.840.1.113883.12.292, 2.16.840.1.113883.6.59]
  ndc: [sid/ndc, 2.16.840.1.113883.6.69]

# UCUM and HealthKit units that reports print otherwise. Brackets and {notes} are dropped from the rest.
units:
  "1": ""
  "Cel": "°C"
  "degC": "°C"
  "[degF]": "°F"
  "degF": "°F"
  "[lb_av]": lb
  "[in_i]": in
  "[in_us]": in
  "[oz_av]": oz
  "count/min": /min
  "mL/min/{1.73_m2}": mL/min/1.73m2
  "mL/min/{1.73m2}": mL/min/1.73m2

# HL7 observation interpretations.
flags: {L: low, LL: low, LU: low, H: high, HH: high, HU: high, N: normal}

# Questions whose answer is an attribute of the person, not a result.
habits:
  smoking: ["loinc:72166-2", "loinc:11367-0", "snomed:229819007", "snomed:230056004"]
  alcohol: ["loinc:11331-6", "loinc:74013-4", "snomed:160573003"]
  occupation: ["loinc:11341-5", "loinc:85658-3", "snomed:364703007"]
  exercise: ["snomed:256235009"]
  blood_type: ["loinc:882-1", "loinc:883-9"]
