# What follows each label of a form, or stands under each heading of a table. The longest label that fits wins.
patient: >
  patient, pt, patient name, pt name, name of patient, patient full name, client, client name, member, member name,
  resident, resident name, insured, insured name, subscriber, subscriber name, beneficiary name, preferred name,
  prepared for, dispensed to, patient details
clinician: >
  doctor, dr, physician, provider, clinician, consultant, surgeon, assistant, attending, gp, pcp, md, nurse, midwife,
  therapist, pharmacist, prescriber, radiologist, pathologist, anesthesiologist, anaesthetist, dentist, dietitian,
  sonographer, technician, technologist, referrer, practitioner, author, performer, ordered by, requested by, referred
  by, reported by, reviewed by, verified by, authorised by, authorized by, dictated by, prescribed by, seen by,
  interpreted by, performed by, collected by, electronically signed by, doctor name, physician name, provider name, gp
  name, prescriber name, lab director, medical director, examiner, hospitalist, referring, ordering
relative: >
  next of kin, nok, emergency contact, spouse, partner, husband, wife, mother, father, parent, guardian, son, daughter,
  dependant, dependent, dependants, dependents, children, mother name, father name, spouse name, partner name,
  parent name, child name, baby name, emergency contact name, guardian name, birth partner
person: >
  name, names, full name, first name, last name, surname, forename, forenames, given name, given names, family name,
  middle name, maiden name, firstname, lastname, nickname, alias, known as, from, to, cc, bcc, re, attn, attention,
  contact, contact person, signed, signature, by, witness, employee, employee name, account holder, account name,
  cardholder, policyholder, policy holder, holder, owner, customer, guarantor, beneficiary, beneficiaries, applicant,
  tenant, student, passenger, passengers, guest, traveller, traveler, adviser, advisor, agent, manager, supervisor,
  carer, caregiver, bill to, ship to, sender, recipient, organizer, organiser, attendee, attendees, user, landlord,
  initials, attorney, carers, caregivers, service user, key worker, keyworker, case manager, caseworker, social worker,
  broker, teacher, principal, tutor, coach, instructor, lead passenger, guests, travellers, travelers, tenants,
  occupants, driver, payee, borrower, claimant, executor, trustee, nominee, referee, host, apologies, life insured,
  interpreter, proxy, roommate
facility: >
  facility, hospital, clinic, practice, surgery name, gp practice, gp surgery, pharmacy, laboratory, performing lab,
  facility name, hospital name, practice name, clinic name, pharmacy name, place of service, custodian, chemist,
  dispensary, care home, nursing home, hospice
employer: employer, employer name, company, company name, workplace, place of work, employed by, business name
organisation: >
  insurer, insurance, carrier, payer, payor, health plan, health fund, bank, bank name, school, school name, college,
  university, organisation, organization, institution, lender, agency, letting agent, managing agent, super fund,
  pension provider, underwriter, airline, hotel, venue, gym, club, merchant, work site, worksite, branch, depot, campus
address: >
  address, addr, street, address line, residence, home address, mailing address, deliver to, street address, premises,
  property
place: >
  city, town, suburb, village, county, city town, town city, birthplace, place of birth, hometown, locality, destination
number: >
  mrn, id, patient id, member id, record number, medical record number, account, account number, account no, ssn,
  nhs number, nhs no, hospital number, policy number, policy no, claim, claim number, claim no, phone, telephone, mobile,
  fax, zip, zip code, postcode, post code, postal code, eircode, rx number, rx no, accession, employee id, employee no,
  serial number, invoice no, invoice number, reference number
username: username, user name, login, user id, userid, password, passcode, handle
money: >
  balance, salary, income, gross, gross pay, net pay, paid in, paid out, money in, money out, debit, credit, deposit,
  deposits, withdrawal, withdrawals, payment, payments, market value, ytd, year to date, this period, earnings, amount
age: age, age years
nothing: >
  drug name, medication name, medicine name, brand name, generic name, test name, product name, file name, sample name,
  procedure name, study name, vaccine name, plan name, fund name, item name, exam name, trade name, device name,
  email address, e mail address, ip address, web address, allergic to, due to, secondary to, compared to, relieved by,
  aggravated by, caused by, followed by, switched to, changed to, switched from, changed from, fluid balance,
  reaction to, suffers from, gestational age, bone age
