# Mind, brain and nerves. Under each class: generic name, then brands and other names.
SSRI:
  sertraline: Zoloft, Lustral
  fluoxetine: Prozac, Sarafem
  citalopram: Celexa, Cipramil
  escitalopram: Lexapro, Cipralex
  paroxetine: Paxil, Seroxat, Pexeva, Brisdelle
  fluvoxamine: Luvox, Faverin
  vilazodone: Viibryd
  vortioxetine: Trintellix, Brintellix
SNRI:
  venlafaxine: Effexor, Efexor
  duloxetine: Cymbalta
  desvenlafaxine: Pristiq
  milnacipran: Savella
  levomilnacipran: Fetzima
tricyclic antidepressant:
  amitriptyline: Elavil
  nortriptyline: Pamelor
  imipramine: Tofranil
  clomipramine: Anafranil
  doxepin: Sinequan, Silenor
  desipramine: Norpramin
  dosulepin: dothiepin
  lofepramine:
  trimipramine:
MAO inhibitor:
  phenelzine: Nardil
  tranylcypromine: Parnate
  isocarboxazid: Marplan
  moclobemide: Manerix
  selegiline: Emsam, Eldepryl
  rasagiline: Azilect
  safinamide: Xadago
antidepressant:
  bupropion: Wellbutrin, Zyban
  mirtazapine: Remeron, Zispin
  trazodone: Desyrel
  nefazodone:
  esketamine: Spravato
  agomelatine: Valdoxan
benzodiazepine:
  diazepam: Valium
  lorazepam: Ativan
  alprazolam: Xanax
  clonazepam: Klonopin, Rivotril
  temazepam: Restoril
  chlordiazepoxide: Librium
  oxazepam: Serax
  midazolam: Versed?, Buccolam
  triazolam: Halcion
  nitrazepam: Mogadon
  clobazam: Onfi, Frisium
  clorazepate: Tranxene
Z-drug:
  zolpidem: Ambien, Stilnoct
  zopiclone: Zimovane, Imovane
  eszopiclone: Lunesta
  zaleplon: Sonata?
sleeping pill:
  suvorexant: Belsomra
  lemborexant: Dayvigo
  daridorexant: Quviviq
  ramelteon: Rozerem
  sodium oxybate: Xyrem, Xywav
barbiturate:
  phenobarbital: phenobarbitone
  primidone: Mysoline
  butalbital:
psychiatric medicine:
  lithium: Lithobid, Priadel, Camcolit, Eskalith, Liskonum
  buspirone: Buspar
  atomoxetine: Strattera
  viloxazine: Qelbree
antipsychotic:
  quetiapine: Seroquel
  olanzapine: Zyprexa
  risperidone: Risperdal
  aripiprazole: Abilify
  clozapine: Clozaril, Denzapine, Zaponex
  haloperidol: Haldol
  ziprasidone: Geodon
  lurasidone: Latuda
  paliperidone: Invega
  brexpiprazole: Rexulti
  cariprazine: Vraylar
  amisulpride: Solian
  chlorpromazine: Thorazine, Largactil
  fluphenazine: Prolixin
  perphenazine:
  thioridazine: Mellaril
  pimozide: Orap
  flupentixol: Depixol
  zuclopenthixol: Clopixol
  lumateperone: Caplyta
  asenapine: Saphris
  trifluoperazine:
stimulant:
  methylphenidate: Ritalin, Concerta, Medikinet, Equasym, Daytrana, Jornay
  dexmethylphenidate: Focalin
  amphetamine: Adderall, amphetamine-dextroamphetamine, dextroamphetamine-amphetamine, mixed amphetamine salts
  dextroamphetamine: dexamfetamine, Dexedrine
  lisdexamfetamine: Vyvanse, Elvanse
  modafinil: Provigil
  armodafinil: Nuvigil
  phentermine: Adipex
antiseizure medicine:
  levetiracetam: Keppra
  lamotrigine: Lamictal
  valproate: valproic acid, sodium valproate, divalproex, Depakote, Depakene, Epilim
  carbamazepine: Tegretol, Carbatrol
  oxcarbazepine: Trileptal
  phenytoin: Dilantin, Epanutin
  topiramate: Topamax, Trokendi
  zonisamide: Zonegran
  lacosamide: Vimpat
  ethosuximide: Zarontin
  brivaracetam: Briviact
  perampanel: Fycompa
  eslicarbazepine: Aptiom
  cenobamate: Xcopri
  vigabatrin: Sabril
gabapentinoid:
  gabapentin: Neurontin, Gralise, Horizant
  pregabalin: Lyrica
Parkinson's medicine:
  levodopa: L-dopa
  carbidopa:
  benserazide:
  entacapone: Comtan, Comtess
  opicapone: Ongentys
  amantadine: Symmetrel, Gocovri
  benztropine: Cogentin
  trihexyphenidyl: Artane
  procyclidine:
dopamine agonist:
  ropinirole: Requip
  pramipexole: Mirapex, Mirapexin
  rotigotine: Neupro
  cabergoline: Dostinex
  bromocriptine: Parlodel
  apomorphine:
cholinesterase inhibitor:
  donepezil: Aricept
  rivastigmine: Exelon
  galantamine: Razadyne, Reminyl
  pyridostigmine: Mestinon
nerve medicine:
  memantine: Namenda, Ebixa
  riluzole: Rilutek
  tetrabenazine: Xenazine
  valbenazine: Ingrezza
  betahistine: Serc
  glatiramer: Copaxone
  interferon beta: Avonex, Rebif, Betaseron
  dalfampridine: fampridine, Ampyra
  lecanemab: Leqembi
addiction medicine:
  varenicline: Chantix, Champix
  nicotine replacement: nicotine patch, nicotine gum, nicotine lozenge, NicoDerm, Nicorette, NiQuitin
  disulfiram: Antabuse
  acamprosate: Campral
