# How doses are written. The notation is that of certainty.yaml.

units:
  mg: mg, mgs, milligram, milligrams
  mcg: mcg, µg, μg, ug, microgram, micrograms
  g: g, gm, gram, grams
  ml: ml, mls, cc
  units: units, unit, u
  IU: iu, international units
  mEq: meq
  "%": "%"

# Counted out rather than weighed.
forms:
  tablet: tablet, tablets, tab, tabs, pill, pills
  capsule: capsule, capsules, cap, caps
  puff: puff, puffs, inhalation, inhalations
  spray: spray, sprays
  drop: drop, drops, gtt, gtts
  sachet: sachet, sachets
  patch: patch, patches

frequencies:
  once daily: >-
    daily, once (a|per|every|each|) day, once daily, (every|each|per|a) day, od, o.d, qd, q.d, qday, q day, q. day, q daily, / day, / d
  twice daily: >-
    twice (a|per|each|) day, twice daily, two times (a|per|) (day|daily), bid, b.i.d, bd, b.d, (morning|am) (and|&) (night|evening|pm|bedtime), night and morning,
    with breakfast and (dinner|supper), in the morning and (in the evening|at night)
  three times daily: three times (a|per|) (day|daily), thrice daily, tid, t.i.d, tds, t.d.s
  four times daily: four times (a|per|) (day|daily), qid, q.i.d, qds, q.d.s
  in the morning: (in the|every|each) morning, mornings, qam, q.a.m, q am, mane, om, (with|before|at) breakfast
  at night: >-
    (at|every|each) (night|bedtime), (in the|every|each) evening, nightly, before bed, qhs, q.h.s, q hs, hs, h.s, qpm, nocte, bedtime, (once|) daily at (night|bedtime)
  with meals: (with|before) (meals|each meal), at mealtimes
  every other day: every (other|second) day, (on|) alternate days, qod, q.o.d
  weekly: >-
    weekly, once (a|per|each|every) week, once weekly, (every|each|per|a) week, q week, qweek, qwk, / week,
    (every|each) (monday|tuesday|wednesday|thursday|friday|saturday|sunday), on (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)
  twice weekly: twice (a|per) week, twice weekly
  three times weekly: three times (a|per) week, three times weekly
  every 2 weeks: fortnightly, every (other|second) week, every fortnight
  monthly: monthly, once (a|per) month, (every|each) month
  yearly: yearly, annually, once a year

as_needed: prn, p.r.n, (as|when|if) (needed|required|necessary), occasionally, now and then, as reqd
