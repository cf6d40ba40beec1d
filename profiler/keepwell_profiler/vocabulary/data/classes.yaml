families:
  NSAID: "| anti-inflammatory"
  anticoagulant: "| blood thinner"
  penicillin antibiotic: "| penicillins"
risks: {}
short_course: penicillin antibiotic
