# Lungs, allergy, stomach, bowel and liver. name: ICD-10-CM < broader conditions | other names
chronic:
  lung disease: J98.4 | pulmonary disease
  asthma: J45 < lung disease | asthmatic, reactive airway disease, bronchial asthma
  aspirin-exacerbated respiratory disease: "< asthma | AERD, Samter's triad, aspirin-sensitive asthma, aspirin-induced asthma, NSAID-exacerbated respiratory disease"
  chronic obstructive pulmonary disease: J44 < lung disease | COPD, chronic obstructive lung disease, chronic obstructive airways disease, COAD!
  emphysema: J43 < chronic obstructive pulmonary disease | pulmonary emphysema
  chronic bronchitis: J42 < chronic obstructive pulmonary disease
  bronchiectasis: J47 < lung disease
  cystic fibrosis: E84 < lung disease | CF?
  interstitial lung disease: J84 < lung disease | ILD
  pulmonary fibrosis: J84.1 < interstitial lung disease | IPF, idiopathic pulmonary fibrosis
  sarcoidosis: D86 | sarcoid
  alpha-1 antitrypsin deficiency: E88.01
  asbestosis: J61 < lung disease
  sleep apnea: G47.3
  obstructive sleep apnea: G47.33 < sleep apnea | OSA!, obstructive sleep apnea syndrome
  allergic rhinitis: J30 | hay fever, hayfever, seasonal allergies, seasonal allergic rhinitis, perennial allergic rhinitis, environmental allergies
  chronic sinusitis: J32 < sinusitis | chronic rhinosinusitis
  nasal polyps: J33 | nasal polyp, nasal polyposis
  deviated septum: J34.2 | deviated nasal septum
  alpha-gal syndrome: Z91.014
  hereditary angioedema: D84.1 < angioedema
  mastocytosis: D47.0
  immunodeficiency: D84.9 | immunocompromised, immunosuppressed, immunosuppression, weak immune system, weakened immune system
  gastroesophageal reflux disease: K21 | GERD, GORD, acid reflux, reflux, reflux disease, gastroesophageal reflux, gastro-oesophageal reflux disease, gastro-oesophageal reflux, esophageal reflux
  Barrett's esophagus: K22.7 | Barrett's
  hiatal hernia: K44 | hiatus hernia
  eosinophilic esophagitis: K20.0
  achalasia: K22.0
  esophageal stricture: K22.2
  gastroparesis: K31.84
  celiac disease: K90.0 | celiac, celiac sprue
  lactose intolerance: E73 | lactose intolerant
  irritable bowel syndrome: K58 | IBS, irritable bowel, spastic colon
  inflammatory bowel disease: "| IBD"
  Crohn's disease: K50 < inflammatory bowel disease | Crohn's
  ulcerative colitis: K51 < inflammatory bowel disease | UC?
  microscopic colitis: K52.83
  diverticulosis: K57.9 | diverticular disease
  liver disease: K76.9 | liver problem, hepatic impairment, liver damage, hepatic disease, liver dysfunction
  fatty liver disease: K76.0 < liver disease | fatty liver, NAFLD, MASLD, hepatic steatosis, NASH!, MASH?, nonalcoholic fatty liver disease, non-alcoholic fatty liver disease, steatohepatitis
  cirrhosis: K74.6 < liver disease | liver cirrhosis, cirrhosis of the liver, hepatic cirrhosis, cirrhotic
  alcohol-related liver disease: K70 < liver disease | alcoholic liver disease, alcoholic hepatitis, ARLD
  hepatitis B: B18.1 < hepatitis | hep B, HBV
  hepatitis C: B18.2 < hepatitis | hep C, HCV
  autoimmune hepatitis: K75.4 < hepatitis
  primary biliary cholangitis: K74.3 < liver disease | primary biliary cirrhosis, PBC
  primary sclerosing cholangitis: K83.01 < liver disease
  portal hypertension: K76.6 < liver disease
  esophageal varices: I85 | varices
  Gilbert's syndrome: E80.4
  chronic pancreatitis: K86.1 < pancreatitis
  pancreatic insufficiency: K86.81
acute:
  pneumonia: J18 < infection | community-acquired pneumonia, bronchopneumonia, CAP?
  aspiration pneumonia: J69.0 < pneumonia
  bronchitis: J20 | acute bronchitis
  chest infection: J22 < infection | LRTI, lower respiratory tract infection
  bronchiolitis: J21
  upper respiratory infection: J06 < infection | URI!, URTI, upper respiratory tract infection
  common cold: J00 < upper respiratory infection | head cold, cold?
  pharyngitis: J02
  strep throat: J02.0 < pharyngitis | streptococcal pharyngitis, streptococcal sore throat, strep pharyngitis
  tonsillitis: J03
  laryngitis: J04
  croup: J05.0
  pleurisy: R09.1
  pleural effusion: J90
  pneumothorax: J93 | collapsed lung
  atelectasis: J98.11
  pulmonary edema: J81
  respiratory failure: J96
  acute respiratory distress syndrome: J80 | ARDS
  anaphylaxis: T78.2 | anaphylactic shock, anaphylactic reaction, anaphylactic
  angioedema: T78.3 | angio-oedema
  allergic reaction: T78.40
  gastroenteritis: A09 | stomach flu, stomach bug, tummy bug, norovirus, food poisoning
  appendicitis: K35
  cholecystitis: K81
  cholangitis: K83.0
  pancreatitis: K85
  diverticulitis: K57.92
  gastrointestinal bleeding: K92.2 | GI bleed, GI bleeding, gastrointestinal bleed, gastrointestinal hemorrhage, GI hemorrhage, stomach bleed, stomach bleeding, UGIB, upper GI bleed, variceal bleed, gastric bleed
  bleeding ulcer: K27.4 < peptic ulcer, gastrointestinal bleeding | ulcer bleed, bleeding stomach ulcer, bleeding peptic ulcer, bleeding duodenal ulcer, bleeding gastric ulcer
  bowel obstruction: K56 | small bowel obstruction, intestinal obstruction, SBO, ileus
  peritonitis: K65
  anal fissure: K60.2
  hepatitis A: B15 | hep A
  hepatic encephalopathy: K76.82 < liver disease
either:
  sinusitis: J01 | sinus infection, rhinosinusitis
  rhinitis: J31.0
  lung nodule: R91.1 | pulmonary nodule
  peptic ulcer: K27 | peptic ulcer disease, PUD!
  gastric ulcer: K25 < peptic ulcer | stomach ulcer
  duodenal ulcer: K26 < peptic ulcer
  gastritis: K29
  esophagitis: K20
  Helicobacter pylori infection: B96.81 | H. pylori, H pylori, Helicobacter pylori, H. pylori infection
  colitis: K52.9
  colon polyps: K63.5 | colon polyp, colonic polyp, bowel polyp, tubular adenoma, adenomatous polyp
  hemorrhoids: K64 | hemorrhoid, piles?
  hernia: K46
  inguinal hernia: K40 < hernia
  umbilical hernia: K42 < hernia
  ventral hernia: K43 < hernia | incisional hernia
  gallstones: K80 | gallstone, cholelithiasis, gall stone, biliary colic
  gallbladder disease: K82.9
  hepatitis: K75.9 < liver disease
  liver failure: K72 < liver disease | hepatic failure
  ascites: R18
