# Conditions too broad to be a diagnosis. One gives way to any narrower condition that the person has.
conditions: [
  aneurysm, arrhythmia, arthritis, autoimmune disease, bleeding disorder, blood clot, cancer, cardiovascular disease,
  cerebrovascular disease, colorectal cancer, congenital heart disease, dementia, ear infection, eating disorder, head injury,
  heart disease, heart valve disease, infection, inflammatory bowel disease, kidney disease, kidney failure, liver disease,
  lung disease, peptic ulcer, skin cancer, substance use disorder, thrombophilia, thyroid disease, tumor]

# Classes too broad to say what is taken. They are a witness for a named medicine, and never a fact of their own.
medicines: [
  allergy medicine, anesthetic, anti-infective, blood medicine, cough or cold medicine, eye medicine, gut medicine, herbal remedy,
  hormone medicine, inhaler, local anesthetic, mineral supplement, painkiller, skin medicine, supplement, vitamin]
