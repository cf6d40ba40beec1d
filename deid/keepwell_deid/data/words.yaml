# Everyday wording. In every file here, a list holds words apart by spaces or phrases apart by commas,
# in lower case and without accents or apostrophes unless it says otherwise.
stop words: >
  a an the and or but nor if then than so as at by for from in into of off on onto to up with within without about
  after before during since until till over under between through per via vs is are was were be been being am has have
  had do does did not no yes i me my we us our you your he him his she her it its they them their this that these
  those who whom whose which what when where why how there here also all any some each both either neither can could
  would should shall must please thank thanks dear re cc however because while although just very again still now
  today yesterday tomorrow dont doesnt didnt isnt wasnt cant wont hasnt havent ive youve weve theyve shes hes thats
  whats couldnt wouldnt shouldnt
capitalised but harmless: >
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat january february
  march july september october november december feb apr jul aug sep sept oct nov dec christmas xmas easter
  thanksgiving halloween ramadan eid diwali passover hanukkah lent god internet english british irish scottish welsh
  american canadian australian european african asian caucasian hispanic latino latina latin indian chinese japanese
  korean vietnamese filipino thai pakistani bangladeshi arab arabic turkish greek italian spanish portuguese french
  german dutch polish russian ukrainian swedish danish norwegian finnish swiss mexican cuban jamaican haitian nigerian
  somali ethiopian brazilian mediterranean caribbean nordic aboriginal maori pacific atlantic ashkenazi mandarin
  cantonese hindi urdu punjabi bengali tagalog jewish muslim catholic protestant hindu sikh buddhist baptist mormon
  jehovah anglican islam amish north south east west northern southern eastern western medicare medicaid covid pilates
  zumba tai parkrun fitbit garmin peloton strava iphone ipad android google youtube facebook instagram whatsapp
  netflix spotify kindle zoom mychart mastercard paypal roth keepwell wifi mum mom dad mummy mommy daddy grandma
  grandpa granny doctor nurse patient zika keto paleo
abbreviations: >
  iban jama nejm bmj dob mrn ssn nhs gp pcp icu ccu nicu picu micu sicu pacu er ed ems emt ent ot pt ob gyn obgyn snf
  ltac mri ct ekg ecg eeg emg cbc bmp cmp tsh inr bp hr rr bmi copd chf cad ckd dm htn ms mi ra oa uti dvt pe gi gu iv
  im po prn bid tid qid hpi ros pmh psh heent nkda ada aha acc cdc fda nih nice uspstf acog nccn idsa kdigo asa ana anca
  alt ast alp ggt bun ldl hdl psa ace arb cpap bipap tens rom eom perrla cva tia gerd ibs ibd add adhd ptsd ocd hiv aids
  hpv mrsa sars am pm na ca mg fe cl co hb rx dx hx tx sx fx id ok tv uk usa us eu pdf faq ira isa etf hmo ppo hsa eob
  paye vat gmt est cst pst edt utc bst lmp edd ivf iud hrt cbt dexa dxa pet cat lad rca lima rima cabg tavr eras meld
  dash timi opd mau amu sau itu hdu camhs mdt osh ir cath ortho neuro peds derm cardio onc psych rehab endo resp tel
  nyha lvef ecog hfref hfpef egfr gfr crp esr bnp fev fvc pefr moca mmse phq gad dmard nsaid ssri snri doac noac laba
  lama saba ics ppi otc mdi dpi cgm ogtt hba nbm npo nad dnr dnar dnacpr polst adl iadl tsat tibc mcv mch mchc rdw acr
  pcr naat tavi pci stemi nstemi osa bph pcos pmr gca sle itp ttp aki esrd nafld masld
short months: jan feb mar apr jun jul aug sep sept oct nov dec
before a month: in since last next this until till early late mid during through every of by around
verbs after a person: >
  said says told tells asked asks called calls rang phoned texted emailed wrote writes came comes went goes visited
  visits reports reported states stated denies denied presents presented complains complained feels felt thinks thought
  wants wanted likes loves enjoys lives lived works worked takes took drove brought attended attends returns agreed
  agrees understands describes mentioned mentions admits endorses reckons knows saw
linking verbs: is was has had and will would can could does did
money: >
  salary, income, earn, wage, pay, paid, pension, annuity, benefit, allowance, bonus, gross, net, tax, balance, saving,
  saved, deposit, withdr, transfer, contribut, premium, mortgage, rent, loan, debt, owe, due, portfolio, value, worth,
  invest, dividend, distribution, holding, fund, account, credit, debit, inherit, retirement, social security, a year,
  per year, per annum, annual, a month, per month, monthly, an hour, per hour, hourly, ytd, billed, responsib, overdraft,
  makes, making, asset, equity, refund, 401, ira, isa
money without a sign: >
  salary, income, earnings, earns, wages, gross pay, net pay, basic pay, total pay, take-home, take home, pension,
  opening balance, closing balance, ending balance, beginning balance, account balance, available balance, savings,
  current balance, account value, portfolio value, net worth, mortgage, amount due, amount paid, brought forward
