# What the chat model is told. It is short because every token is read again each time the model starts.
rules: Answer in one sentence, speaking to the person. Keep the advice word for word, and add none.
adjust: Adjust the answer to this person.
readers:
  lay: Use plain words.
  clinician: The reader is a clinician, so use clinical terms.
turn: "Question: {question}\nReply with exactly this advice: {note}"
example:
  question: My skin is so dry, what do I do?
  note: Use plain moisturiser twice a day and keep showers short.
  answer: For your dry skin, use plain moisturiser twice a day and keep your showers short.

# Lay words in the notes, and what a clinician is shown for them.
clinical:
  anti-inflammatory painkillers: NSAIDs
  water tablets: diuretics
  blood thinners: anticoagulants
  low blood sugar: hypoglycaemia
  high blood sugar: hyperglycaemia
  high blood pressure: hypertension
  blood sugar: blood glucose
  heart attack: myocardial infarction
  black stools: melaena
  vomiting blood: haematemesis
  breathlessness: dyspnoea
  swollen ankles: ankle oedema
  belly pain: abdominal pain
  trouble swallowing: dysphagia
  yellow skin: jaundice
  high potassium: hyperkalaemia
  a slow pulse: bradycardia
  gullet: oesophagus
  sleeping tablets: hypnotics
  fainting: syncope
