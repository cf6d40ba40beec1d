# Heart, circulation and blood. Under each class: generic name, then brands and other names.
ACE inhibitor:
  lisinopril: Zestril, Prinivil, Qbrelis
  ramipril: Altace, Tritace
  enalapril: Vasotec, Innovace
  benazepril: Lotensin
  captopril: Capoten
  perindopril: Coversyl, Aceon
  quinapril: Accupril
  fosinopril: Monopril
  trandolapril: Mavik
  moexipril: Univasc
angiotensin receptor blocker:
  losartan: Cozaar
  valsartan: Diovan
  candesartan: Atacand, Amias
  irbesartan: Avapro, Aprovel
  olmesartan: Benicar, Olmetec
  telmisartan: Micardis
  azilsartan: Edarbi
renin-angiotensin blocker:
  aliskiren: Tekturna, Rasilez
heart medicine:
  sacubitril:
  ivabradine: Corlanor, Procoralan
  ranolazine: Ranexa
  digoxin: Lanoxin, Digitek, digitalis
  nicorandil: Ikorel
  vericiguat: Verquvo
  midodrine: ProAmatine
  mavacamten: Camzyos
  tafamidis: Vyndamax, Vyndaqel
beta blocker:
  metoprolol: Lopressor, Toprol, Toprol XL, Betaloc
  atenolol: Tenormin
  bisoprolol: Cardicor, Zebeta, Concor
  nebivolol: Bystolic, Nebilet
  acebutolol: Sectral
  betaxolol: Kerlone
  esmolol: Brevibloc
non-selective beta blocker:
  propranolol: Inderal, propanolol
  carvedilol: Coreg
  labetalol: Trandate, Normodyne
  nadolol: Corgard
  sotalol: Betapace
  pindolol:
dihydropyridine:
  amlodipine: Norvasc, Istin
  nifedipine: Procardia, Adalat
  felodipine: Plendil
  lercanidipine: Zanidip
  nicardipine: Cardene
  nimodipine: Nimotop
  lacidipine:
  nisoldipine: Sular
rate-slowing calcium channel blocker:
  diltiazem: Cardizem, Tiazac, Cartia, Adizem, Tildiem, Dilacor
  verapamil: Calan, Isoptin, Verelan, Securon
thiazide diuretic:
  hydrochlorothiazide: HCTZ, Microzide, HydroDiuril
  chlorthalidone: chlortalidone, Thalitone
  indapamide: Natrilix, Lozol
  bendroflumethiazide: bendrofluazide
  metolazone: Zaroxolyn
  chlorothiazide: Diuril
loop diuretic:
  furosemide: Lasix, frusemide
  bumetanide: Bumex
  torsemide: torasemide, Demadex
  ethacrynic acid: Edecrin
potassium-sparing diuretic:
  spironolactone: Aldactone
  eplerenone: Inspra
  amiloride: Midamor
  triamterene: Dyrenium
  finerenone: Kerendia
alpha blocker:
  doxazosin: Cardura
  prazosin: Minipress
  terazosin: Hytrin
  tamsulosin: Flomax, Flomaxtra
  alfuzosin: Uroxatral, Xatral
  silodosin: Rapaflo
blood pressure medicine:
  clonidine: Catapres, Kapvay
  methyldopa: Aldomet
  hydralazine: Apresoline
  minoxidil: Loniten
  moxonidine:
  guanfacine: Intuniv, Tenex
nitrate:
  nitroglycerin: glyceryl trinitrate, GTN, GTN spray, nitroglycerine, Nitrostat, Nitro-Dur, Nitrolingual, NitroQuick, NTG, nitro?
  isosorbide mononitrate: Imdur, ISMN, Monoket, Monomil, isosorbide
  isosorbide dinitrate: Isordil, ISDN
antiarrhythmic:
  amiodarone: Cordarone, Pacerone
  dronedarone: Multaq
  flecainide: Tambocor
  propafenone: Rythmol
  dofetilide: Tikosyn
  quinidine:
  disopyramide: Norpace
  mexiletine:
  procainamide:
pulmonary hypertension medicine:
  bosentan: Tracleer
  ambrisentan: Letairis
  macitentan: Opsumit
  riociguat: Adempas
  selexipag: Uptravi
  treprostinil: Tyvaso, Remodulin
statin:
  atorvastatin: Lipitor
  simvastatin: Zocor
  rosuvastatin: Crestor
  pravastatin: Pravachol
  lovastatin: Mevacor, Altoprev
  pitavastatin: Livalo
  fluvastatin: Lescol
fibrate:
  fenofibrate: Tricor, Trilipix, Lipantil, fenofibric acid
  gemfibrozil: Lopid
  bezafibrate: Bezalip
bile acid binder:
  cholestyramine: colestyramine, Questran
  colesevelam: Welchol
  colestipol: Colestid
cholesterol medicine:
  ezetimibe: Zetia, Ezetrol
  evolocumab: Repatha
  alirocumab: Praluent
  inclisiran: Leqvio
  bempedoic acid: Nexletol, Nilemdo
  icosapent ethyl: Vascepa
  niacin: Niaspan, nicotinic acid, vitamin B3
anticoagulant:
  warfarin: Coumadin, Jantoven, Marevan
  acenocoumarol: Sinthrome
  fondaparinux: Arixtra
direct oral anticoagulant:
  apixaban: Eliquis
  rivaroxaban: Xarelto
  dabigatran: Pradaxa
  edoxaban: Lixiana, Savaysa
heparin anticoagulant:
  heparin:
  enoxaparin: Lovenox, Clexane, Inhixa
  dalteparin: Fragmin
  tinzaparin: Innohep
antiplatelet:
  aspirin: ASA?, acetylsalicylic acid, baby aspirin, Ecotrin, Bufferin, Disprin, Bayer aspirin
  clopidogrel: Plavix
  ticagrelor: Brilinta, Brilique
  prasugrel: Effient, Efient
  dipyridamole: Persantine, Persantin
  cilostazol: Pletal
blood medicine:
  tranexamic acid: Lysteda, Cyklokapron
  epoetin: epoetin alfa, Epogen, Procrit, Retacrit, Eprex, erythropoietin
  darbepoetin: Aranesp
  filgrastim: Neupogen, Zarxio
  pegfilgrastim: Neulasta, Lapelga
  eltrombopag: Promacta
  pentoxifylline: Trental
  deferasirox: Exjade, Jadenu
  alteplase: Activase
  emicizumab: Hemlibra
