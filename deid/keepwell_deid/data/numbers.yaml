# Labels that make the number after them an identifier, whatever its shape or check digit.
labels:
  NATIONAL_ID: >
    ssn, ss#, social security, social insurance, sin, national insurance, ni, nino, pps, ppsn, tfn, tax file, tax id,
    itin, ein, utr, passport, national id, ird
  HEALTH_ID: >
    mrn, mr#, medical record, med rec, medrec, emr, ehr, nhs, chi, h&c, hcn, ihi, nhi, urn, ur, ohip, phn, ramq,
    health card, medical card, medicare, medicaid, mbi, hicn, hic, patient id, hospital no, hospital number, chart
  ACCOUNT: >
    account, acct, a/c, acc, iban, swift code, bic, sort code, routing, aba, bsb, transit, card, visa, mastercard, amex,
    policy, member, membership, subscriber, insurance, ins, health plan, beneficiary, grp, rxbin, rxgrp, rxpcn, bin, pcn,
    loan, ending, ending in
  PHONE: >
    phone, telephone, tel, ph, mobile, mob, cell, cellphone, fax, facsimile, pager, bleep, ext, extension, call, ring,
    text, contact, whatsapp, landline
  POSTCODE: zip, zipcode, postcode, post code, postal code, eircode
  ID: >
    id, identifier, identification, ref, reference, licence, license, lic, dl, npi, dea, gmc, nmc, gphc, imc, ahpra,
    cpso, clia, abn, accession, requisition, claim, invoice, confirmation, booking, authorization, authorisation, auth,
    serial, s/n, sn, udi, imei, vin, plate, registration, reg, badge, payroll, csn, fin, rx#, pin, certificate,
    tracking, crn, rego, tag, permit, folio, pnr, locator, itinerary, reservation, voucher, barcode, key safe, keysafe,
    lockbox, door code, gate code, alarm code, access code, passcode, online key, licence key, license key, activation
    key, nmls
labels that need the word number: >
  patient, pt, record, case, file, unit, hosp, visit, encounter, episode, admission, order, specimen, sample, lab,
  report, study, rx, prescription, script, group, plan, employee, emp, staff, student, customer, client, provider,
  device, job, document, receipt, ticket, contract, scheme, tax, my, her, his, your, work, home, office, site, subject,
  portal, access, activation, entry, security, verification, rep, agent, branch, referral
# Labels of numbers that describe medicine and not a person.
clinical labels: >
  icd, icd-9, icd-10, icd10, icd9, cpt, hcpcs, loinc, snomed, snomed ct, sct, rxnorm, rxcui, ndc, din, cvx, drg, pmid,
  diagnosis code, procedure code, platelet, platelets, plt, wbc, white count, cell count, viral load, hcg, copies,
  colony count, titer, titre, steps, range, interval
# Long unlabelled numbers that are measurements or codes.
clinical shapes:
  decimal or range: '\d{1,5}(?:\.\d{1,4})?(?:[-/x]\d{1,3}(?:\.\d{1,4})?){0,1}|\d{1,3}(?:\.\d{1,4})?[-/x]\d{1,4}(?:\.\d{1,4})?(?<![-/x]\d{4})'
  round range: '\d{1,5}0[-/]\d{1,5}00|\d{1,3}0-\d{1,3}0'
  years: '(?:19|20)\d\d[-/](?:19|20)?\d\d'
  round number: '\d{1,4}000'
  readings: '\d{1,3}s?(?:\.\d\d?)?(?:[-/]\d{1,3}s?(?:\.\d\d?)?)*/\d{1,3}s?(?:\.\d\d?)?(?:-\d{1,3}s?)?|\d{1,2}(?:\.\d+)?(?:[-x]\d{1,2}(?:\.\d+)?){2}'
  vital sign: '(?:BP|HR|RR|VA)[\d/]+'
  diagnosis code: '[A-Z]\d\d\.\d{1,4}[A-Z]{0,3}(?:[-/][A-Z]\d\d(?:\.\d{1,4})?)?'
  spinal levels: '[CTLS]\d\d?(?:[-/][CTLS]?\d\d?)+'
  obstetric history: 'G\d+-?P\d[\d-]*'
  gene variant: '[cp]\.\w+|\d+(?:del|ins|dup)\w*|rs\d+|HLA-\w+'
  power of ten: '[\d.]*[xX]?10[eE]?\d{1,2}/\w+'
  trial: 'NCT\d{8}'
emergency numbers: 911 999 112 111 000 988 811
near a telephone number: phone tel call ring reach text messag dial mobile fax contact number office answer
# A booking's code may be letters alone.
labels of lettered codes: booking, confirmation, reservation, locator, pnr, itinerary, reference, ref
