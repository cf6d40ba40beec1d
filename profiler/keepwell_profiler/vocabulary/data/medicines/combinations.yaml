# Ingredients joined by slashes, then brands and other names. A combination has the classes of all its ingredients.
combinations:
  amoxicillin/clavulanate: Augmentin, co-amoxiclav, amoxicillin/clavulanic acid, amox/clav, amoxiclav
  sulfamethoxazole/trimethoprim: Bactrim, Septra, Septrin, co-trimoxazole, cotrimoxazole, TMP-SMX, SMX-TMP, SMZ-TMP
  piperacillin/tazobactam: Zosyn, Tazocin
  ampicillin/sulbactam: Unasyn
  nirmatrelvir/ritonavir: Paxlovid
  atovaquone/proguanil: Malarone
  emtricitabine/tenofovir: Truvada, Descovy, PrEP?
  bictegravir/emtricitabine/tenofovir: Biktarvy
  dolutegravir/lamivudine: Dovato
  abacavir/dolutegravir/lamivudine: Triumeq
  elvitegravir/cobicistat/emtricitabine/tenofovir: Genvoya, Stribild
  efavirenz/emtricitabine/tenofovir: Atripla
  darunavir/cobicistat: Prezcobix, Rezolsta, Symtuza
  hydrocodone/acetaminophen: Norco, Vicodin, Lortab, Lorcet, hydrocodone/APAP
  oxycodone/acetaminophen: Percocet, Endocet, oxycodone/APAP
  codeine/acetaminophen: co-codamol, cocodamol, Tylenol 3, Tylenol with codeine, Solpadeine, Zapain, Solpadol, Panadeine, Migraleve, codeine/paracetamol, paracetamol/codeine, Kapake
  dihydrocodeine/acetaminophen: co-dydramol, Paramol
  tramadol/acetaminophen: Ultracet, Tramacet
  propoxyphene/acetaminophen: Darvocet, co-proxamol
  ibuprofen/codeine: Nurofen Plus
  ibuprofen/acetaminophen: Advil Dual Action, Nuromol
  acetaminophen/aspirin/caffeine: Excedrin, Anadin Extra, Goody's powder, Anadin, Vanquish, Pamprin Max
  aspirin/sodium bicarbonate: Alka-Seltzer
  aspirin/caffeine: BC Powder, Anacin, Beechams Powders, Stanback
  butalbital/acetaminophen/caffeine: Fioricet, Esgic
  acetaminophen/caffeine: Panadol Extra, Midol
  buprenorphine/naloxone: Suboxone, Zubsolv
  diclofenac/misoprostol: Arthrotec
  naproxen/esomeprazole: Vimovo
  sumatriptan/naproxen: Treximet
  acetaminophen/diphenhydramine: Tylenol PM, Panadol Night, Percogesic
  ibuprofen/diphenhydramine: Advil PM, Motrin PM
  naproxen/diphenhydramine: Aleve PM
  acetaminophen/dextromethorphan/doxylamine: NyQuil
  acetaminophen/dextromethorphan/phenylephrine: DayQuil, Theraflu, Tylenol Cold, Alka-Seltzer Plus, Mucinex Fast-Max
  acetaminophen/dextromethorphan/promethazine: Night Nurse
  acetaminophen/pseudoephedrine: Day Nurse, Sinutab
  acetaminophen/phenylephrine: Lemsip, Beechams, Tylenol Sinus
  ibuprofen/pseudoephedrine: Advil Cold and Sinus, Advil Cold & Sinus, Nurofen Cold and Flu, Nurofen Cold & Flu
  naproxen/pseudoephedrine: Aleve-D
  guaifenesin/dextromethorphan: Mucinex DM, Robitussin DM
  guaifenesin/pseudoephedrine: Mucinex D
  guaifenesin/codeine: Cheratussin, Robitussin AC
  promethazine/codeine:
  loratadine/pseudoephedrine: Claritin-D
  cetirizine/pseudoephedrine: Zyrtec-D
  fexofenadine/pseudoephedrine: Allegra-D
  chlorpheniramine/dextromethorphan: Coricidin
  doxylamine/vitamin B6: Diclegis, Xonvea
  lisinopril/hydrochlorothiazide: Zestoretic, Prinzide, lisinopril/HCTZ
  losartan/hydrochlorothiazide: Hyzaar, losartan/HCTZ
  valsartan/hydrochlorothiazide: Diovan HCT, valsartan/HCTZ, Co-Diovan
  olmesartan/hydrochlorothiazide: Benicar HCT
  irbesartan/hydrochlorothiazide: Avalide
  telmisartan/hydrochlorothiazide: Micardis HCT
  triamterene/hydrochlorothiazide: Dyazide, Maxzide, triamterene/HCTZ
  bisoprolol/hydrochlorothiazide: Ziac
  atenolol/chlorthalidone: Tenoretic, co-tenidone
  amiloride/furosemide: co-amilofruse
  amlodipine/benazepril: Lotrel
  amlodipine/valsartan: Exforge
  amlodipine/olmesartan: Azor
  amlodipine/atorvastatin: Caduet
  perindopril/indapamide:
  sacubitril/valsartan: Entresto
  isosorbide dinitrate/hydralazine: BiDil
  ezetimibe/simvastatin: Vytorin, Inegy
  aspirin/dipyridamole: Aggrenox
  sitagliptin/metformin: Janumet
  empagliflozin/metformin: Synjardy
  dapagliflozin/metformin: Xigduo
  linagliptin/metformin: Jentadueto
  glyburide/metformin: Glucovance
  empagliflozin/linagliptin: Glyxambi
  fluticasone/salmeterol: Advair, Seretide, Wixela, AirDuo, Sirdupla
  budesonide/formoterol: Symbicort, DuoResp, Breyna
  beclomethasone/formoterol: Fostair, beclometasone/formoterol
  fluticasone/vilanterol: Breo, Relvar
  mometasone/formoterol: Dulera
  fluticasone/umeclidinium/vilanterol: Trelegy
  umeclidinium/vilanterol: Anoro
  tiotropium/olodaterol: Stiolto, Spiolto
  budesonide/glycopyrrolate/formoterol: Breztri
  beclomethasone/formoterol/glycopyrrolate: Trimbow
  ipratropium/albuterol: Combivent, DuoNeb
  carbidopa/levodopa: Sinemet, co-careldopa, Rytary
  benserazide/levodopa: Madopar, co-beneldopa
  carbidopa/levodopa/entacapone: Stalevo
  naltrexone/bupropion: Contrave, Mysimba
  phentermine/topiramate: Qsymia
  dextromethorphan/bupropion: Auvelity
  drospirenone/ethinyl estradiol: Yasmin?, Yaz?
  levonorgestrel/ethinyl estradiol: ethinylestradiol/levonorgestrel, levonorgestrel/ethinylestradiol
  norethindrone/ethinyl estradiol:
  norgestimate/ethinyl estradiol:
  dutasteride/tamsulosin: Jalyn, Combodart
  dorzolamide/timolol: Cosopt
  brimonidine/timolol: Combigan
  calcium/vitamin D: Adcal-D3, Adcal, Calcichew, Caltrate, calcium with vitamin D, calcium/vitamin D3, Viactiv
  senna/docusate: Senokot-S
  glucosamine/chondroitin: Osteo Bi-Flex
  hydrocodone/chlorpheniramine: Tussionex
  hydrocodone/ibuprofen: Vicoprofen
  codeine/chlorpheniramine: Tuzistra
  brompheniramine/pseudoephedrine/dextromethorphan: Bromfed
  ibuprofen/famotidine: Duexis
  acetaminophen/codeine/doxylamine: Syndol, Mersyndol
  methocarbamol/acetaminophen: Robaxacet
  butalbital/aspirin/caffeine: Fiorinal
  phenobarbital/hyoscyamine/atropine/scopolamine: Donnatal
  olanzapine/fluoxetine: Symbyax
  emtricitabine/rilpivirine/tenofovir: Odefsey, Complera, Eviplera
  dolutegravir/rilpivirine: Juluca
  saxagliptin/metformin: Kombiglyze
  canagliflozin/metformin: Invokamet
  brompheniramine/phenylephrine: Dimetapp
