- about: NSAID
  source: "FDA labels: NSAIDs"
  advice: Do not take it unless a prescriber who knows this says so.
  risks:
    anticoagulant: danger | BLEED
