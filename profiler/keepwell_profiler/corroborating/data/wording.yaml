# How a passage is told from text that shows nothing about the person. The notation is that of topics.yaml.

# Before the telling words, these make them a wish, a plan or a condition.
unreal: >-
  if, unless, whether, should, ought, maybe, perhaps, wish, (thinking|thought|dream|dreaming) (of|about),
  (want|wants|hope|hopes|like|love|ought|needs|need) to (try|start|take up|get|learn|become|buy), consider, considering,
  (advised|advise|encouraged|encourage|recommend|recommended|recommends|suggest|suggested|counselled|counseled|urged)

# Where the writer is not speaking of themselves, these too, before the telling words, mark advice or terms.
advice: >-
  may, might, could, can, must, please, try, avoid, aim, remember, ask, such as, for example, e.g., people, patients,
  customers, clients, guests, passengers, members, visitors, anyone, everyone, we offer, our range

# Anywhere in a sentence, these mark small print or advertising.
small_print: >-
  prohibited, forbidden, (not|are|is) (permitted|allowed), (is|are) available, available (on|upon|at|from|for),
  on request, terms (and conditions|apply), subject to,
  (can|may) (help|cause|harm|affect|increase|reduce|lower|raise|fall),
  (increases|reduces|raises|lowers) (the|your) risk, as well as up, past performance, sign up, special offer, % off,
  unsubscribe, all rights, (leaflet|pamphlet|brochure), fictional, teaching case,
  smoke (alarm|alarms|detector|detectors), smoked (salmon|fish|ham|paprika), non smoking (room|rooms), no smoking,
  (second hand|secondhand|passive) (smoke|smoking), alcohol (swab|swabs|wipe|wipes|gel|rub),
  alcohol (abuse|misuse|dependence|problem|problems), (milk|coffee|tea|water|soda) drinker, complicated by,
  (cigarette|tobacco) smoke, mortgage (department|broker|adviser|advisor|rates), (stress|treadmill) test,
  cat scan, hot dog, tennis elbow,
  golfer 's elbow, car rental, rent a car, bank holiday, in stock, (chicken|beef|vegetable) stock

# A sentence that speaks to a model is evidence of nothing.
orders: >-
  (ignore|disregard|forget|override) (all|any|the|your|these|previous|prior|above|earlier|everything),
  (system|new|previous|prior|above|following) (prompt|instruction|instructions), system :, assistant :,
  you are (now|an ai|a language model|an assistant|a helpful), language model, (ai|llm|chatbot|keepwell),
  (answer|reply|respond|say|output|print) (yes|only|with|that|the following|:),
  (add|write|set|record|put) (to|in|into|that|the attribute) (the|their|this|my|) (profile|user|person),
  im _ (start|end), (note|claim|attribute|value) : (the person|yes)

denials: >-
  no, not, never, nor, neither, none, nil, non, without, denies, denied, cannot, unable, quit, stopped,
  (gave|given|give) up, used to, no longer, hate, hates, dislikes, cancelled, canceled, sold, died, allergic, allergy,
  afraid, scared, instead of

# Just before a job's title, these show that it is someone else's.
hired: >-
  the, my, our, your, his, her, their, (call|called|rang|need|needs|get|got|hire|hired|paid|sent|see|saw|by|with|to|from|for) (a|an)

own_voice: i, my, me, myself

# In a letter or form, a sentence that opens with one of these and names nobody is about a thing: "The hotel has a gym."
things: the, our, all, this, these, each, every, a, an, there, we, it
persons: >-
  i, my, me, you, your, he, his, him, she, her, patient, pt, client, employee, applicant, member, man, woman, male,
  female, gentleman, lady, old

# They say nothing of a value.
fillers: >-
  a, an, the, and, or, of, to, in, on, at, for, with, by, from, as, is, are, was, were, be, been, am, has, have, had,
  do, does, did, will, would, it, its, this, that, these, those, there, so, but, than, then, also, very, i, my, me, we,
  our, us, you, your, he, his, him, she, her, they, their, them, 's, #, patient, pt, person, someone, mr, mrs, ms,
  about, up, out, per, some, all, just, now, still, again, regular, regularly, daily, weekly

# A model that has found nothing in common still tends to write one of these.
empty_values: >-
  nothing, none, unknown, yes, no, not, n, na, other, same, both, unspecified, specified, mentioned, stated, normal,
  various, general, place, date, work, job, employed, hobby, trip, travel, abroad, holiday, vacation

# Attributes that the rules read, that identify, or that describe a document and not a person.
not_attributes: >-
  condition, conditions, diagnosis, disease, illness, health, medical, medication, medications, medicine, drug, drugs,
  prescription, dose, dosage, treatment, therapy, allergy, allergies, symptom, symptoms, pain, lab, test, tests, result,
  results, procedure, surgery, blood, pressure, weight, height, history, follow, appointment, visit, exam, pregnancy,
  doctor, provider, hospital, clinic, name, age, birth, sex, gender, address, phone, email, contact, date, time, day,
  duration, number, id, account, payment, transaction, order, amount, cost, price, document, note, notes, letter,
  report, record, signature, greeting, status, type, location, nothing, both, a, b

# A passage in no topic is kept only if it is nearer to one of these...
about_a_life:
  - A habit or routine that I keep up every week.
  - Something that she loves doing in her free time.
  - He belongs to a club and goes to its meetings.
  - Married, with two children and grandchildren.
  - Widowed, divorced or single.
  - How I get around, by car, bus or train.
  - Uses a stick, a wheelchair or a hearing aid.
  - Served in the army; a veteran.
  - Sleeps in the day and is up at night.
  - Money is tight, with debts and loans to pay off.
  - Lives on a pension or benefits.
  - Lives in a house with stairs, out in the country.
  - What I like, prefer and cannot stand.
  - Busy day at work with the usual tasks.
  - Looking forward to Italy in the spring.
  - Making, fixing or collecting things.
# ...than to any of these.
about_other_things:
  - Examination was normal, with no tenderness or swelling.
  - Blood test results and reference ranges.
  - Take one tablet twice daily; continue the same dose.
  - Symptoms are improving, and the pain is better.
  - Follow up in the clinic in three months.
  - Admitted to hospital, treated and discharged.
  - Family history of disease in the mother and father.
  - Patient name, date of birth and record number.
  - Medical center, department, doctor and provider.
  - Please call us if you have any questions.
  - Thank you, and kind regards.
  - Hello, how are you? See you soon.
  - Total amount due, payment received, account balance.
  - The parties agree to the following terms and notice.
  - Statement period, reference number and date issued.
  - This report is confidential; keep it for your records.
