# Symptoms and findings, by part of the body. name: ICD-10-CM < broader symptoms | other names
whole body:
  pain: R52 | painful, ache, aching, discomfort
  fever: R50.9 | pyrexia, febrile, high temperature, feverish
  chills: R68.83 | rigors, shivering, chill?
  night sweats: "| night sweat"
  sweating: R61 | diaphoresis, sweats, diaphoretic, sweaty
  fatigue: R53.83 | tiredness, tired, exhaustion, exhausted, fatigued, lack of energy, low energy
  malaise: R53.81
  lethargy: "| lethargic"
  weakness: R53.1 | generalized weakness, muscle weakness
  weight loss: R63.4 | losing weight
  weight gain: R63.5
  loss of appetite: R63.0 | poor appetite, decreased appetite, anorexia, reduced appetite, appetite loss
  excessive thirst: R63.1 | polydipsia, increased thirst, thirst
  increased appetite: R63.2 | polyphagia
  swelling: "| swollen"
  edema: R60 < swelling | oedema, fluid retention
  leg swelling: R60.0 < edema | swollen ankles, ankle swelling, swollen legs, peripheral edema, pedal edema, lower extremity edema, ankle edema, leg edema, pitting edema, swollen feet
  swollen glands: R59 | lymphadenopathy, adenopathy, swollen lymph nodes, enlarged lymph nodes
  hot flashes: R23.2 | hot flush, hot flash
  flushing:
  cold intolerance:
  heat intolerance:
  falls: R29.6 | recurrent falls, frequent falls, fall?
  frailty: R54 | frail
  pallor: R23.1
  cyanosis: R23.0 | cyanotic
  jaundice: R17 | icterus, jaundiced, scleral icterus
  bleeding: "| bleed"
  bruising: "| bruise, ecchymosis, ecchymoses, easy bruising"
  lump: "| mass?, masses, nodule"
  tenderness: "| tender?"
  inflammation:
  distress?: "| acute distress"
  clubbing: R68.3
  cachexia: R64
  hangover:
  jet lag:
  injury: "| trauma"
  lesion:
  cyst:
  ulcer: "| ulceration"
  effusion:
  deformity:
head and nerves:
  headache: R51 < pain | cephalgia, head pain, HA?
  dizziness: R42 | dizzy, lightheadedness, lightheaded, light-headed, light-headedness, giddiness
  vertigo:
  fainting: R55 | syncope, fainted, passed out, blackout, syncopal episode, passing out
  near fainting: "| presyncope, near syncope"
  loss of consciousness: "| LOC?, unconscious"
  seizure: R56.9 | convulsion, seizure activity, grand mal seizure, tonic-clonic seizure
  tremor: R25.1 | shaking, trembling, shakiness
  numbness: R20.0 | numb
  tingling: R20.2 | paresthesia, pins and needles
  nerve pain: M79.2 < pain | neuralgia, neuropathic pain
  confusion: R41.0 | confused, disorientation, altered mental status, disoriented, mental status changes
  memory loss: R41.3 | forgetfulness, memory problems, amnesia, memory impairment
  poor concentration: R41.840 | brain fog, difficulty concentrating
  drowsiness: R40.0 | somnolence, sleepiness, drowsy, daytime sleepiness
  slurred speech: R47.81 | dysarthria
  aphasia: R47.01 | dysphasia
  facial droop: R29.810 | facial weakness
  paralysis:
  unsteadiness: R26.81 | ataxia, unsteady gait, balance problems, poor balance, gait disturbance, difficulty walking
  spasticity:
  nystagmus: H55.0
  aura?:
  neurological deficit: "| focal deficit, neurologic deficit, focal neurological deficit"
  loss of smell: R43.0 | anosmia
  loss of taste: R43.2 | ageusia, dysgeusia
mind and sleep:
  low mood: R45.2 | depressed mood, feeling down, feeling low, depressed, sadness
  nervousness: R45.0 | anxious, feeling anxious
  panic attack:
  stress?:
  irritability: R45.4 | irritable
  agitation: R45.1 | restlessness, agitated
  mood swings:
  anhedonia: R45.84
  hallucinations: R44.3 | hallucination, hearing voices
  delusions: "| paranoia"
  suicidal thoughts: R45.851 | suicidal ideation, suicidal, SI?
  homicidal ideation: R45.850
  self-harm:
  poor sleep: "| trouble sleeping, difficulty sleeping, sleep disturbance, sleep problems, can't sleep, sleeplessness"
  snoring: R06.83
  nightmares: F51.5
  low libido: R68.82 | decreased libido, low sex drive
eyes, ears, nose and mouth:
  blurred vision: H53.8 | blurry vision, vision changes, visual changes, visual disturbance
  double vision: H53.2 | diplopia
  vision loss: H54.7 | loss of vision, visual loss
  floaters: H43.39
  light sensitivity: H53.14 | photophobia
  eye pain: H57.1 < pain
  red eye: "| eye redness"
  itchy eyes:
  watery eyes: H04.2
  drooping eyelid: H02.4 | ptosis
  papilledema: H47.1
  earache: H92.0 < pain | ear pain, otalgia
  ear discharge: H92.1 | otorrhea
  tinnitus: H93.1 | ringing in the ears, ringing in my ears
  nasal congestion: R09.81 | stuffy nose, blocked nose, congestion, sinus congestion
  runny nose: "| rhinorrhea, nasal discharge"
  sneezing: R06.7
  postnasal drip: R09.82
  nosebleed: R04.0 < bleeding | epistaxis, nose bleed
  sore throat: R07.0 < pain | throat pain
  hoarseness: R49.0 | hoarse voice, dysphonia
  dry mouth: R68.2 | xerostomia
  mouth ulcer: K12.0 | canker sore, mouth sores, oral ulcer
  toothache: K08.89 < pain | tooth pain, dental pain
  bleeding gums: "< bleeding"
  bad breath: R19.6 | halitosis
  jaw pain: R68.84 < pain
  facial pain: "< pain | sinus pain, sinus pressure"
  facial swelling: R22.0 < swelling | lip swelling, swollen lips, tongue swelling, throat swelling, swollen face
  thyromegaly: "| enlarged thyroid"
  exudate:
chest:
  chest pain: R07.9 < pain | chest discomfort, CP?, chest pressure
  chest tightness: R07.89 | tight chest
  palpitations: R00.2 | palpitation, racing heart, heart racing
  irregular heartbeat: "| irregular pulse"
  tachycardia: R00.0 | fast heart rate, rapid heart rate, tachycardic, sinus tachycardia
  bradycardia: R00.1 | slow heart rate, slow pulse, sinus bradycardia
  heart murmur: R01.1 | murmur
  gallop?:
  rub?:
  bruit:
  jugular venous distension: "| JVD, jugular venous distention, raised JVP"
  ST depression: "| ST segment depression"
  ST elevation: "| ST segment elevation"
  shortness of breath: R06.0 | dyspnea, SOB!, breathlessness, short of breath, breathless, difficulty breathing, trouble breathing, out of breath, breathing difficulty
  shortness of breath on exertion: R06.09 < shortness of breath | dyspnea on exertion, exertional dyspnea, DOE?, SOBOE
  orthopnea: R06.01
  paroxysmal nocturnal dyspnea: "| PND?"
  respiratory distress: R06.03
  rapid breathing: R06.82 | tachypnea
  cough: R05 | coughing, dry cough
  productive cough: "< cough | chesty cough"
  sputum: R09.3 | phlegm, sputum production
  coughing up blood: R04.2 | hemoptysis
  wheezing: R06.2 | wheeze, wheezy
  bronchospasm: J98.01
  stridor: R06.1
  crackles: "| rales, crepitations"
  rhonchi:
  low oxygen: R09.02 | hypoxia, hypoxemia
  apnea: R06.81
  infiltrate:
  consolidation?:
  hiccups: R06.6
  claudication: "| intermittent claudication"
  breast lump: N63 < lump | breast mass
  breast pain: N64.4 < pain | mastalgia
  nipple discharge: N64.52
stomach and bowel:
  abdominal pain: R10 < pain | stomach pain, stomach ache, stomachache, belly pain, tummy ache, tummy pain, abdo pain, abd pain, abdominal discomfort, epigastric pain, abdominal cramps, stomach cramps, abdominal cramping
  abdominal tenderness: R10.81 < tenderness
  nausea: R11.0 | nauseous, nauseated, feeling sick, queasy
  vomiting: R11.1 | emesis, throwing up, vomited, vomit
  motion sickness: T75.3 | travel sickness, seasickness, sea sickness
  diarrhea: R19.7 | loose stools, watery stools
  constipation: K59.0 | constipated
  bloating: R14.0 | bloated, abdominal distension, abdominal distention, distension, distention
  flatulence: R14.3
  belching: R14.2 | burping
  heartburn: R12 | pyrosis
  indigestion: K30 | dyspepsia, upset stomach, stomach upset, GI upset
  difficulty swallowing: R13.1 | dysphagia, trouble swallowing
  painful swallowing: "| odynophagia"
  early satiety: R68.81
  vomiting blood: K92.0 < bleeding | hematemesis, coffee-ground emesis
  black stools: K92.1 < bleeding | melena, tarry stools, black stool
  rectal bleeding: K62.5 < bleeding | hematochezia, blood in stool, blood in the stool, bloody stool, BRBPR
  change in bowel habit: R19.4
  fecal incontinence: R15 | bowel incontinence
  enlarged liver: R16.0 | hepatomegaly
  enlarged spleen: R16.1 | splenomegaly
  hepatosplenomegaly: R16.2 | organomegaly
  guarding?:
  rebound tenderness: "| rebound?"
  raised liver enzymes: R74.01 | elevated liver enzymes, transaminitis, abnormal LFTs, elevated LFTs, deranged LFTs
bladder and genitals:
  painful urination: R30.0 | dysuria, burning on urination, burning with urination
  frequent urination: R35.0 | urinary frequency, polyuria
  urinary urgency: R39.15 | urgency?
  nocturia: R35.1
  blood in urine: R31 | hematuria, blood in the urine
  protein in urine: R80 | proteinuria, albuminuria, microalbuminuria
  weak urine stream: R39.12 | urinary hesitancy, weak stream, hesitancy?
  bedwetting: N39.44 | enuresis
  flank pain: "< pain | loin pain"
  pelvic pain: R10.2 < pain
  vaginal bleeding: N93.9 < bleeding | spotting?, abnormal uterine bleeding, postmenopausal bleeding
  vaginal discharge: N89.8
  vaginal dryness:
  irregular periods: N92.6 | irregular menses, oligomenorrhea
  painful sex: N94.1 | dyspareunia
  testicular pain: N50.81 < pain
muscles and joints:
  back pain: M54.9 < pain | backache, back ache, bad back, sore back
  low back pain: M54.5 < back pain | lower back pain, lumbago, LBP, lumbar pain
  neck pain: M54.2 < pain | cervicalgia
  stiff neck: "| neck stiffness, nuchal rigidity"
  joint pain: M25.5 < pain | arthralgia, aching joints, sore joints
  knee pain: M25.56 < joint pain | sore knee
  hip pain: M25.55 < joint pain
  shoulder pain: M25.51 < joint pain
  elbow pain: M25.52 < joint pain
  wrist pain: M25.53 < joint pain
  ankle pain: M25.57 < joint pain
  hand pain: M79.64 < pain
  foot pain: M79.67 < pain | heel pain
  arm pain: M79.60 < pain
  leg pain: "< pain | calf pain"
  bone pain: "< pain"
  muscle pain: M79.1 < pain | myalgia, muscle ache, body aches, sore muscles, aching muscles
  muscle cramps: R25.2 | cramp, leg cramp, muscle cramp, cramping
  muscle spasm: M62.83 | spasm
  stiffness: M25.6 | joint stiffness, morning stiffness
  joint swelling: M25.4 < swelling | swollen joints, joint effusion, synovitis
  limp?: "| limping"
  crepitus:
  muscle wasting: M62.5 | muscle atrophy
skin:
  rash: R21 | skin rash, skin eruption, maculopapular rash
  itching: L29 | itch, itchy, pruritus, itchiness
  redness: "| erythema"
  dry skin: L85.3 | xerosis
  blister: "| blistering"
  hair loss: "| thinning hair"
  excess hair: L68.0 | hirsutism
  mole?: D22 | nevus, nevi
  petechiae: R23.3 | purpura
  skin lesion: L98.9 < lesion
  wound?:
  scar:
  sun sensitivity: "| photosensitivity"
