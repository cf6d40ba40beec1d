# Who is who in a document. Phrases are compared word by word, ignoring case and punctuation.

# Labels before the name of the person whom a record is about.
patient: [patient, patient name, patient's name, patients name, name of patient, patient full name, patient details, pt,
  pt name, patients, service user, child's name, name of child, dispensed for, dispensed to, prescribed for, rx for,
  services for, parent or guardian of, parents of, parent of, woman's name, consumer name, examinee, parent or carer of,
  parent guardian of, parent carer of, guardian of, carer of, parents or guardians of, parents guardians of]
# Labels before the name of someone who holds an account, a home or a job. There may be several.
holder: [tenant, tenants, tenant s, lessee, lessees, renter, renters, resident, residents, resident s, homeowner,
  homeowners, borrower, borrowers, account holder, account holders, account owner, cardholder, policyholder,
  policyholders, policy holder, named insured, insured, plan holder, participant, member, members, client, clients,
  customer, investor, taxpayer, annuitant, employee, applicant, claimant, prepared for, statement for]
# Labels before a name that may as well be a friend's. These count for known people, and add nobody.
visitor: [passenger, passengers, passenger s, traveller, travellers, traveler, travelers, guest, guests, occupant,
  occupants, owner, owners, student, issued to, booked for, bill to, billed to]
# Labels that may stand before anybody's name, or a thing's.
anybody: [name, full name, legal name, your name, names, person, user, username, profile, who]
regarding: [re, regarding, concerning, subject, for]
# A name in a title with one of these is its owner's.
own_papers: [diary, journal, log, readings, medicines, medications, meds, allergies, history, record, tracker, cv, medication,
  medicine, pills, tablets]
given_name: [first name, first names, given name, given names, given name s, forename, forenames, forename s,
  patient first name, first]
family_name: [last name, surname, family name, patient last name, patient surname, last]
other_name: [preferred name, known as, also known as, aka, goes by, prefers, nickname]
former_name: [née, nee, formerly, maiden name, previous name, former name, previous surname]

birth: [dob, d o b, date of birth, birth date, birthdate, born, born on, birthday, b]
sex: [sex, gender, sex at birth, legal sex]
# Numbers that belong to one person. Policy and account numbers are left out: couples share them.
number: [mrn, medical record, medical record number, record number, patient id, patient number, patient no, chart,
  nhs, nhs number, nhs no, chi, chi number, hospital number, hospital no, hosp no, unit number, ur, urn, ur number,
  ihi, nhi, pps, ppsn, pps number, health card, health card number, ohip, phn, mbi, ssn, national insurance number,
  ni number, employee id, employee number]

# A name after one of these, or under it as a heading, is not the subject's.
others: [doctor, dr, physician, provider, clinician, consultant, surgeon, gp, pcp, practitioner, nurse, midwife,
  therapist, pharmacist, prescriber, dentist, attending, referring, ordering, author, signed, cc, contact, kin, emergency,
  guardian, carer, caregiver, proxy, attorney, witness, guarantor, subscriber, beneficiary, beneficiaries, nominee,
  dependant, dependants, dependent, dependents, spouse, partner, husband, wife, mother, father, mum, mom, dad, parent,
  son, daughter, child, children, baby, sister, brother, sibling, siblings, aunt, uncle, cousin, grandmother,
  grandfather, grandson, granddaughter, friend, neighbour, neighbor, relative, relatives, relationship, family,
  landlord, lessor, agent, adviser, advisor, manager, supervisor, employer, referee, host, interpreter, donor, pet]
# What people call someone whose papers they keep.
elders: [mum, mom, mam, mother, dad, father, gran, granny, grandma, nan, nana, grandad, grandpa]
# "Your son Tom", or "Tom's results", in an official letter shows that it is about Tom and not its reader.
dependants: [son, daughter, child, baby, father, mother, mum, mom, dad, husband, wife, partner, grandson, granddaughter,
  brother, sister]
care: [result, results, test, tests, blood, bloods, appointment, visit, check, checkup, review, prescription, medicine,
  medication, medications, treatment, care, scan, x, operation, surgery, assessment, referral, vaccination, vaccinations,
  vaccines, immunisations, immunizations, dose, symptoms, progress, discharge, allergy, allergies, asthma, inhaler]

titles:
  female: [mrs, ms, miss, madam, dame, lady]
  male: [mr, sir, master, lord]
  plain: [mx, rev, reverend]
  learned: [dr, doctor, prof, professor]
sexes:
  female: [female, f, woman, lady, girl, pregnant]
  male: [male, m, man, gentleman, boy]
generations: {jr: Jr, jnr: Jr, junior: Jr, sr: Sr, snr: Sr, senior: Sr, ii: II, iii: III, iv: IV}
particles: [van, von, der, den, de, del, della, di, da, dos, du, la, le, al, el, bin, ibn, mac, mc, ni, nic, ui, st, ter]

# What follows a professional's name.
roles: [md, m d, np, fnp, aprn, crnp, pa c, rn, rgn, lpn, cnm, dds, dmd, dpt, pharmd, rph, phd, mbbs, mbchb, mrcp, frcp,
  frcs, mrcgp, mrcog, fracp, fracgp, frcpc, ccfp, cfp, cpa, gp, consultant, registrar, physician, surgeon, nurse, midwife,
  pharmacist, physiotherapist, therapist, dietitian, optometrist, psychologist, practitioner, specialist, secretary,
  coordinator, administrator, manager, director, officer, adviser, advisor, planner, agent, representative]
organisations: [hospital, clinic, surgery, practice, medical, health, healthcare, centre, center, pharmacy, laboratory,
  laboratories, labs, associates, group, partners, trust, nhs, hse, department, dept, services, service, team, office,
  unit, care, dental, maternity, cardiology, bank, credit union, building society, insurance, financial, wealth,
  investments, pensions, fund, mutual, lettings, properties, property, management, realty, apartments, housing, council,
  university, college, school, airlines, airways, air, travel, tours, cruises, holidays, hotel, bookings, reservations,
  club, ltd, limited, llc, llp, inc, plc, pty, corp, company, portal, support, noreply, no reply, donotreply,
  do not reply, notifications, info, admin, reception, appointments, results, billing, accounts, hr, payroll, lab,
  imaging, radiology, physio, physiotherapy, paediatrics, pediatrics, oncology, infirmary, hospice, intake, enquiries,
  inquiries, frontdesk, referrals, nursery, daycare, academy, medicine, physicians, dentistry]
# Mail from these is private, whatever the writer's job.
home_mail: [gmail, googlemail, outlook, hotmail, live, msn, yahoo, ymail, icloud, me, aol, proton, protonmail, fastmail,
  gmx, btinternet, sky, comcast, verizon, bigpond, eircom, rogers, shaw]
streets: [street, st, road, rd, avenue, ave, lane, ln, drive, dr, close, court, ct, way, place, pl, terrace, crescent,
  boulevard, blvd, circle, cir, trail, parade, grove, gardens, park, square, hill, row, walk, view, rise, mews, green,
  loop, highway, apt, apartment, flat, box, cottage, house]

greetings: [dear, dearest, hi, hello, hey, hiya, good morning, good afternoon, morning]
farewells: [yours sincerely, yours faithfully, yours truly, sincerely, sincerely yours, yours, regards, kind regards,
  best regards, warm regards, best wishes, with best wishes, best, all the best, thanks, many thanks, thank you, cheers,
  warmly, take care, talk soon, speak soon, love, much love, lots of love, all my love, with love, love you, hugs, xx, xo]

# Words that end a name, and are no part of one.
not_names: [a, an, the, and, or, of, for, to, in, on, at, by, with, from, is, was, has, had, who, not, no, yes, none,
  my, your, our, his, her, their, this, that, these, all, any, please, see, self, same, unknown, redacted, anonymous,
  name, first, last, middle, surname, patient, patients, pt, date, dob, birth, born, age, aged, sex, gender, male,
  female, mrn, id, number, ref, reference, account, acct, address, phone, tel, mobile, email, fax, visit, encounter,
  admission, admitted, discharge, room, bed, specimen, collected, ordered, printed, location, status, type, policy,
  member, information, details, summary, report, record, records, history, instructions, education, signature, copy,
  label, demographics, profile, note, notes, letter, form, list, log, diary, journal, statement, review, referral, plan,
  result, test, tests, blood, pressure, medication, medications, medicine, medicines, meds, prescription, prescriptions,
  allergy, allergies, diagnosis, disease, syndrome, appointment, follow, annual, new, current, reports, denies,
  presents, states, seen, tenant, tenants, tenancy, lease, rent, agreement, renewal, resident, customer, client, guest,
  passenger, adult, adults, seat, ticket, flight, booking, savings, checking, joint, individual, balance, total,
  employee, colleague, colleagues, everyone, there, folks, sirs, valued, confidential, private, re, cv, resume, nee,
  née, formerly, vitamin, monday, tuesday, wednesday, thursday, friday, saturday, sunday, x, xx, xxx, xo, families,
  parents, guardians, carers, residents, members, neighbours, neighbors, friends, students, staff, customers]
# Given names that, standing alone, are more often something else.
ambiguous_given: [january, april, may, june, july, august, summer, autumn, winter, dawn, will, bill, mark, pat, sue, hope,
  grace, faith, joy, rose, page, art, max, ray, rich, frank, chase, grant, sunny, iron, allegra, yasmin, lyrica, mon, sun]

# In a private message, a sentence with a `reader` phrase and no `writer` phrase is about the reader.
voices:
  reader: [your, yours, yourself, you're, you've, you are, you have, you had, you were, you take, you took, you got,
    you still, you need, you should, you must, you can't, are you, have you, did you, do you, were you, put you, got you]
  writer: [my, mine, myself, i'm, i am, i've, i have, i had, i was, i take, i took, i got, i started, i stopped, i can't,
    i don't, i still, i went, i do, i work, i feel, i need, we're, we are, we've, me on]
  # With one of these too it may be about either, and stays with the bulk of the message.
  either: [i, me, i'll, i'd]
  # Courtesies, which are about neither.
  courtesies: [i hope, i do hope, i hear, i heard, i know, i gather, i see, i think, i wonder, let me know, tell me,
    i'm glad, i'm so glad, i am glad, i am so glad, i'm sorry, i'm so sorry, i am sorry, i am so sorry,
    i was sorry, i was so sorry, i'm worried, i'm pleased, i am pleased, i'm so pleased, i'm sure, i'm proud,
    i'm so proud, i'm afraid, i am writing, i'm writing, i have attached, i've attached, i have reviewed, i've reviewed,
    i have sent, i've sent, my secretary, my office, my colleague, for your, your letter, your email, your e mail,
    your message, your card, your note, your question, your advice, your help, your recipe, your records, your way,
    your place, you're right, you are right, you were right, yours sincerely, yours faithfully, yours truly]
