# Vitamins, minerals and herbal products. Under each class: name, then brands and other names.
vitamin:
  multivitamin: multi-vitamin, Centrum, MVI!
  prenatal vitamin: prenatal multivitamin, Pregnacare, prenatals
  vitamin A: retinyl palmitate, vit A
  beta-carotene:
  thiamine: vitamin B1, thiamin
  riboflavin: vitamin B2
  vitamin B6: pyridoxine
  vitamin B12: cyanocobalamin, hydroxocobalamin, methylcobalamin, B12, vit B12
  vitamin B complex: B complex
  folic acid: folate, methylfolate
  biotin:
  vitamin C: ascorbic acid, vit C, Emergen-C
  vitamin D: vitamin D3, cholecalciferol, colecalciferol, ergocalciferol, vitamin D2, vit D, vit D3, Fultium, Drisdol
  vitamin E: tocopherol, vit E
  vitamin K: phytonadione, phytomenadione, vitamin K2, vit K
  AREDS vitamins: PreserVision, AREDS, AREDS2, Ocuvite
mineral supplement:
  iron: iron supplement, iron tablet, iron pill, Feosol, Slow Fe, iron bisglycinate
  calcium: calcium supplement, calcium tablet, Citracal, Os-Cal
  magnesium: magnesium oxide, magnesium glycinate, magnesium supplement, magnesium sulfate, Epsom salt, Slow-Mag, ZMA
  potassium: potassium supplement, potassium tablet, potassium pill
  zinc:
  selenium:
  chromium: chromium picolinate
  iodine supplement: kelp, sea moss, potassium iodide, iodine tablet, iodine drops
iron:
  ferrous sulfate: FeSO4, Ferro-Liquid, Ferrograd, iron sulfate
  ferrous fumarate: Galfer
  ferrous gluconate:
  iron infusion: Venofer, Ferinject, Injectafer, iron sucrose, ferric carboxymaltose
potassium:
  potassium chloride: KCl, Klor-Con, K-Dur, Sando-K, Micro-K
  potassium citrate: Urocit-K
supplement:
  fish oil: omega-3, omega-3 fatty acids, Lovaza, krill oil, Omacor
  cod liver oil:
  glucosamine:
  chondroitin:
  coenzyme Q10: CoQ10, ubiquinol, co-Q10
  melatonin: Circadin
  probiotic: Culturelle, Florastor, acidophilus
  creatine: creatine monohydrate
  protein powder: whey protein, protein shake, protein supplement
  collagen supplement: collagen peptides, collagen powder
  5-HTP: 5-hydroxytryptophan
  tryptophan: L-tryptophan
  SAMe?: S-adenosylmethionine, SAM-e
  DHEA:
  arginine: L-arginine, citrulline, L-citrulline
  alpha-lipoic acid:
  acetylcysteine: N-acetylcysteine, NAC!
  lutein:
  cannabidiol: CBD?, CBD oil, CBD gummies, Epidiolex
  activated charcoal:
  caffeine?: caffeine tablet, caffeine pill, Pro Plus, NoDoz, pre-workout, preworkout
  soy isoflavones: isoflavones, phytoestrogen, Estroven, soy supplement
  methylene blue:
  nattokinase:
  flaxseed oil:
herbal remedy:
  St John's wort: St. John's wort, Saint John's wort, hypericum, St John's wart, St. John's wart
  ginkgo: ginkgo biloba, gingko, ginko
  ginseng:
  turmeric: curcumin, tumeric
  garlic supplement: garlic pill, garlic tablet, garlic capsule, garlic extract
  ginger supplement: ginger capsule, ginger extract, ginger tablet
  echinacea:
  valerian:
  kava: kava kava
  ashwagandha:
  black cohosh: Remifemin
  saw palmetto:
  milk thistle:
  evening primrose oil: evening primrose
  red yeast rice:
  green tea extract:
  berberine:
  feverfew:
  dong quai:
  goldenseal:
  hawthorn?: hawthorn extract, hawthorn berry
  yohimbe: yohimbine
  ephedra: ma huang
  bitter orange: synephrine
  kratom:
  willow bark:
  cranberry supplement: cranberry tablet, cranberry capsule, cranberry pill, cranberry extract
  cinnamon supplement: cinnamon capsule
  elderberry:
  fenugreek:
  rhodiola:
  red clover:
  danshen:
  devil's claw:
  bromelain:
  goji: goji berry, wolfberry
  alfalfa supplement: alfalfa tablet, alfalfa capsule
  astragalus:
  reishi:
  spirulina:
  schisandra:
  garcinia: garcinia cambogia
  bitter melon:
  gymnema:
  dandelion root: dandelion tea, dandelion extract
  noni: noni juice
  chaparral:
  pennyroyal:
  mugwort:
  butterbur:
  skullcap:
  passionflower:
  comfrey:
  peppermint oil: Colpermin
