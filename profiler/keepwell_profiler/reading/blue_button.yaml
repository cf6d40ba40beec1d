# Blue Button text, from Medicare and from the VA. Labels and section titles are in lower case.

# The label that opens an entry, and what the entry is.
entries:
  condition name: condition
  medical condition: condition
  problem: condition
  allergy name: allergy
  drug name: medication
  medication: medication
  immunization name: immunization
  immunization: immunization
  device name: device
  test/lab type: lab
  test name: lab
  vital statistic type: lab
  measurement type: lab

# Labels within an entry.
details: [reaction, severity, instructions, dose, strength, frequency, results, result, reading]
began:
  - medical condition start date
  - begin date
  - start date
  - last filled on
  - claim service date
  - date administered
  - date received
  - date implanted
  - date taken
  - date/time entered
  - date entered
  - first episode date
  - date
ended: [medical condition end date, end date, stop date]
remarks: [comments]

# Sections that name illnesses and services without saying that the person has them.
left_out: [preventive services, providers, pharmacies, plans, employer subsidy, insurance, emergency contact, claim]
