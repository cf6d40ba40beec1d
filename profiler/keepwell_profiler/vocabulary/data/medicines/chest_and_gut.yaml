# Lungs, allergy, colds, stomach and bowel. Under each class: generic name, then brands and other names.
beta agonist:
  albuterol: salbutamol, Ventolin, ProAir, Proventil, Salamol
  levalbuterol: Xopenex
  terbutaline: Bricanyl
long-acting beta agonist:
  salmeterol: Serevent
  formoterol: Foradil
  vilanterol:
  olodaterol:
  indacaterol:
inhaled antimuscarinic:
  tiotropium: Spiriva, Braltus
  ipratropium: Atrovent
  umeclidinium: Incruse
  aclidinium: Tudorza, Eklira
inhaled or nasal steroid:
  fluticasone: Flovent, Flonase, Flixotide, Flixonase, Arnuity, Avamys
  budesonide: Pulmicort, Rhinocort, Entocort, Uceris
  beclomethasone: beclometasone, Qvar, Clenil, Beconase
  mometasone: Nasonex, Asmanex, Elocon
  ciclesonide: Alvesco
lung medicine:
  montelukast: Singulair
  zafirlukast: Accolate
  theophylline: Uniphyllin, Theo-24, aminophylline
  roflumilast: Daliresp
  carbocisteine: Mucodyne
  pirfenidone: Esbriet
  nintedanib: Ofev
  ivacaftor: Kalydeco, Trikafta, Kaftrio
  dornase alfa: Pulmozyme
  home oxygen: oxygen therapy, supplemental oxygen, long-term oxygen therapy
antihistamine:
  cetirizine: Zyrtec, Piriteze
  loratadine: Claritin, Clarityn
  fexofenadine: Allegra?, Telfast, Allevia
  levocetirizine: Xyzal
  desloratadine: Clarinex, Neoclarityn
  azelastine: Astelin, Astepro, Dymista
  olopatadine: Patanol, Pataday
sedating antihistamine:
  diphenhydramine: Benadryl, ZzzQuil, Nytol, Sominex, Sleep-Eze, Sleepinal
  chlorpheniramine: chlorphenamine, Piriton, Chlor-Trimeton
  hydroxyzine: Atarax, Vistaril
  promethazine: Phenergan
  doxylamine: Unisom
  meclizine: Antivert, Bonine
  dimenhydrinate: Dramamine, Gravol
  cyclizine:
  cinnarizine: Stugeron
  cyproheptadine: Periactin
  brompheniramine:
allergy medicine:
  epinephrine: adrenaline, EpiPen, Epi-Pen, Auvi-Q, Jext, Emerade, adrenaline auto-injector, epinephrine auto-injector
  cromolyn: sodium cromoglicate
decongestant:
  pseudoephedrine: Sudafed
  phenylephrine: Sudafed PE, Neo-Synephrine
  ephedrine:
cough or cold medicine:
  dextromethorphan: Delsym, Robitussin, DXM, Vicks Formula 44
  guaifenesin: Mucinex
  benzonatate: Tessalon
  oxymetazoline: Afrin
  xylometazoline: Otrivine
  saline nasal spray: saline spray, saline rinse
proton pump inhibitor:
  omeprazole: Prilosec, Losec
  esomeprazole: Nexium
  lansoprazole: Prevacid, Zoton
  pantoprazole: Protonix
  rabeprazole: Aciphex, Pariet
  dexlansoprazole: Dexilant
H2 blocker:
  famotidine: Pepcid
  ranitidine: Zantac
  cimetidine: Tagamet
  nizatidine: Axid
antacid:
  calcium carbonate: Tums, Rennie, Rolaids
  magnesium hydroxide: milk of magnesia
  aluminum hydroxide: aluminium hydroxide, Maalox, Mylanta
  alginate: Gaviscon, Peptac
  sodium bicarbonate: baking soda, bicarbonate of soda, Andrews salts, Eno fruit salt
5-HT3 antagonist:
  ondansetron: Zofran
  granisetron: Kytril
  palonosetron: Aloxi
anti-sickness medicine:
  metoclopramide: Reglan, Maxolon
  prochlorperazine: Compazine, Stemetil, Buccastem
  domperidone: Motilium
  aprepitant:
  scopolamine: hyoscine, hyoscine hydrobromide, Transderm Scop, Kwells
  droperidol:
antispasmodic:
  dicyclomine: dicycloverine, Bentyl
  hyoscyamine: Levsin
  hyoscine butylbromide: Buscopan
  glycopyrrolate: glycopyrronium, Robinul
  atropine:
laxative:
  senna: Senokot, sennosides, Ex-Lax, Smooth Move, cascara
  bisacodyl: Dulcolax, Correctol
  docusate: Colace, Dulcoease
  polyethylene glycol: macrogol, MiraLAX, Movicol, Laxido, CosmoCol, polyethylene glycol 3350, GoLYTELY, MoviPrep
  lactulose: Duphalac
  psyllium: Metamucil, ispaghula, Fybogel
  methylcellulose: Citrucel
  magnesium citrate: Picolax, Citramag
  sodium phosphate: Fleet enema, Fleet?, Fleet saline enema, saline enema, Fleets enema, Phospho-soda, Cleen enema, phosphate enema, OsmoPrep
  linaclotide: Linzess, Constella
  lubiprostone: Amitiza
  prucalopride: Motegrity, Resolor
aminosalicylate:
  mesalamine: mesalazine, Asacol, Pentasa, Lialda, Octasa, Apriso, Salofalk
  sulfasalazine: Azulfidine, Salazopyrin
  balsalazide: Colazal
gut medicine:
  loperamide: Imodium
  diphenoxylate: Lomotil, co-phenotrope
  bismuth subsalicylate: Pepto-Bismol, Pepto, Kaopectate
  simethicone: simeticone, Gas-X
  sucralfate: Carafate
  misoprostol: Cytotec
  mebeverine: Colofac
  ursodiol: ursodeoxycholic acid, Actigall
  pancrelipase: pancreatin, Creon, Zenpep
  oral rehydration salts: Dioralyte, Pedialyte
