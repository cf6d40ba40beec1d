# Allergens, foods, drinks and recreational drugs, under a broader substance where there is one. name: other names
general:
  food?:
  latex: natural rubber latex, rubber?
  iodinated contrast: contrast dye, IV contrast, IV dye, IVP dye, contrast media, contrast medium, contrast agent, radiocontrast, CT contrast, iohexol, Omnipaque, contrast?
  gadolinium: MRI contrast
  iodine:
  adhesive: adhesive tape, tape?, plasters, Elastoplast, Band-Aid
  nickel:
  fragrance: perfume
  lanolin:
  hair dye:
  pollen: grass pollen, tree pollen, birch pollen, ragweed, grass?
  dust mite: house dust mite, dust?, house dust
  mold: mould
  animal dander: pet dander, dander
  insect venom: insect sting
  cockroach:
  poison ivy:
  alcohol: beer, wine, whisky, whiskey, vodka, gin, rum, tequila, brandy?, bourbon, champagne, prosecco, cider, lager, cocktail, liquor, booze, sherry?, margarita?, martini?, EtOH, alcoholic drink, alcoholic beverage, Guinness, Baileys, glass of red, glass of white, ale, pint?
  tobacco: cigarette, cigar, nicotine, vape, vaping, e-cigarette
  recreational drug: street drug, illicit drug, party drug
animal dander:
  cat?: cat dander, cat hair
  dog?: dog dander
  horse?:
insect venom:
  bee sting: bee venom, bee?
  wasp sting: wasp venom, wasp, hornet, yellow jacket
recreational drug:
  cannabis: marijuana, THC, weed?, edibles
  cocaine: crack cocaine
  MDMA: ecstasy, molly?
  methamphetamine: crystal meth, meth
  heroin:
  poppers: amyl nitrite, amyl nitrate, alkyl nitrite
  psilocybin: magic mushroom, shrooms
  LSD:
food:
  nut:
  seafood:
  milk: cow's milk, dairy, dairy product, lactose, whey, casein, ice cream, milkshake, latte, custard
  egg: omelette, omelet, mayonnaise, mayo?, meringue, quiche, frittata, eggnog, hollandaise
  gluten:
  soy: soya, soybean, tofu, edamame, soy milk, soya milk, tempeh
  sesame: sesame seed, sesame oil, tahini, hummus, houmous, halva
  mustard:
  celery:
  lupin:
  sulfite: sulphite
  gelatin: gelatine
  corn: maize
  red meat: beef, pork, lamb?, steak, alpha-gal, venison
  poultry: chicken, turkey?
  honey?:
  chocolate: cocoa
  MSG!: monosodium glutamate
  aspartame:
  strawberry:
  apple?:
  peach:
  pineapple:
  mango:
  citrus: citrus fruit
  grapefruit: grapefruit juice, pomelo, Seville orange
  cranberry: cranberry juice
  pomegranate: pomegranate juice
  star fruit: starfruit, carambola
  licorice: liquorice, licorice root, black licorice
  fava bean: broad bean, fava
  high-potassium food:
  vitamin K-rich food:
  tyramine-rich food: tyramine
  high-purine food: purine
  salty food: salt, high-salt food, pickle, bacon, ham, instant noodles, ramen, canned soup, crisps
  sugary drink: soda, cola, fizzy drink, soft drink, fruit juice, lemonade
  caffeinated drink: caffeine, coffee, espresso
  food with a risk of infection:
  high-mercury fish: swordfish, shark, marlin, king mackerel, tilefish
  chamomile: camomile
  green tea: matcha
  tonic water:
  coconut:
nut:
  peanut: groundnut, peanut butter, peanut oil, arachis oil, satay, pad thai, Snickers, Reese's, Reese's cups, PB&J, kung pao, monkey nuts
  tree nut:
tree nut:
  almond: marzipan, macaron, amaretto, almond milk, frangipane
  walnut:
  cashew:
  hazelnut: Nutella, praline
  pecan:
  pistachio: baklava
  Brazil nut:
  macadamia:
  pine nut: pesto
seafood:
  fish: cod?, salmon, tuna, haddock, mackerel, trout, fish sauce, Worcestershire sauce, fish fingers, tilapia, halibut
  shellfish: crustacean, paella, bouillabaisse, gumbo, mollusc, mollusk
fish, high-purine food:
  anchovy:
  sardine: herring
shellfish, high-purine food:
  shrimp: prawn, scampi
  crab:
  lobster: crayfish, crawfish
  mussel:
  clam:
  scallop:
  squid: calamari
shellfish, food with a risk of infection:
  oyster: raw shellfish
fish, food with a risk of infection:
  raw fish: sushi, sashimi, ceviche, smoked salmon
milk:
  cheese:
  yogurt: yoghurt
milk, food with a risk of infection:
  soft cheese: brie?, camembert, queso fresco
  raw milk: unpasteurized milk, unpasteurised milk, unpasteurized cheese, unpasteurised cheese
milk, tyramine-rich food:
  aged cheese: mature cheese, cheddar, parmesan, blue cheese, stilton, gorgonzola, gouda, gruyere, cheese board, cheeseboard, cheese platter, fondue
gluten:
  wheat: bread, pasta, couscous, semolina, spelt?, seitan, bulgur, farro, flour, whole wheat, sourdough, bagel, croissant, pizza, pitta, naan, flour tortilla, Weetabix, spaghetti
  barley: malt, malt vinegar
  rye:
high-potassium food:
  banana:
  avocado: guacamole
  potato:
  tomato: tomato juice
  orange juice: oranges
  coconut water:
  dried fruit: prune, raisin, dried apricot, prune juice
  kiwi: kiwifruit, kiwi fruit
  melon: cantaloupe
  salt substitute: LoSalt, Lo-Salt, NoSalt, Nu-Salt, lite salt, low-sodium salt, potassium salt, reduced-sodium salt
  lentil:
  beans:
vitamin K-rich food:
  leafy greens: leafy green, green leafy vegetable, leafy vegetable, collard greens, collards, chard, green smoothie, green juice, greens powder
  kale:
  broccoli:
  Brussels sprouts:
  natto:
vitamin K-rich food, high-potassium food:
  spinach:
tyramine-rich food:
  cured meat: salami, pepperoni, chorizo, charcuterie, prosciutto
  fermented food: sauerkraut, kimchi, miso, kombucha
  yeast extract: Marmite, Vegemite, Bovril
tyramine-rich food, soy, gluten, salty food:
  soy sauce:
high-purine food:
  organ meat: offal, liver and onions, chicken liver, beef liver, calf's liver, lamb's liver, sweetbreads
food with a risk of infection:
  deli meat: cold cuts, lunch meat
  pâté: liver pâté
  undercooked meat: rare steak, raw meat, steak tartare
  raw sprouts: alfalfa sprouts
egg, food with a risk of infection:
  raw egg: cookie dough
caffeinated drink:
  energy drink: Red Bull, Monster Energy, Monster?
