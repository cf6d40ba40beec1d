anticoagulant:
  warfarin: Coumadin
  apixaban: Eliquis
NSAID:
  ibuprofen: Advil
  aspirin: ASA?
penicillin antibiotic:
  amoxicillin:
  penicillin:
