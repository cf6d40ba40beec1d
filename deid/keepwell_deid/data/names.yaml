# How people are named and introduced.
sure titles: mr mrs ms mx dr drs prof mme mlle messrs
titles: >
  mr mrs ms mx dr drs prof mme mlle messrs miss doctor professor nurse sir dame lord lady rev revd reverend fr pastor
  rabbi imam sgt capt cllr judge officer master sr coach principal chaplain deacon elder constable councillor
roles:
  PATIENT: patient pt client resident member
  CLINICIAN: >
    dr drs doctor prof nurse midwife gp pcp physician surgeon consultant registrar attending therapist physio
    physiotherapist pharmacist dietitian dietician dentist psychologist psychiatrist counsellor counselor cardiologist
    nephrologist oncologist neurologist radiologist pathologist obstetrician endocrinologist dermatologist urologist
    rheumatologist gastroenterologist pediatrician paediatrician optometrist podiatrist anesthetist anaesthetist
    sonographer paramedic practitioner provider clinician
  RELATIVE: >
    wife husband spouse partner fiance fiancee boyfriend girlfriend son sons daughter daughters mother father mum mom mam
    dad brother brothers sister sisters aunt auntie aunty uncle niece nephew cousin grandson granddaughter grandchild
    grandchildren grandkids grandmother grandfather grandma grandpa granny grandad nana stepson stepdaughter stepmother
    stepfather children kids child baby twins parents mother-in-law father-in-law son-in-law daughter-in-law
    sister-in-law brother-in-law ex-wife ex-husband hubby
  PERSON: >
    friend neighbour neighbor colleague coworker boss manager carer caregiver guardian roommate flatmate teacher coach
    adviser advisor lawyer solicitor landlord interpreter secretary receptionist housemate classmate tutor supervisor
    aide worker cleaner nanny babysitter childminder sponsor lodger tenant mate pal
introductions: >
  name is, name was, name, named, called, known as, goes by, call me, nee, aka, i am, i'm, this is, signed, signed by,
  seen by, reviewed by, dictated by, referred by, accompanied by, spoke to, spoke with, discussed with, attn, c/o, ask
  for, talk to, speak to, speak with, love to, typed by, checked by, witnessed by, on behalf of, cosigned, cosigned by,
  co-signed by, countersigned by, welcome
greetings: dear, hi, hiya, hello, hey, good morning, good afternoon, good evening
sign-offs: >
  regards, kind regards, best regards, warm regards, sincerely, yours sincerely, yours faithfully, yours truly, yours,
  best, all the best, best wishes, with best wishes, thanks, many thanks, thank you, cheers, love, lots of love,
  much love, warmly, respectfully, take care, hugs
credentials: >
  md do mbbs mbchb bch phd psyd pharmd dds dmd dpm dpt od rn rgn rm lpn lvn cna np fnp fnp-c fnp-bc aprn arnp crna cnm
  dnp bsn msn pa-c rd rdn cde cdces lcsw msw lmft lpc rph mph facc facs facp facog fasn mrcp frcp mrcgp frcgp mrcs frcs
  mrcog frcog frcr mrcpsych micgp fracgp fracp frcpc ccfp mcsp bsc msc
particles: >
  de del della di da das dos du la le van von der den ter ten bin binti ibn bint al el abu ben mac mc ni nic ui st ap
suffixes: jr sr jnr snr ii iii
surnames that are stop words: he do an so to her you
never a name: >
  patient name date age sex gender male female dob mrn ssn nhs phone tel fax email address unknown none self same
  anonymous colleague colleagues madam team customer member everyone resident practitioner manager signature monday
  tuesday wednesday thursday friday saturday sunday xyz abc abcd mum mom dad emp cfp cpa
# A dictionary has these in lower case too, or clinical notes use them, but with a capital they are people.
nearly always names: >
  john johnny peter bob bobby billy tom tommy tony mike jack jimmy joey joe josh harry henry sally molly jenny maria
  mary martin nick rick roger ted terry timothy tim victor veronica sheila phoebe charlie carol graham hank ken lee
  smith sandra gillian glenn owen francisco ahmed mohamed bilal amy ali cara jacob jude emma anna eric sam dan ann ben
  oliver alan jane kate james david michael william thomas laura lisa susan judy donna bonnie colleen nelson warren ruth
  beth dave jake luke matt rob randy ralph lucy eva mia ella nancy betty gloria benny jerry louis victoria bev gordie
  deb debbie jen jess kath kev liz mandy marge mel pam phil ron russ stan steph steve trish viv zoe
given names that are words: >
  april may june august jan amber angel autumn barb basil bill bishop brad brandy brook brooke bud buddy candy carter
  chad charity chase cherry chip chuck clay cliff cooper coral crystal daisy dale dawn dean dick dolly don
  dot drew duke earl ebony eve faith fay fern flora frank gale gene georgia ginger glen grace grant guy harper hazel
  heath heather holly honey hope hunter india iris ivy jade jasmine jasper jay jean jewel jordan joy kit kitty lance
  laurel lily lorry marina mark mason max meg melody mercy miles misty myrtle noel olive opal pat patience patsy patty
  pearl peg penny pip piper poppy prudence ray reed rex rich river robin rod rose rosemary ruby sage sandy scarlet
  sherry sky sol sonny sue summer sunny tanner teddy troy tucker violet virginia wade will willow wren carolina dakota
  israel ed al jo ana ada tia ira asa isa eli paddy precious blessing destiny rusty dusty kip mick bonny angelica
# Common surnames that the lists leave out or rank as plain words. They count beside another name, never alone.
surnames that are words: >
  day long tan head black small good low case page bull swan field fields west north south winter spring storm strong
  wild gold silver steel wall hand foot blood bone castle bridge street flower pepper fish hawk peacock sparrow abbot
  priest major judge butcher gardener child friend guest bright close cross english french england ireland holland welsh
  march power read sun song pan ma ng le oh ling ping wan na sim dang dong sen ram begum swift quick sharp noble wise
  rich young little short moon star frost snow rain lake wood stone marsh moss thorn reed bush berry apple plum rice
  bean cherry lamb fox wolf crow finch crane drake heron hare salmon pike bird church temple tower hall house lane ford
  banks waters rivers brooks woods meadows hope love joy bliss merry savage fair grey gray green brown blue price cash
  penny pound bond chance justice law knight king prince pope dean chaplain cook mason potter carpenter shepherd farmer
  singer archer
# Korean and Chinese given names, such as Hyun-woo, whose second part may look like an English word.
syllables of hyphenated given names: >
  ah bin bo chan chul da dae do dong eun ha hae han hee ho hoon hwa hwan hye hyo hyun il in jae ji jin jong joo joon ju
  jun jung ki kyu kyung mi min na sang se seo seok seong seung shin si so soo soon su sun sung tae won woo ye yeon yong
  yoo yoon young yu yun chi chun fang fen hong hua hui li ling mei ming pei ping shu ting wei wen xiao yan yi ying
