# Phrases are compared word by word, ignoring case and punctuation. Each counts once, however often it occurs.

# A document's domain is the one with most of its phrases.
domains:
  health: [patient, pt, dob, mrn, nhs, gp, doctor, dr, physician, nurse, midwife, clinic, hospital, surgery, pharmacy,
    medical, health, diagnosis, diagnosed, symptoms, symptom, medication, medications, medicine, medicines, meds,
    prescription, prescribed, rx, dose, mg, mcg, tablet, tablets, capsule, pills, inhaler, insulin, allergy, allergies,
    allergic, nkda, blood, bloods, blood pressure, bp, systolic, diastolic, pulse, heart, glucose, cholesterol, mmol,
    specimen, reference range, exam, examination, impression, denies, history of, hx, pmh, chronic, acute, disease,
    pain, fever, cough, rash, nausea, headache, migraine, dizzy, asthma, diabetes, hypertension, kidney, cancer,
    infection, pregnant, pregnancy, vaccine, vaccination, immunization, immunisation, therapy, treatment, discharge,
    x ray, mri, ultrasound, biopsy, dental, dentist, optometrist, physiotherapy, side effects, anaphylaxis, inr, stroke, seizures,
    arthritis, depression, anxiety, fatigue, vomiting, diarrhea, diarrhoea, constipation, itchy, itching, swollen,
    swelling, sore, ache, aches, hurts, bleeding, fracture, injury, breath, chest, stomach, abdomen, throat, skin,
    joints, lungs, liver, thyroid, urine, bowel, tobacco, smoker, negative, noncontributory, unremarkable, illness]
  finance: [account, balance, bank, statement, interest, deposit, withdrawal, savings, investment, investments,
    investor, portfolio, fund, funds, shares, stocks, bonds, equities, dividend, pension, retirement, annuity, isa, ira,
    401 k, 403 b, rrsp, tfsa, superannuation, contribution, contributions, beneficiary, risk tolerance, attitude to risk,
    risk profile, adviser, advisor, tax, hmrc, irs, income, loan, credit, debit, sort code, iban, budget, premium,
    policyholder, allocation, closing balance]
  housing: [tenant, tenants, tenancy, landlord, lease, lessee, lessor, rent, rental, premises, property, apartment, flat,
    bedroom, letting, lettings, mortgage, homeowner, homeowners, hoa, strata, council tax, security deposit, utilities,
    boiler, dwelling, occupants, resident, pets, repairs, storey, stairs, condo, electricity, meter]
  travel: [flight, flights, airline, airport, boarding, passenger, passengers, itinerary, booking, reservation, hotel,
    check in, check out, depart, departs, departure, arrival, arrives, baggage, luggage, seat, cabin, cruise, ferry,
    train, passport, visa, trip, tour, holiday, vacation, nights, guest, guests, traveller, traveler, travel]
  work: [employee, employer, employment, payslip, pay stub, payroll, salary, gross pay, net pay, overtime, shift, shifts,
    rota, roster, job title, position, manager, supervisor, human resources, hr, annual leave, performance review,
    resume, curriculum vitae, work experience, skills, contract, probation, colleagues, staff, timesheet, promotion]
  lifestyle: [diary, journal, gym, yoga, running, walk, walked, swim, swimming, cycling, hike, garden, gardening, choir,
    club, hobby, membership, vegetarian, vegan, dinner, lunch, breakfast, coffee, wine, beer, weekend, birthday, friends,
    church, dog, cat, knitting, workout]

# A personal document's kind is the one with most of its phrases; those in the title count thrice.
kinds:
  discharge summary: [discharge summary, discharge letter, discharge instructions, discharge diagnosis,
    discharge medications, date of discharge, discharge date, hospital course, admitted]
  lab report: [lab report, laboratory, laboratories, pathology, lab results, test results, blood results, specimen,
    reference range, reference interval, ref range, collected, flag, units]
  imaging report: [radiology, imaging, x ray, mri, ct, ultrasound, mammogram, technique, comparison, radiologist, findings]
  prescription: [prescription, prescriptions, rx, refills, dispensed, prescriber, qty, pharmacy, repeat prescription]
  medicine list: [medication list, medicine list, medicines list, med list, my medicines, my medications, my meds]
  vaccination record: [immunization record, immunisation history, vaccination record, vaccine, booster, lot number]
  visit note: [progress note, office visit, visit summary, clinic note, chief complaint, history of present illness, hpi,
    review of systems, physical exam, assessment and plan, subjective, objective, reason for visit, consultation]
  form: [questionnaire, intake form, registration form, application form, please tick, check all that apply, signature]
  home readings: [systolic, diastolic, sys, dia, pulse, readings, peak flow, steps, log]
  diary: [diary, journal, notes to self]
  statement: [statement, opening balance, closing balance, statement period, account summary, portfolio, valuation]
  insurance paper: [policy number, policyholder, explanation of benefits, premium, deductible, coverage]
  lease: [lease, tenancy agreement, rental agreement, landlord, tenant, premises]
  booking: [itinerary, booking confirmation, booking reference, boarding pass, reservation, e ticket, passenger]
  payslip: [payslip, pay stub, earnings statement, gross pay, net pay]
  CV: [curriculum vitae, resume, work experience, employment history]
  letter: [dear, yours sincerely, yours faithfully, sincerely, kind regards]

# Writing that is about nobody. A `title` phrase counts thrice in the opening lines and once elsewhere.
# Each `unless` phrase counts against it.
impersonal:
  leaflet:
    reason: It is general information, not about anyone in particular.
    title: [leaflet, fact sheet, factsheet, information sheet, patient information leaflet, information for patients,
      information for parents, patient education, medication guide, patient guide, a guide, guide to, guide for, handout,
      brochure, booklet, what you need to know, what you should know, frequently asked questions, faq, understanding,
      living with, what is, tips for, package insert, consumer medicine information, prescribing information, wikipedia]
    phrases: [this leaflet, this booklet, this guide, this fact sheet, this sheet, this handout, this article,
      general information, educational purposes, not a substitute, does not replace, not medical advice, not intended,
      people with, people who, some people, most people, many people, patients with, some women, most women, adults with,
      children with, anyone can, what are the, what causes, how is it, who is at, who gets, can i, should i,
      when to see, when to call, when to seek, symptoms include, symptoms may, symptoms can, signs and symptoms,
      common symptoms, risk factors, can cause, can lead to, may cause, may include, is caused by, is a condition,
      is a common, is a type of, are more likely, is more common, is usually, can be treated, may be given, may be offered,
      may be prescribed, your doctor may, talk to your, ask your doctor, tell your doctor, speak to your,
      possible side effects, common side effects, do not take if, more information, further information, learn more,
      find out more, last reviewed, next review, reach of children, you may, can help, can affect,
      can occur, can be caused, can be prevented, anyone who, anyone with, older adults, adults over, higher risk,
      increased risk of, see your gp, see your doctor, see a doctor, ask your pharmacist, if you have, if you get,
      if you are, affects about, in every, worldwide, should be vaccinated, no appointment needed, most patients,
      some patients, many patients, patients who, in people, are usually, triggers include, effects include, usual dose,
      you will be given, produced by, can damage, can make, can increase, can reduce, researchers, studies show]
  teaching:
    reason: It is teaching or study material, not about anyone in particular.
    title: [lecture, lesson plan, syllabus, study guide, study notes, revision notes, flashcards, in service, inservice,
      training module, case study, practice questions, quiz, worksheet, homework, essay, chapter, abstract, guideline,
      guidelines, protocol, slides]
    phrases: [learning objectives, learning outcomes, participants will, learners, students, key points, teaching points,
      discussion questions, answer key, which of the following, fictional, fictitious, hypothetical, et al, doi,
      randomized, randomised, cohort, this study, methods, conclusions, references, post test, be able to]
  manual:
    reason: It is a manual or a set of instructions for a product.
    title: [user manual, user guide, user's guide, owner's manual, owner's guide, instruction manual, quick start,
      operating instructions, instructions for use, installation guide, assembly instructions, setup guide, set up guide,
      safety instructions, care instructions, readme, manual, instructions, release notes]
    phrases: [troubleshooting, warranty, guarantee, appliance, the unit, the device, this product, power cord, plug,
      unplug, socket, outlet, batteries, button, press, press and hold, indicator, settings, factory, firmware, install,
      installation, model, serial number, specifications, in the box, before first use, damp cloth, do not immerse,
      electric shock, customer service, screws, dishwasher safe, filter, error code, cable, reset, connect, port, setup]
    unless: [tenant, landlord, patient, discharge, account number, booking reference]
  recipe:
    reason: It is a recipe.
    title: [recipe, recipes, ingredients, serves, servings, makes]
    phrases: [tbsp, tsp, tablespoon, tablespoons, teaspoon, teaspoons, cup, cups, preheat, oven, bake, simmer, stir,
      whisk, chopped, diced, minced, sliced, grated, cloves, saucepan, skillet, pan, boil, season, pinch, flour, butter,
      onion, garlic, olive oil, prep time, cook time, method, until golden, serve, eggs, mix, mash, knead,
      dough, batter, caster sugar, baking, vanilla, drain, garnish]
    unless: [diary, journal, log, monday, tuesday, wednesday, thursday, friday]
  receipt:
    reason: It is a receipt for everyday spending.
    title: [receipt, sales receipt, order confirmation, your order, packing slip, parking]
    phrases: [subtotal, sub total, total, sales tax, vat, gst, cash, change due, cashier, register, till, visa, mastercard,
      contactless, card ending, auth, approved, amount paid, paid, thank you for shopping, returns, refund, items,
      order number, shipping, customer copy, pay and display, entry, exit]
    unless: [statement, opening balance, closing balance, sort code, account number, salary, payroll, gross pay, net pay,
      rent, tenant, mortgage, pension, budget, flight, passenger, passengers, itinerary, booking reference, check in,
      nights, cabin, guest, membership, policy, premium, patient, diagnosis, prescription, rx, copay]
  advertisement:
    reason: It is an advertisement or a newsletter.
    title: [newsletter, bulletin, special offer, sale, deals, flyer, coupon, menu, catalogue, catalog, press release]
    phrases: [unsubscribe, shop now, buy now, order now, book now, call now, call today, sign up, limited time,
      offer ends, promo code, discount, free shipping, free delivery, free trial, while supplies last, while stocks last,
      don't miss, in your browser, in this issue, this month's, our readers, all welcome, join us, mailing list,
      terms apply, you are receiving this, email preferences, read more, volunteers, tickets, on the door,
      donate]
    unless: [booking reference, confirmation number, itinerary, passenger, your appointment, your results,
      test result, test results, refill, your prescription, your membership, your booking, your reservation, account number, policy number]
  terms:
    reason: It is a standard notice or set of terms, the same for everyone.
    title: [terms and conditions, terms of service, terms of use, privacy policy, privacy notice, privacy practices,
      license agreement, licence agreement, mit license, apache license, public license, timetable, collection schedule,
      collection calendar, house rules, code of conduct]
    phrases: [we reserve the right, all rights reserved, without warranty, third parties, governed by, liability,
      we may use, we may share, these terms, this notice, cookies, hereby granted, copyright, the software,
      subject to change]
    unless: [tenant, landlord, employee, passenger, booking reference, account number, policy number, balance, salary]

# The medicines in a vet's record are not the owner's.
animal:
  reason: It is an animal's record.
  phrases: [veterinary, veterinarian, vets, dvm, mrcvs, animal hospital, animal clinic, species, breed, canine, feline,
    neutered, spayed, microchip, heartworm, flea, pet name, pet's name, owner]

# Signs that the text is about one person's health, even where it names nobody.
clinical: [chief complaint, history of present illness, hpi, past medical history, pmh, pmhx, review of systems,
  physical examination, on examination, assessment and plan, preoperative diagnosis, postoperative diagnosis,
  the patient is, the patient was, the patient has, the patient had, patient reports, patient denies, patient presents,
  presents with, presented with, year old, yo, y o, denies, complains of, c o, nkda, no known drug allergies,
  current medications, she has, she was, she takes, he has, he was, he takes, your results, your result, your recent,
  your blood test, your appointment, we discussed, we agreed, you told, you were, date of birth, dob, mrn, nhs number,
  reference range, specimen, impression, refills, dispensed, rx]

# One of these keeps any document, since a missed allergy is worse than a useless file kept.
vital: [i am allergic, i'm allergic, my allergy, my allergies, i take, i am taking, i'm taking, i was diagnosed,
  i have been diagnosed, my doctor said, my doctor says, my gp said, my gp says, my dose, my medication, my tablets,
  my pills, my meds, you were diagnosed, you have been diagnosed with, we have started you, your diagnosis is]

# Words that end like this count towards health.
medical_endings: [itis, osis, emia, aemia, algia, pathy, ectomy, otomy, oscopy, plasty, plasia, pril, sartan, olol,
  statin, dipine, azole, cillin, mycin, formin, xaban]

someone: [he, she, his, her, patient, pt, mr, mrs, ms]
first_person: [i, i'm, i've, i'd, i'll, my, me, myself]

# Words just before a date, best first. A date after any `never` phrase is not the document's.
dates:
  own:
    - [collected, collection date, date collected, date of collection, collected on, sample date, sample taken, taken, drawn, examined,
      specimen date, date of service, service date, dos, visit date, date of visit, visit on, visit, clinic, encounter date, clinic date,
      date of clinic, date seen, seen on, exam date, date of exam, date of examination, study date, discharge date,
      date of discharge, discharged, procedure date, date of procedure, procedure, date of surgery, consultation date]
    - [date, dated, date of note, note date, date of letter, date of report, assessed,
      letter date, statement date, report date, reported, issued, issue date, date of issue, date issued,
      pay date, as of, as at, updated, last updated, sent, written, completed, booked, booking date, filled, date filled]
    - [signed, date signed, signed on, admitted, admission date, received, typed, dictated]
  printed: [printed, printed on, print date, date printed, generated, generated on, downloaded, downloaded on, exported,
    accessed, retrieved, faxed, scanned]
  never: [due, due date, due on, due by, edd, lmp, expires, expiry, expiry date, expiration date, exp, valid until, until,
    next, next appointment, next visit, last visit, previous visit, next review, follow up, review date, previous, prior, last, since, before, by,
    start date, end date, ends, starts, onset, diagnosed, started, stopped, depart, departs, departure, departure date,
    return, arrive, arrival, check in, check out, revised, rev, hire date, delivery date]
