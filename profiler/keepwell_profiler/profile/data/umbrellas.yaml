# Conditions too broad to be a diagnosis. One gives way to any narrower condition that the person has.
[aneurysm, arrhythmia, arthritis, autoimmune disease, bleeding disorder, blood clot, cancer, cardiovascular disease,
 cerebrovascular disease, congenital heart disease, dementia, ear infection, eating disorder, head injury, heart disease,
 heart valve disease, infection, inflammatory bowel disease, kidney disease, kidney failure, liver disease, lung disease,
 peptic ulcer, skin cancer, substance use disorder, thrombophilia, thyroid disease, tumor, colorectal cancer]
