# Pain, joints, muscles and bones. Under each class: generic name, then brands and other names.
NSAID:
  ibuprofen: Advil, Motrin, Nurofen, Brufen, Calprofen, Cuprofen
  naproxen: Aleve, Naprosyn, Anaprox, Naprelan, Feminax Ultra
  diclofenac: Voltaren, Voltarol, Cataflam, Difene, Cambia, Zipsor
  celecoxib: Celebrex
  meloxicam: Mobic
  indomethacin: indometacin, Indocin
  ketorolac: Toradol
  etodolac: Lodine
  etoricoxib: Arcoxia
  nabumetone: Relafen
  piroxicam: Feldene
  sulindac: Clinoril
  ketoprofen: Orudis
  mefenamic acid: Ponstan, Ponstel
  oxaprozin: Daypro
  flurbiprofen:
  diflunisal:
  salsalate:
  rofecoxib: Vioxx
topical NSAID:
  diclofenac gel: Voltaren gel, Voltarol gel, topical diclofenac, diclofenac topical, Pennsaid, Voltaren Emulgel
  ibuprofen gel: Ibuleve, topical ibuprofen
  methyl salicylate: Bengay, oil of wintergreen, Icy Hot, Deep Heat, Salonpas
painkiller:
  acetaminophen: paracetamol, Tylenol, Panadol, Panamax, Calpol, APAP, Mapap, Pamprin
  nefopam:
  phenazopyridine: Pyridium, Azo?
  capsaicin: Zostrix, Qutenza
opioid:
  morphine: MS Contin, Oramorph, Zomorph, MST Continus, Kadian, Roxanol, Sevredol
  oxycodone: OxyContin, Roxicodone, Endone, OxyNorm, Xtampza, Longtec, Shortec
  hydrocodone: Hysingla, Zohydro
  codeine:
  dihydrocodeine:
  tramadol: Ultram, Zydol, ConZip
  fentanyl: Duragesic, Durogesic, Actiq
  hydromorphone: Dilaudid
  methadone: Dolophine, Methadose, Physeptone
  buprenorphine: Subutex, Butrans, Belbuca, Sublocade
  tapentadol: Nucynta, Palexia
  meperidine: pethidine, Demerol
  oxymorphone: Opana
  propoxyphene: Darvon
  diamorphine:
opioid blocker:
  naloxone: Narcan
  naltrexone: Vivitrol, Revia
muscle relaxant:
  cyclobenzaprine: Flexeril, Amrix
  methocarbamol: Robaxin
  baclofen: Lioresal
  tizanidine: Zanaflex
  carisoprodol: Soma?
  metaxalone: Skelaxin
  orphenadrine: Norflex
  dantrolene: Dantrium
  chlorzoxazone:
triptan:
  sumatriptan: Imitrex, Imigran
  rizatriptan: Maxalt
  zolmitriptan: Zomig
  eletriptan: Relpax
  naratriptan: Amerge, Naramig
  almotriptan: Axert
  frovatriptan: Frova
ergot medicine:
  ergotamine: Cafergot, Ergomar
  dihydroergotamine: Migranal
migraine medicine:
  rimegepant: Nurtec, Vydura
  ubrogepant: Ubrelvy
  atogepant: Qulipta, Aquipta
  erenumab: Aimovig
  fremanezumab: Ajovy
  galcanezumab: Emgality
  pizotifen:
  botulinum toxin: Botox, onabotulinumtoxinA, Dysport
gout medicine:
  allopurinol: Zyloprim, Zyloric
  febuxostat: Uloric, Adenuric
  colchicine: Colcrys, Mitigare
  rasburicase: Elitek
  probenecid:
bisphosphonate:
  alendronate: alendronic acid, Fosamax
  risedronate: Actonel
  ibandronate: ibandronic acid, Boniva, Bonviva
  zoledronic acid: zoledronate, Reclast, Zometa, Aclasta
  pamidronate:
osteoporosis medicine:
  denosumab: Prolia, Xgeva
  teriparatide: Forteo, Forsteo
  romosozumab: Evenity
  raloxifene: Evista
local anesthetic:
  lidocaine: lignocaine, Xylocaine, Lidoderm
  bupivacaine: Marcaine
  benzocaine: Orajel, Anbesol
  procaine: Novocaine, Novocain
  ropivacaine:
  articaine:
anesthetic:
  propofol: Diprivan
  ketamine: Ketalar
  succinylcholine: suxamethonium
  sevoflurane:
  rocuronium:
