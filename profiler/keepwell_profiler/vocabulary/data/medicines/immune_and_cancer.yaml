# Immune system and cancer. Under each class: generic name, then brands and other names.
immunosuppressant:
  methotrexate: MTX, Trexall, Otrexup, Rasuvo, Metoject
  azathioprine: Imuran
  mercaptopurine: Purinethol, 6-MP
  mycophenolate: mycophenolate mofetil, mycophenolic acid, CellCept, Myfortic, MMF
  leflunomide: Arava
  teriflunomide: Aubagio
  sirolimus: Rapamune
  everolimus: Afinitor, Zortress
  fingolimod: Gilenya
  dimethyl fumarate: Tecfidera
calcineurin inhibitor:
  tacrolimus: Prograf, Advagraf, Adoport, Envarsus
  cyclosporine: ciclosporin, cyclosporin, Neoral, Sandimmune, Gengraf
TNF blocker:
  adalimumab: Humira, Amgevita, Amjevita, Imraldi, Hyrimoz
  etanercept: Enbrel, Benepali
  infliximab: Remicade, Inflectra, Remsima
  certolizumab: Cimzia
  golimumab: Simponi
immune-suppressing biologic:
  rituximab: Rituxan, MabThera
  ocrelizumab: Ocrevus
  ofatumumab: Kesimpta
  natalizumab: Tysabri
  tocilizumab: Actemra, RoActemra
  abatacept: Orencia
  ustekinumab: Stelara
  secukinumab: Cosentyx
  ixekizumab: Taltz
  guselkumab: Tremfya
  risankizumab: Skyrizi
  vedolizumab: Entyvio
  belimumab: Benlysta
  anakinra: Kineret
JAK inhibitor:
  tofacitinib: Xeljanz
  baricitinib: Olumiant
  upadacitinib: Rinvoq
  ruxolitinib: Jakafi
monoclonal antibody:
  dupilumab: Dupixent
  omalizumab: Xolair
  mepolizumab: Nucala
  benralizumab: Fasenra
  ranibizumab: Lucentis
immune medicine:
  apremilast: Otezla
  immune globulin: IVIG, intravenous immunoglobulin
  penicillamine:
chemotherapy drug:
  cyclophosphamide: Cytoxan
  doxorubicin: Adriamycin
  epirubicin:
  cisplatin:
  carboplatin:
  oxaliplatin: Eloxatin
  paclitaxel: Taxol, Abraxane
  docetaxel: Taxotere
  fluorouracil: 5-FU, 5-fluorouracil
  capecitabine: Xeloda
  gemcitabine: Gemzar
  irinotecan:
  etoposide:
  vincristine:
  vinblastine:
  bleomycin:
  pemetrexed: Alimta
  temozolomide: Temodar
  cytarabine:
  bendamustine:
  azacitidine: Vidaza
  hydroxyurea: hydroxycarbamide, Hydrea
  chlorambucil:
  bortezomib: Velcade
  lenalidomide: Revlimid
  thalidomide:
kinase inhibitor:
  imatinib: Gleevec, Glivec
  dasatinib: Sprycel
  nilotinib: Tasigna
  ibrutinib: Imbruvica
  acalabrutinib: Calquence
  erlotinib: Tarceva
  osimertinib: Tagrisso
  sunitinib: Sutent
  palbociclib: Ibrance
  ribociclib: Kisqali
  abemaciclib: Verzenio
checkpoint inhibitor:
  pembrolizumab: Keytruda
  nivolumab: Opdivo
  ipilimumab: Yervoy
  atezolizumab: Tecentriq
  durvalumab: Imfinzi
aromatase inhibitor:
  anastrozole: Arimidex
  letrozole: Femara
  exemestane: Aromasin
cancer medicine:
  tamoxifen: Nolvadex, Soltamox
  fulvestrant: Faslodex
  trastuzumab: Herceptin
  pertuzumab: Perjeta
  bevacizumab: Avastin
  daratumumab: Darzalex
  leuprolide: leuprorelin, Lupron, Eligard, Prostap
  goserelin: Zoladex
  bicalutamide: Casodex
  enzalutamide: Xtandi
  abiraterone: Zytiga
  olaparib: Lynparza
  venetoclax: Venclexta
  leucovorin: folinic acid
