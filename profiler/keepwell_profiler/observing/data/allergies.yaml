# The notation is that of certainty.yaml.

# Reactions that make a medicine an allergen even where the word "allergy" is not used.
reactions:
  anaphylaxis: anaphylaxis, anaphylactic (shock|reaction|)
  angioedema: angioedema, angio-oedema, angiooedema, angio-edema
  hives: hives, urticaria, urticarial rash, welts, wheals
  rash: rash, rashes
  swelling: >-
    (lip|lips|tongue|throat|face|facial|mouth) (swelling|swelled|swell|swells|closed|closes|closing|tightness), (closes|closed|swells|swelled) (my|her|his) throat, (swollen|swelling of|swelling of the) (lip|lips|tongue|throat|face)
  wheezing: wheeze, wheezes, wheezing, wheezy, bronchospasm, asthma (attack|attacks)
  Stevens-Johnson syndrome: stevens-johnson (syndrome|), sjs

# They join a medicine to the reaction that follows it...
causes: >-
  it, caused, causes, (gave|gives|give) (me|her|him|you), (brings|brought|bring) (me|her|him|you) out in, (makes|made|make) (me|her|him|you) (break|come) out in, (makes|made|make) (my|her|his|your|me|him|you), led to, induced, triggered, triggers

# ...and a reaction to the medicine that follows it.
caused_by: (with|after|from|following|on) (taking|a dose of|a course of|eating|receiving|iv|), when (given|taking|she took|he took|i took), (due to|caused by|secondary to)

# Given for reactions, so that "hives on cetirizine" is no allergy.
remedies: [antihistamine, corticosteroid, epinephrine]

none_to_medicines: nkda, nkma, n.k.d.a, (no|nil|denies|denies any|without) (known|) (drug|medication|medicine|medical) (allergies|allergy), (no|nil) (known|) allergies to (drugs|medications|medicines|any medications)
none_at_all: nka, (no|nil|denies|denies any) (known|) allergies, no known allergy, not allergic to anything
none: none, nil, no, none (known|recorded|reported|listed|noted), nil known, no known, denies, denied

# An item of an allergy list that holds one of these is not the name of an allergen.
not_allergens: >-
  none, nil, no, not, nkda, nka, nkma, nkfa, known, unknown, denies, denied, yes, n, na, see, per, chart, list, listed, above, below, reviewed, updated, verified, confirmed, recorded, reported, noted, documented, active, inactive,
  allergy, allergies, allergic, reaction, reactions, intolerance, sensitivity, severe, mild, moderate, high, low, severity, status, date, type, name, substance, drug, drugs, medication, medications, medicine, medicines, food, foods,
  other, others, any, all, anything, everything, it, this, that, them, something, which, what, both, several, multiple, many, some, seasonal, environmental, child, childhood, age, aged, years, ago, since, carries, carry, avoid, avoids,
  causes, caused, causing, gives, gave, makes, made, with, in, on, at, as, after, from, when, if, to, of, by, for, please, patient, dr, doctor, page, signed, signature, unsure, possibly, possible, also, only, too, either, etc,
  swelling, swollen, upset, itchy, itching, sick, unwell, red, skin, throat, tongue, lips, face, stomach, gi, breathing, contact, life, threatening, tolerates, tolerated, fine, ok, unchanged, same, thanks, regards
