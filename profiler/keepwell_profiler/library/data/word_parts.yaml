# Latin and Greek parts of clinical words, by their plain meaning. They give a gist of a term that no list holds.
roots:
  lung: pulmon pneumo alveol
  kidney: renal nephr pyelo glomerul reno
  liver: hepat hepar
  heart: cardi coronary ventricular atrial
  brain: cerebr encephal intracranial
  stomach: gastr pylor
  intestine: enter duoden jejun ileal bowel
  colon: colonic colitis sigmoid cecal
  rectal: procto rectum
  esophagus: esophag
  gallbladder: cholecyst
  bile duct: cholangi choledoch biliary
  skin: derm cutane keratos epitheli lichen
  nail: onych ungual
  hair: tricho
  bone: oste osseous skeletal
  cartilage: chondr
  joint: arthr articular synov
  muscle: myopath myalg myosit muscular
  spine: spondyl vertebr lumbar spinal
  nerve: neur radicul
  eye: ophthalm ocular optic orbital
  eyelid: blephar palpebr
  ear: otit otal otor aural auricul tympan cochle mastoid
  nose: rhin nasal naso
  mouth: stomatit oral buccal palat
  tongue: gloss lingual
  tooth: odont dental
  gum: gingiv
  salivary gland: sial parotid
  jaw: mandib maxill
  throat: pharyn laryn glott
  bladder: vesical cystit
  uterine: hyster metri uterus
  ovarian: oophor ovary
  vaginal: colpo
  testicular: orchi scrot testis epididym
  penis: penile balan
  breast: mamm mastit mastal
  vascular: angio arteri phleb venous
  blood: hemat
  thyroid: thyro
  spleen: splen
  chest: thorac costal
  foot: plantar metatars podal
  finger: dactyl phalan
  knee: patell menisc
  wrist: carpal
  heel: calcane
endings:
  cancer: carcinoma sarcoma blastoma malignant malignancy carcinomatosis
  tumor: oma neoplasm
  infection: itis
  pain: algia dynia
  bleeding: rrhage rrhagia
  surgery: ectomy otomy plasty
  stones: lithiasis calculus
  disease: pathy osis
# Whole everyday words, by the word that articles use.
everyday:
  child: kid kiddo youngster son daughter
  infant: baby newborn
  stomach: tummy belly gut
  breast: boob
  anal: bum butt backside
  urine: pee wee piss peeing
  stool: poo poop
  eye: peeper
  heart: ticker
  tooth: teeth gnasher
  foot: feet
  pain: hurt hurting ache aching achy
  medicines: med pill
  older adult: elderly grandma grandpa granny senior
