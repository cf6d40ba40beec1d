# After these, any word that is not generic makes a name.
facilities: >
  hospital hospitals hosp clinic clinics infirmary hospice center centre ctr cntr pharmacy institute healthcare
  sanatorium polyclinic
bodies: inc ltd llc llp plc pty gmbh corp corporation university college academy
# These also occur in headings, so the name must hold a proper name or one of the words that make a name.
facilities after a proper name: >
  health medical med surgery practice associates partners physicians care memorial general regional methodist
  presbyterian baptist lutheran laboratory laboratories labs lab diagnostics imaging radiology pathology cardiology
  nephrology oncology orthopedics orthopaedics pediatrics dermatology neurology endocrinology gastroenterology urology
  medicine dental physiotherapy rehabilitation rehab therapy chemist chemists drug drugs opticians trust home lodge ward
  va specialists wellness dialysis maternity midwives eyecare optometry audiology endoscopy children women deaconess
  physio podiatry chiropractic osteopathy counselling counseling psychology psychiatry rheumatology paediatrics
  obstetrics hematology haematology dentistry orthodontics optical audiologists rooms infusion respite endocrine gen
bodies after a proper name: >
  group company co limited bank union society insurance assurance mutual financial investments capital wealth fund
  pensions services systems solutions technologies industries logistics engineering construction manufacturing motors
  foods holdings consulting partnership foundation association council authority district school nursery church club gym
  fitness library airlines energy securities advisors advisers studio agency retirement residences shield super
  superannuation life savings credit permanent mortgage lending finance equity asset benefits pension transit transport
  air lines shipping marine electric power water gas steel media software labs legal law housing homes realty market
  supply hardware auto leisure aquatics athletics choir chapel temple mosque synagogue parish league cooperative co-op
  elementary preparatory cu fcu high state commons camp
words that make a name: >
  st saint mt mount mercy memorial general regional county city university royal sacred holy united allied valley river
  riverside lake lakes lakeside lakeview hill hills hillside park parkside bay bayside harbor harbour coast coastal
  summit ridge creek grove oak oaks pine pines maple cedar cedars elm willow birch meadow meadows forest mountain
  prairie sunrise sunset sunnyside northside southside eastside westside north south east west northern southern eastern
  western northwest northwestern northeast southwest southeast central downtown uptown midtown metro metropolitan
  children childrens methodist presbyterian baptist lutheran jewish samaritan providence veterans queen king princess
  pacific atlantic bridge street road lane green gateway horizon pioneer orchard limes laurels poplars beeches firs
  cottage abbey priory manor beacon keystone evergreen springs spring heights canyon desert blue golden unity trinity
  liberty heritage premier community maples willows elms gables gardens brook glen vale haven heath moor woods fields
  shore shores island ocean sea falls mesa sierra delta highland highlands lighthouse compass cornerstone crossroads
  pinnacle apex aspen juniper magnolia sycamore chestnut hawthorn rowan alder laurel cypress redwood sequoia granite
  copper silver amber heron kestrel falcon eagle capital twin tri-county tri-state tri-city mass
generic words: >
  outpatient inpatient day local outside private public community teaching acute urgent emergency primary secondary
  tertiary walk-in specialist specialty family internal occupational physical mental behavioral behavioural sexual
  women womens men mens student employee adult child pediatric paediatric geriatric antenatal prenatal postnatal
  neonatal fertility pregnancy birth early fetal maternal breast heart cardiac vascular lung chest respiratory
  pulmonary kidney renal liver eye ear nose throat skin bone joint spine back hand foot knee hip sleep pain wound burn
  trauma fracture stroke memory falls cancer diabetes diabetic lipid thyroid asthma allergy headache weight bariatric
  nutrition travel infusion transplant anticoagulation anticoagulant surgical orthopedic orthopaedic sports speech
  hearing vision failure management control poison disease diseases infectious palliative intensive critical coronary
  ambulatory nursing skilled assisted living long term short stay recovery operating room theatre theater unit
  department dept service team office floor suite bed bedside triage labor labour delivery assessment treatment
  testing screening vaccination immunization brief course summary discharge admission note notes letter report record
  records history past present review plan visit follow follow-up followup up appointment new previous prior current
  recent last next first second initial final same other another referring preferred retail mail order online
  specialty name number date time type address phone contact information details patient patients doctor nurse midwife
  consultant physician provider staff main routine annual baseline rest night bedtime noon midnight risk work stage
  level grade week month year visit left right high low none unknown retired unemployed self self-employed homemaker
  disabled not applicable yes social state national federal medicare medicaid monday tuesday wednesday thursday friday
  saturday sunday christmas easter call see attend continue return go ask check use test results blood clinical
  diagnostic pre-op preoperative postoperative post anesthesia education device board tumor tumour life car auto pet
  critical illness liability renters renter high middle elementary grammar law graduate food air foreign overseas
  international summer best good oral plastic cosmetic major minor open revision holistic business personal
  supplemental term whole mobile safe happy offices
never in a name: patient dob mrn tel fax phone page attn signed seen visit call contact attend member
shortened words: st mt ft med ctr hosp univ gen co mem natl ste
public authorities: >
  world health, world health organization, american heart association, american diabetes association, american
  college, american academy, american cancer society, american medical association, royal college, national institute,
  national health, british heart foundation, national kidney foundation, public health england, health canada, new
  york heart association, eastern cooperative oncology group, european society, mediterranean diet, general surgery,
  general medicine, general medical, general practice, general health
# Health systems and insurers that people name with one word.
well known: >
  ucsf ucla ucsd nyu upmc mgh mskcc ohsu uab vumc kaiser cedars-sinai langone geisinger intermountain ochsner aetna
  cigna humana unitedhealthcare bcbs bupa medibank vhi walgreens stanford mayo baylor emory vanderbilt harvard yale
  hopkins parkland harborview bellevue northwell montefiore scripps sutter adventhealth novant sentara inova medstar
  beaumont moffitt dana-farber lahey tufts brigham bidmc chla cchmc utsw utmb musc uva umass unc davita fresenius
  labcorp nyc
just before a name: at to from in the our for by with is visited attended attends
care: >
  seen, treated, admitted, admission, readmitted, hospitalized, hospitalised, discharged, transferred, referred,
  presented, presenting, evaluated, assessed, diagnosed, reviewed, followed, managed, operated, visited, attended,
  attends, visit, appointment, surgery, care, treatment, consult, consultation, check-up, checkup, follow-up, patient,
  delivered, born, scan
work: >
  works, work, worked, working, employed, employee, employer, job, retired, volunteers, teaches, shifts
# These make a name with any capitalised word that is not generic.
businesses: >
  properties lettings realty travel tours holidays breaks cruises freight haulage logistics industries technologies
  airlines airways motors manufacturing construction holdings bank insurance assurance mutual school solicitors brewery
  bakery supermarket supermarkets stores florists nurseries plumbing roofing garage schools journeys voyages resorts
  hotel inn homecare coachlines coaches buses railways rail ferries taxis couriers removals builders contractors joinery
  electrical landscaping catering caterers outfitters foundry mills farms vineyards winery timber lumber realtors
  estates rentals apartments brokers brokerage underwriters bancorp bancshares accountants attorneys architects
  publishing telecom utilities cafe bistro restaurant diner grocers grocery deli salon kennels daycare preschool
  montessori polytechnic seminary enterprises ventures charters expeditions adventures getaways lodges motel apothecary
  dispensary chemist chemists opticians
# "Mohs Surgery" is not a place.
also after an eponym: surgery therapy care
phrases that make a name: >
  health plan, health system, health group, health services, health partners, medical group, medical practice, medical
  offices, family practice, family medicine, family care, dental group, dental practice, dental care, eye care, urgent
  care, nursing home, care home, credit union, building society, financial group, wealth management, associates,
  specialists, physicians
# A word that ends in one of these, as Riverbank and Millstone do, is a coined name.
endings of coined names: >
  bank side view field fields wood woods brook water stone gate ridge crest dale vale haven land lands point bridge well
  ford mount hill top shore mere mead croft light star leaf tree way spring springs wise works link line wick bury combe
  holme hurst
# After a university's or a state's initials, these make a name: "UW Medicine".
after initials: health medicine medical physicians
# In a sentence, a few capitalised words after one of these are most likely a name.
before a title: at for with from by of to in near joined joining left called
# Headings and job titles are made of these, so a run of them is no name.
words of headings: >
  statement account agreement tenancy lease residential claim claimant benefit explanation payment payroll pay salary
  tax total balance opening closing amount interest rate fee charge deposit transfer purchase debit direct standing
  order policy premium cover coverage deductible declaration application form certificate notice invoice receipt
  reference booking confirmation itinerary flight return portfolio investment dividend bond stock share index income
  growth value individual joint monthly weekly daily quarterly period schedule term condition section part page copy
  draft confidential important action required signature signed electronic printed director officer manager assistant
  senior junior chief head lead clerk driver engineer technician registered licensed certified practitioner coordinator
  administrator secretary supervisor associate fellow resident registrar intern professor education experience skill
  resource accessibility impression finding examination exam system symptom diagnosis diagnoses procedure operation
  description indication complaint illness medication medicine drug allergy allergies instruction recommendation vital
  sign result range panel count profile screen study comment conclusion problem list active inactive after before
  progress operative estimated loss specimen complication technique laboratory lab data normal abnormal sample stable
  standard insertion hospitalist apartment renewal participant postanesthesia sterile surveyor
