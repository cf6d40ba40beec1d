# What a question calls things, where a record would not: slang, brands typed in lower case, and dishes.
# concept: wordings. A dish stands under each thing that it usually holds. A plural needs no entry.
means:
  # Medicines and supplements
  ibuprofen: ibu, ibuprophen, brufin, ibuprofin
  naproxen: naprox
  acetaminophen: tylenol 3 times, tylenol 3 or 4 times, acetaminophin, tylonol, tylenal
  aspirin: bayer, bufferin, ecotrin, disprin, asprin, asa
  codeine/acetaminophen: t3s, tylenol no 3, tylenol three
  oxycodone: oxy, oxies, roxi, roxies
  oxycodone/acetaminophen: perc
  hydrocodone/acetaminophen: vike, hydro
  buprenorphine/naloxone: subs strip, bupe
  alprazolam: xannie, xanny, xan, zanax
  clonazepam: kpin, k pin
  gabapentin: gabbie, gabby
  amphetamine: addy, addies
  carisoprodol: soma
  zaleplon: sonata
  fexofenadine: allegra
  fexofenadine/pseudoephedrine: allegra d
  phenazopyridine: azo, uristat
  orlistat: alli
  levonorgestrel: plan b
  drospirenone/ethinyl estradiol: yaz, yasmin
  combined contraceptive pill: combo pill, estrogen pill
  scopolamine: seasick patch, sea sick patch, seasickness patch, sea sickness patch, motion sickness patch, travel sickness patch, scop patch
  sedating antihistamine: motion sickness pill, motion sickness tablet, travel sickness pill, travel sickness tablet, seasick pill, seasickness pill, pm pill, simply sleep
  magnesium hydroxide: milk of mag, phillips milk
  magnesium citrate: mag citrate, citroma
  magnesium: natural calm, mag glycinate, mag oxide
  sodium phosphate: fleet
  decongestant: sinus pill, sinus tablet, sinus medicine, sinus med, cold and sinus, contac, actifed, benylin day, codral
  ephedrine: bronkaid, primatene
  corticosteroid: steroid pack, dose pack, dosepak, pred, steroid burst, cortisone shot, steroid shot
  PDE5 inhibitor: blue pill, bluechew, kamagra, boner pill
  testosterone: trt, t shot, anabolic steroid
  azithromycin: z pak, zee pack, azithro
  clarithromycin: clarithro
  neomycin: neosporin, triple antibiotic
  yellow fever vaccine: yellow fever vax, yellow fever injection, yellow fever booster, yellow fever certificate
  MMR vaccine: measles vax, measles booster, rubella shot, rubella vaccine
  varicella vaccine: chickenpox vax, chickenpox shot, chicken pox shot, varicella shot
  live vaccine: live shot, live jab, live virus vaccine, nasal flu spray, flu mist, nose spray flu vaccine, nasal spray flu shot
  cannabidiol: cbd
  SAMe: sam e
  St John's wort: st johns, saint johns, st john's, sjw
  stimulant supplement: fat burner, fat burning pill, diet pill, slimming pill, thermogenic, hydroxycut
  salt substitute: no sodium salt, sodium free salt, salt free salt, light salt, half salt, fake salt, no salt seasoning, salt alternative, salt replacement, morton lite
  caffeine: guarana, c4
  green tea extract: green tea pill, green tea capsule, green tea fat burner, egcg
  contraceptive ring: vaginal ring, birth control ring, ring for birth control
  contraceptive patch: patch for birth control, patch for contraception
  potassium: cream of tartar
  tuberculosis medicine: tb pill, tb med, tb tablet, tb medicine
  etonogestrel: arm implant, birth control implant
  iron: geritol, floradix, spatone
  bisphosphonate: bone pill, bone tablet
  # Drink and drugs
  alcohol: >-
    cold one, brewski, brandy, sherry, margarita, marg, martini, mojito, sangria, hard seltzer, white claw, bloody mary, g&t,
    hot toddy, mulled wine, jager, schnapps, moonshine, stout, pinot, chardonnay, cabernet, sauvignon, malbec, vino, bevvy, bevvies,
    glass of rose, keg, beer pong, jello shot, aperol, spritz, negroni, daiquiri, pina colada, old fashioneds, cava, soju,
    mezcal, cognac, glass of port, hard cider, hard lemonade, bud light, budweiser, coors, heineken, jack daniels, jack and coke
  energy drink: monsters, celsius drink, 5 hour energy, five hour energy, bang energy, rockstar, redbull, prime energy, alani nu, energy shot
  tobacco: cig, ciggie, ciggy, ciggies, hookah, shisha, juul, zyn
  cannabis: weed, pot brownie, pot gummy, pot gummies, smoke pot, smoking pot, smoke a joint, smoke a bowl, bong, dab pen, blunts, delta 8, spliff, ganja
  cocaine: line of coke, lines of coke, bump of coke, do coke, doing coke, snort coke
  MDMA: molly, mandy
  grapefruit: greyhound cocktail, paloma, ruby red, tangelo, fresca
  # Dishes
  wheat: >-
    toast, sandwich, bun, cake, cupcake, cookie, biscuit, pastry, pastries, donut, doughnut, muffin, pancake, waffle, pretzel,
    cracker, crouton, breaded, breadcrumb, panko, tempura, dumpling, ramen, udon, lo mein, chow mein, lasagna, lasagne,
    macaroni, mac and cheese, mac n cheese, mac & cheese, noodle, cereal bar, pie crust, orzo, gnocchi, ravioli, tabbouleh, baguette, pita, brownie, scone, crumpet, matzo, kamut,
    einkorn, durum, communion wafer, fish and chips, teriyaki, carbonara, baklava, french toast, spelt
  barley: craft beer, tap beer, draft beer, draught beer, non alcoholic beer, alcohol free beer, beer, lager, ale, stout, ipa, guinness, malted, ovaltine, horlicks, maltesers
  milk: >-
    butter, ghee, whipped cream, sour cream, heavy cream, gelato, cheesecake, pizza, lasagna, lasagne, mac and cheese, alfredo,
    carbonara, cappuccino, kefir, paneer, mozzarella, ricotta, feta, quesadilla, tzatziki, korma, milk chocolate, pesto, quiche,
    enfamil, similac, aptamil, regular formula, normal formula
  egg: >-
    mayo, aioli, carbonara, custard, french toast, pancake, waffle, cake, cupcake, brownie, souffle, pavlova, tiramisu, mousse,
    caesar dressing, macaron, brioche
  peanut: reeses, pbj, pb and j, nutter butter, bamba, cracker jack, goober, beer nut, butterfinger
  nut: trail mix, nut butter, nougat
  tree nut: ferrero rocher, waldorf salad, korma, bakewell, turron, gianduja
  sesame: baba ganoush, baba ghanoush, zaatar, everything bagel, halvah, falafel
  soy: miso, teriyaki, tamari, natto, soy sauce
  fish: caesar dressing, caesar salad, sea bass, catfish, snapper, cod, swordfish, surimi, lox, kipper
  shellfish: krill oil, oyster sauce, jambalaya, cioppino, tom yum, langoustine, crawdad, seafood boil, laksa
  red meat: >-
    burger, hamburger, cheeseburger, bacon, ham, sausage, hot dog, brisket, lamb, veal, mutton, bison, meatball, meatloaf,
    pepperoni, salami, prosciutto, pastrami, ribeye, spare rib, bbq rib, lard, tallow, bone broth
  gelatin: jello, jell o, gummy bear, marshmallow, haribo, gel cap
  honey: honey
  bee sting: beekeeping, keep bee, keeping bee, bee hive, beehive, bee venom
  pollen: bee pollen
  oyster: raw clam, raw mussel
  fava bean: ful medames, foul medames
  soft cheese: brie, blue cheese, gorgonzola, roquefort, chevre
  deli meat: prosciutto, salami, charcuterie, from the deli, deli counter, turkey sub, italian sub, deli turkey, deli ham, deli sandwich, cold cut, parma ham, bologna
  raw fish: tuna roll, salmon roll, nigiri, raw tuna, raw salmon, seared tuna, poke bowl, lox, tuna tartare, gravlax
  raw egg: runny egg, runny yolk, homemade mayo, cake batter, tiramisu
  undercooked meat: medium rare, steak rare, carpaccio, steak tartar, beef tartare, rare burger, pink burger
  food with a risk of infection: unpasteurized, unpasteurised, bean sprout
  high-mercury fish: bigeye tuna, ahi tuna, tuna steak, orange roughy
  tyramine-rich food: tap beer, draft beer, draught beer, craft beer, chianti, tempeh, fish sauce, pickled herring, jerky, roquefort, pecorino, aged steak
  vitamin K-rich food: turnip greens, mustard greens, cabbage, parsley, wheatgrass, seaweed, ag1, athletic greens, big salad
  high-potassium food: oj, v8, sweet potato, butternut squash, honeydew, papaya, beet juice, noni juice, molasses
  high-purine food: liver pate, kidney pie, game meat, venison, mackerel, seafood boil, steak, red meat
  salty food: gatorade, hot dog, jerky, pretzel, potato chip, cup noodle, frozen dinner, tv dinner, chinese takeout, chinese takeaway, corned beef, bouillon, pickle juice, electrolyte drink, liquid iv
  sugary drink: sweet tea, slushie, slurpee, frappuccino, milkshake, gatorade, lucozade, mountain dew, pepsi, regular coke

# Names that do not hold the food or drink that a word of theirs suggests.
misleading: >-
  non alcoholic beer, alcohol free beer, no sodium salt, sodium free salt, salt free salt, light salt, half salt, fake salt,
  no salt seasoning, salt alternative, salt replacement, oyster sauce, beer nut, orange roughy, bean sprout, nut butter,
  turkey bacon, turkey burger, turkey sausage, chicken burger, chicken sausage, veggie burger, veggie sausage, rice cake,
  rice cracker, rice noodle, rice pasta, rice flour, corn flour, butter bean, cocoa butter, shea butter, body butter,
  apple butter, sunflower butter, rubbing alcohol, alcohol wipe, alcohol swab, apple cider vinegar, cider vinegar,
  green bean, jelly bean, coffee bean, piece of cake, weed the, weed killer, weed my, breast milk, milk supply, mayo clinic,
  non alcoholic wine, alcohol free wine, virgin margarita
