# Diabetes, hormones, sexual health, kidneys and bladder. Under each class: generic name, then brands and other names.
diabetes medicine:
  metformin: Glucophage, Glumetza, Fortamet, Sukkarto, Diabex
  insulin:
  acarbose: Precose
insulin:
  insulin glargine: glargine, Lantus, Basaglar, Toujeo, Semglee, Abasaglar
  insulin lispro: lispro, Humalog, Admelog, Lyumjev
  insulin aspart: aspart, NovoLog, NovoRapid, Fiasp, NovoMix
  insulin detemir: detemir, Levemir
  insulin degludec: degludec, Tresiba
  insulin glulisine: Apidra
  isophane insulin: NPH insulin, insulin NPH, Humulin N, Novolin N, Insulatard, Humulin I
  regular insulin: Humulin R, Novolin R, Actrapid, Humulin, Novolin, Afrezza
sulfonylurea:
  glipizide: Glucotrol
  gliclazide: Diamicron
  glimepiride: Amaryl
  glyburide: glibenclamide, Diabeta, Micronase, Glynase
  tolbutamide:
meglitinide:
  repaglinide: Prandin
  nateglinide: Starlix
SGLT2 inhibitor:
  empagliflozin: Jardiance
  dapagliflozin: Farxiga, Forxiga
  canagliflozin: Invokana
  ertugliflozin: Steglatro
DPP-4 inhibitor:
  sitagliptin: Januvia
  linagliptin: Tradjenta, Trajenta
  saxagliptin: Onglyza
  alogliptin: Nesina, Vipidia
  vildagliptin: Galvus
GLP-1 agonist:
  semaglutide: Ozempic, Wegovy, Rybelsus
  liraglutide: Victoza, Saxenda
  dulaglutide: Trulicity
  exenatide: Byetta, Bydureon
  tirzepatide: Mounjaro, Zepbound
thiazolidinedione:
  pioglitazone: Actos
  rosiglitazone: Avandia
thyroid hormone:
  levothyroxine: Synthroid, Levoxyl, Unithroid, Euthyrox, Eltroxin, Oroxine, Eutroxsig, Tirosint, Levothroid, L-thyroxine, thyroxine
  liothyronine: Cytomel
  desiccated thyroid: Armour Thyroid, NP Thyroid
antithyroid medicine:
  methimazole: Tapazole, thiamazole
  carbimazole:
  propylthiouracil: PTU
corticosteroid:
  prednisone: Deltasone, Rayos
  prednisolone: Orapred
  methylprednisolone: Medrol, Solu-Medrol, Depo-Medrol, Medrol Dosepak
  dexamethasone: Decadron
  hydrocortisone: Cortef, Solu-Cortef
  cortisone:
hormone medicine:
  fludrocortisone: Florinef
  glucagon: GlucaGen, Baqsimi, Gvoke
  desmopressin: DDAVP
  somatropin: Genotropin, Norditropin
  octreotide: Sandostatin
  cinacalcet: Sensipar, Mimpara
  calcitriol: Rocaltrol
  alfacalcidol: One-Alpha
  testosterone: AndroGel, Testogel, Testim, Nebido, Sustanon
  clomiphene: clomifene, Clomid
  orlistat: Xenical, Alli?
  mifepristone:
estrogen medicine:
  estradiol: Estrace, Climara, Vivelle, Oestrogel, Evorel, Estradot, Elleste, Sandrena, Lenzetto
  conjugated estrogens: Premarin, Prempro
  hormone replacement therapy: HRT, hormone replacement, estrogen, menopausal hormone therapy, Activella, CombiPatch
  tibolone: Livial
  ethinyl estradiol: ethinylestradiol
estrogen medicine, hormonal contraceptive:
  combined contraceptive pill: combined pill, the pill?, combined oral contraceptive, combined oral contraceptive pill, oral contraceptive, oral contraceptive pill, contraceptive pill, birth control pill, OCP, COCP, Microgynon, Rigevidon, Levest, Ovranette, Sprintec, Tri-Sprintec, Ortho Tri-Cyclen, Loestrin, Lo Loestrin, Junel, Marvelon, Gedarel, Cilest, Seasonique, Aviane, Alesse, Dianette, Apri, Kariva, Ocella, Lutera, Nortrel, Nextstellis
  contraceptive patch: birth control patch, Xulane, Ortho Evra, Evra
  contraceptive ring: NuvaRing, Annovera, EluRyng
progestogen, hormonal contraceptive:
  progestogen-only pill: progestin-only pill, progesterone-only pill, minipill, mini pill, Opill
  norethindrone: norethisterone, Micronor, Aygestin
  desogestrel: Cerazette, Cerelle
  levonorgestrel: Plan B?, Levonelle, morning-after pill
  etonogestrel: Nexplanon, Implanon, contraceptive implant
  drospirenone: Slynd
  norgestimate:
progestogen:
  progesterone: Prometrium, Utrogestan
  medroxyprogesterone: Provera, Depo-Provera, Sayana Press, Depo shot, Depo injection
  megestrol: Megace
  levonorgestrel IUD: Mirena, Kyleena, Liletta, hormonal IUD, hormonal coil
sexual health medicine:
  ulipristal: ellaOne
  vaginal estrogen: Vagifem, Estring, Ovestin, estriol, vaginal estradiol, estradiol vaginal cream
PDE5 inhibitor:
  sildenafil: Viagra, Revatio, little blue pill
  tadalafil: Cialis, Adcirca
  vardenafil: Levitra, Staxyn
  avanafil: Stendra, Spedra
5-alpha-reductase inhibitor:
  finasteride: Proscar, Propecia
  dutasteride: Avodart
bladder antimuscarinic:
  oxybutynin: Ditropan, Oxytrol
  tolterodine: Detrol, Detrusitol
  solifenacin: Vesicare
  trospium: Sanctura
  fesoterodine: Toviaz
  darifenacin: Enablex
kidney or bladder medicine:
  mirabegron: Myrbetriq, Betmiga
  vibegron: Gemtesa
  sevelamer: Renvela, Renagel
  calcium acetate: PhosLo
  lanthanum: Fosrenol
  patiromer: Veltassa
  sodium zirconium cyclosilicate: Lokelma
  sodium polystyrene sulfonate: Kayexalate
  tolvaptan: Jynarque, Samsca
  acetazolamide: Diamox
  bethanechol:
