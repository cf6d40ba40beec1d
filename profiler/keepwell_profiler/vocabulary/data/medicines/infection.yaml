# Infections and vaccines. Under each class: generic name, then brands and other names.
penicillin antibiotic:
  penicillin: PCN, penicillin V, penicillin VK, pen V, pen VK, phenoxymethylpenicillin, benzylpenicillin, penicillin G, Bicillin
  amoxicillin: Amoxil, amoxycillin, amox, Trimox
  ampicillin:
  flucloxacillin: Floxapen, fluclox
  dicloxacillin:
  piperacillin:
  nafcillin:
  oxacillin:
  pivmecillinam: Selexid
cephalosporin:
  cephalexin: cefalexin, Keflex
  cefuroxime: Ceftin, Zinnat
  cefdinir: Omnicef
  ceftriaxone: Rocephin
  cefazolin: Ancef, Kefzol
  cefadroxil: Duricef
  cefaclor: Ceclor
  cefixime: Suprax
  cefpodoxime: Vantin
  cefprozil: Cefzil
  ceftazidime: Fortaz
  cefepime: Maxipime
  cefotaxime:
carbapenem:
  meropenem: Merrem
  ertapenem: Invanz
  imipenem: Primaxin
macrolide:
  azithromycin: Zithromax, Z-Pak, Zpack, Z-pack, Zpak
  clarithromycin: Biaxin, Klaricid
  erythromycin: Erythrocin, Ery-Tab
fluoroquinolone:
  ciprofloxacin: Cipro, Ciproxin
  levofloxacin: Levaquin, Tavanic
  moxifloxacin: Avelox
  ofloxacin: Floxin
  norfloxacin:
tetracycline antibiotic:
  doxycycline: Vibramycin, Doryx, Oracea, doxy
  minocycline: Minocin, Solodyn
  tetracycline:
  lymecycline: Tetralysal
  oxytetracycline:
sulfonamide antibiotic:
  sulfamethoxazole:
  sulfadiazine:
  sulfacetamide:
aminoglycoside:
  gentamicin: gentamycin
  tobramycin: Tobrex
  amikacin:
  neomycin:
  streptomycin:
nitroimidazole:
  metronidazole: Flagyl
  tinidazole: Tindamax
antibiotic:
  trimethoprim:
  nitrofurantoin: Macrobid, Macrodantin, Furadantin
  clindamycin: Cleocin, Dalacin
  vancomycin: Vancocin
  linezolid: Zyvox
  fosfomycin: Monurol
  daptomycin: Cubicin
  fidaxomicin: Dificid
  chloramphenicol:
  mupirocin: Bactroban
  fusidic acid: Fucidin
  bacitracin: Neosporin, Polysporin
  aztreonam:
anti-infective:
  clavulanate: clavulanic acid
  tazobactam:
  sulbactam:
  rifaximin: Xifaxan
  methenamine: Hiprex
  dapsone:
  chlorhexidine: Peridex, Hibiclens, Corsodyl
  povidone-iodine: Betadine
tuberculosis medicine:
  rifampin: rifampicin, Rifadin
  rifabutin:
  rifapentine:
  isoniazid: INH!
  ethambutol:
  pyrazinamide:
azole antifungal:
  fluconazole: Diflucan
  itraconazole: Sporanox
  ketoconazole:
  voriconazole: Vfend
  posaconazole: Noxafil
  miconazole: Monistat, Daktarin
antifungal:
  terbinafine: Lamisil
  nystatin: Mycostatin, Nystan
  clotrimazole: Lotrimin, Canesten
  griseofulvin:
  amphotericin:
  ketoconazole shampoo: Nizoral, ketoconazole cream
  ciclopirox:
antiviral:
  acyclovir: aciclovir, Zovirax
  valacyclovir: valaciclovir, Valtrex
  famciclovir: Famvir
  oseltamivir: Tamiflu
  baloxavir: Xofluza
  nirmatrelvir:
  molnupiravir: Lagevrio
  remdesivir: Veklury
  valganciclovir: Valcyte
  entecavir: Baraclude
  sofosbuvir: Sovaldi, Epclusa, Harvoni
  glecaprevir: Mavyret, Maviret
  ribavirin:
HIV medicine:
  tenofovir: Viread, Vemlidy, tenofovir disoproxil, tenofovir alafenamide
  emtricitabine:
  lamivudine: Epivir
  abacavir: Ziagen
  zidovudine: AZT, Retrovir
  efavirenz: Sustiva
  nevirapine:
  rilpivirine: Edurant
  cobicistat: Tybost
  ritonavir: Norvir
integrase inhibitor:
  dolutegravir: Tivicay
  bictegravir:
  raltegravir: Isentress
  elvitegravir:
  cabotegravir: Apretude, Cabenuva
protease inhibitor:
  darunavir: Prezista
  atazanavir: Reyataz
  lopinavir: Kaletra
antiparasitic:
  hydroxychloroquine: Plaquenil, HCQ
  chloroquine:
  mefloquine: Lariam
  atovaquone:
  proguanil:
  primaquine:
  quinine: Qualaquin
  ivermectin: Stromectol
  mebendazole: Vermox, Ovex
  albendazole:
  permethrin: Elimite
live vaccine:
  MMR vaccine: MMR, measles vaccine, measles jab, measles shot, MMR jab
  varicella vaccine: chickenpox vaccine, chickenpox jab, chicken pox vaccine, Varivax
  yellow fever vaccine: yellow fever jab, yellow fever shot, yellow fever vaccination, Stamaril
  BCG vaccine: BCG
  nasal flu vaccine: FluMist, Fluenz, nasal spray flu vaccine, flu nasal spray
  live shingles vaccine: Zostavax
  oral typhoid vaccine: Vivotif, oral typhoid, typhoid pill, typhoid capsule
  rotavirus vaccine: Rotarix
vaccine:
  influenza vaccine: flu vaccine, flu shot, flu jab, flu vaccination, influenza vaccination, influenza immunization, Fluzone
  COVID-19 vaccine: COVID vaccine, COVID booster, COVID jab, COVID shot, COVID vaccination, COVID-19 vaccination, COVID-19 booster, Comirnaty, Spikevax
  pneumococcal vaccine: pneumonia vaccine, pneumonia shot, pneumonia jab, Pneumovax, Prevnar
  shingles vaccine: Shingrix, zoster vaccine, shingles shot, shingles jab
  tetanus vaccine: tetanus shot, tetanus booster, tetanus jab, tetanus toxoid, Tdap, DTaP, Boostrix, whooping cough vaccine, pertussis vaccine
  hepatitis B vaccine: hep B vaccine, Engerix
  hepatitis A vaccine: hep A vaccine, Havrix
  HPV vaccine: Gardasil
  meningococcal vaccine: meningitis vaccine, MenACWY
  RSV vaccine: Arexvy, Abrysvo
  polio vaccine:
  typhoid vaccine:
  rabies vaccine:
