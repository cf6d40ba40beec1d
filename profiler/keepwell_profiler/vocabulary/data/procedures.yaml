# Operations, treatments, devices and tests, under a broader procedure where there is one. name: other names
general:
  surgery?: operation?
  organ transplant: transplant, transplantation, transplant recipient
  weight-loss surgery: bariatric surgery
  joint replacement: arthroplasty
  heart valve replacement: valve replacement, aortic valve replacement, mitral valve replacement, AVR!, MVR!, TAVR, TAVI, prosthetic valve, prosthetic heart valve
  implanted heart device:
  dialysis: renal replacement therapy
  coronary artery bypass graft: CABG, heart bypass, coronary artery bypass, coronary artery bypass grafting, coronary bypass, triple bypass, quadruple bypass, bypass surgery
  coronary stent: PCI!, percutaneous coronary intervention, drug-eluting stent, cardiac stent, heart stent, stent?, coronary angioplasty, PTCA
  angioplasty:
  cardiac catheterization: cardiac catheterisation, heart catheterization, cardiac cath, coronary angiography, coronary angiogram
  cardioversion:
  ablation: catheter ablation
  carotid endarterectomy:
  cardiac rehabilitation: cardiac rehab
  pulmonary rehabilitation: pulmonary rehab
  appendectomy: appendicectomy, appendix removed, appendix removal
  cholecystectomy: gallbladder removal, gallbladder removed, lap chole, gallbladder surgery
  hernia repair: herniorrhaphy, inguinal hernia repair, umbilical hernia repair
  colectomy: hemicolectomy, bowel resection
  stoma: colostomy, ileostomy
  hemorrhoidectomy:
  fundoplication:
  splenectomy: spleen removed, spleen removal
  nephrectomy:
  thyroidectomy:
  parathyroidectomy:
  tonsillectomy: tonsils removed
  adenoidectomy:
  ear tubes: grommets, myringotomy, tympanostomy
  septoplasty:
  sinus surgery:
  tracheostomy:
  lobectomy:
  craniotomy:
  amputation:
  skin graft:
  Mohs surgery:
  incision and drainage: I&D
  laparoscopy:
  laparotomy:
  polypectomy:
  lithotripsy:
  feeding tube: PEG tube, gastrostomy
  hysterectomy: TAH!
  oophorectomy: salpingo-oophorectomy, BSO!
  cesarean section: C-section, cesarean, cesarean delivery, LSCS
  vaginal delivery: vaginal birth, NSVD, SVD?
  tubal ligation:
  dilation and curettage: D&C
  intrauterine device: IUD, copper coil, copper IUD
  in vitro fertilization: IVF
  vasectomy:
  circumcision:
  prostatectomy:
  transurethral resection of the prostate: TURP
  mastectomy:
  lumpectomy: wide local excision
  breast reconstruction:
  arthroscopy:
  ACL reconstruction:
  rotator cuff repair:
  meniscectomy:
  carpal tunnel release:
  spinal fusion: lumbar fusion, cervical fusion, ACDF
  laminectomy:
  discectomy: microdiscectomy, diskectomy
  fracture fixation: ORIF, open reduction and internal fixation
  bunionectomy:
  steroid injection: cortisone injection, cortisone shot, corticosteroid injection
  epidural:
  cataract surgery: cataract extraction, phacoemulsification, cataract operation
  laser eye surgery: LASIK
  vitrectomy:
  laser iridotomy:
  cochlear implant:
  hearing aid:
  tooth extraction: dental extraction, wisdom teeth removal, wisdom tooth extraction
  root canal:
  dental implant:
  chemotherapy: chemo, FOLFOX, FOLFIRINOX, R-CHOP, ABVD
  radiotherapy: radiation therapy, radiation treatment, brachytherapy
  immunotherapy:
  blood transfusion: transfusion
  physical therapy: physiotherapy, physio
  occupational therapy:
  speech therapy:
  psychotherapy: talking therapy
  cognitive behavioral therapy: CBT, cognitive behavioural therapy
  electroconvulsive therapy: ECT!
  CPAP: continuous positive airway pressure, BiPAP
  insulin pump:
  continuous glucose monitor: CGM
  intubation: mechanical ventilation
  acupuncture:
  urinary catheter: Foley catheter
  colonoscopy:
  sigmoidoscopy:
  upper endoscopy: gastroscopy, EGD, OGD, esophagogastroduodenoscopy, endoscopy
  ERCP:
  bronchoscopy:
  cystoscopy:
  colposcopy:
  biopsy: biopsies
  lumbar puncture: spinal tap
  mammogram: mammography
  cervical screening: Pap smear, Pap test, smear test, cervical smear
  bone density scan: DEXA, DXA, DEXA scan, DXA scan
  X-ray: xray, radiograph
  chest X-ray: CXR
  CT scan: CT?, CAT scan, computed tomography
  MRI: MRI scan, magnetic resonance imaging
  PET scan: PET-CT
  ultrasound: sonogram, ultrasound scan
  echocardiogram: echo?, echocardiography, TTE
  electrocardiogram: ECG, EKG
  Holter monitor:
  stress test: exercise tolerance test
  electroencephalogram: EEG
  nerve conduction study: EMG, electromyography
  spirometry: pulmonary function test, lung function test, PFT
  sleep study: polysomnography
  eye exam: eye test, retinal screening, diabetic eye screening, diabetic eye exam
  complete blood count: CBC, FBC, full blood count
  metabolic panel: BMP!, CMP!, basic metabolic panel, comprehensive metabolic panel, U&E, urea and electrolytes, renal function test
  lipid panel: lipid profile
  liver function tests: LFT, liver panel, liver function test
  thyroid function tests: TFT, thyroid panel, thyroid function test
  urinalysis:
  glucose tolerance test: OGTT
  pregnancy test:
  stool test: FIT test!, Cologuard, fecal occult blood test
organ transplant:
  kidney transplant: renal transplant, kidney transplantation, renal transplantation
  liver transplant:
  heart transplant:
  lung transplant:
  stem cell transplant: bone marrow transplant
weight-loss surgery:
  gastric bypass: Roux-en-Y, RYGB, Roux-en-Y gastric bypass, gastric bypass surgery
  sleeve gastrectomy: gastric sleeve
  gastric band: lap band
joint replacement:
  knee replacement: total knee replacement, total knee arthroplasty, knee arthroplasty, TKR, TKA
  hip replacement: total hip replacement, total hip arthroplasty, hip arthroplasty, THR!, THA!
  shoulder replacement:
heart valve replacement:
  mechanical heart valve: mechanical valve, mechanical aortic valve, mechanical mitral valve, metal heart valve, mechanical aortic valve replacement, mechanical mitral valve replacement, mechanical AVR, mechanical MVR
implanted heart device:
  pacemaker: permanent pacemaker, PPM?
  implantable defibrillator: ICD in place, ICD in situ, ICD placed, ICD placement, ICD implanted, ICD implant, ICD?, AICD, implantable cardioverter-defibrillator, defibrillator
dialysis:
  hemodialysis:
  peritoneal dialysis:
