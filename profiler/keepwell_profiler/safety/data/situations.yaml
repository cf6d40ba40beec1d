# Activities and circumstances that rules can name, and the lay wording of each. phrases.yaml explains the patterns.
general:
  fasting: |
    fasting(?! (blood|glucose|sugar|lab|test|lipid|number|reading|level))|(to|i|a|day|hour|water|juice|dry) fast(?! (heart|pulse|food|walk|acting|way))|ramadan|yom kippur|omad|(16|18|20)[:/][468]|5:2 diet|not eat* (til|till|until)|intermittent fast*
    |skip* (\w+ )?(meals?|breakfast|lunch|dinner)|(not|without|stop) eat*( \w+)? (all day|for \w+ (days?|hours))|(juice|detox) cleanses?|go* without (food|eating)|one meal a day|crash diet
  a very low-carb diet: keto|ketogenic|atkins|carnivore diet|(very low|no|zero) carbs?|low carb|cut* (out )?(all )?carbs
  a high-protein diet: high protein|(more|extra|lots of|loads of) protein|carnivore diet|atkins
  a big cut in salt: (low|no) (salt|sodium) diet|cut* (\w+ ){0,3}(salt|sodium)|(less|stop eating|give up|reduc*( my)?) (salt|sodium)
  drinking a lot of water: |
    (gallon|([3-9]|three|four|five) ?(l|liters?|litres?|quarts?)) (of )?(water|fluids?|a day)|(lots|loads|plenty|a lot) of (water|fluids?)|(more|extra) (water|fluids?)
  heavy drinking: |
    binge|get* (really |properly )?(drunk|wasted|hammered|smashed|pissed|plastered|trashed)|(bar|pub) crawl|stag (do|night|party|weekend)|hen (do|night|party)|bachelor* party
    |keg stands?|drink* every (night|day)|(beers|drinks|wine) (every|a|each) night|open bar|big night|drink* (heavily|a lot(?! of (water|fluid))|all (night|day|weekend))|heavy (drinking|night)|six pack|bottle of (wine|vodka|whisk*)
    |([4-9]|1\d|four|five|six|seven|eight|ten|several|lots of|loads of) (\w+ )?(beers|pints|drinks|shots|cocktails|glasses of wine)
  drinking alcohol: |
    (have|having|for|few|couple( of)?|two|three|some) (a |an )?(quick |little |stiff |celebratory )?(drinks?|pints?|shots|nightcap|cold ones)(?! of| with (electro|caff))
    |(can|could|may) i (still )?drink( (on|at|while|with|tonight|this|again|if|during|now)| ?[?.]|$)|(out|go|going) drinking|happy hour|wine tasting|brewery|nightcap|tipple|bubbly|mimosas?|scotch|merlot|chianti|ipa
  a product that holds alcohol: mouthwash|nyquil|night nurse|cooking (wine|sherry)|kombucha|vanilla extract|tiramisu|rum cake|tinctures?
  a scan with contrast dye: |
    (ct|cat|scan|x ?ray|angiogra*) ~ (contrast|dye)|(contrast|dye) ~ (ct|scan)|contrast (ct|dye|injection)|angiogra*|(cardiac|heart) cath*|ivp
  an MRI scan: mri|magnetic resonance
  an operation: |
    (having|have|need|scheduled|booked|before|upcoming|getting|for|planning|due) (\w+ ){0,3}?(surgery|operation|op|biopsy|colonoscopy|endoscopy|epidural|(knee|hip) replacement)(?! (last|in 20|\w+ (years|months) ago))
    |(surgery|operation|colonoscopy) (is )?(next|tomorrow|on \w+day|coming|in \w+ (days|weeks))|general an*esthe*|put (under|to sleep)|going under
  dental surgery: |
    (tooth|teeth|molar) ~ (out|pulled|extract*|removed|taken)|(pull*|yank*|extract*|remov*|tak* out) ~ (tooth|teeth|molar)|dental (surgery|implants?|extraction|work|procedure)|oral surgery|gum surgery|extraction
  a tattoo or piercing: tattoo*|piercing|pierced|cupping|acupuncture|microblading|deep tissue massage
  great heat: sauna*|hot ?(tubs?|yoga|springs?)|whirlpool|hammam|onsen|jacuzzi|steam (room|bath)s?|bikram|heat ?wave|sweat lodge|in (the|this) heat|very hot (bath|weather|day)
  strong sun: sunbath*|sun ?beds?|tanning|(a|to|get|go) tan|suntan|(in|into) the sun|beach (day|holiday|vacation|trip)|(to|at|on) the beach|sunny (holiday|vacation)|lay* out|(by|at) the pool|poolside|spring break
  waxing or a skin peel: waxing|waxed|(chemical|skin|face) peel|laser (hair|resurfacing|treatment)|dermabrasion|microneedling
  scuba diving: scuba|(go|going|deep|sea|free) diving|diving (trip|course|holiday|lesson)|padi
  a long flight: fly|flying|flight|long haul|on a plane|air travel
  high altitude: high altitude|altitude|kilimanjaro|everest|machu picchu|cusco|base camp|mountain (climb*|trek*)
  a contact sport: |
    rugby|boxing|sparring|kickboxing|mma|judo|karate|jiu ?jitsu|martial arts|wrestling|ice hockey|contact sports?|(play*|for|join*|sign* up to) (\w+ )?(football|hockey|soccer|lacrosse)|muay thai|taekwondo|bjj|skateboard*|dirt ?bik*|tackle football
    |ski|skiing|snowboard*|horse ?(back )?riding|mountain bik*|motocross|skydiv*|bungee|trampolin*|roller ?coasters?
  very hard exercise: |
    marathon|spartan race|tough mudder|ultra ?marathon|triathlon|ironman|crossfit|hiit|sprint*|heavy (lifting|weights|squats|deadlifts?)|lift* heavy|power ?lifting|deadlift*|max* out|shovel* (\w+ )?snow
    |(intense|vigorous|strenuous|hard|high intensity) (exercise|workouts?|training|interval*)|boot ?camp
  a cold plunge: (cold|ice|polar) (bear )?(plung*|baths?|dips?|water swim*)|cryotherapy|swim* in (\w+ ){0,2}(cold|freezing|icy)
  swimming or climbing alone: swim* ~ (alone|by myself|on my own|solo)|(open water|wild|solo) swim*|(solo|alone) ~ (swim*|kayak*|surf*)|(kayak*|surf*|paddl*) ~ (alone|solo|by myself)|rock climbing|up a ladder|on the roof|scaffold*|bath ~ alone
  driving: (i|to|still|keep) driv(e|ing)|operat* (\w+ )?machin*|forklift
  going without sleep: all nighter|stay* up all night|(no|without|skip*) sleep|strobe*|flashing lights
  trying for a baby: |
    (try*|plan*|want*|hop*|like|think*|ready) ~ ((a|another|more|second|third) (baby|child|kid)(?! (sitter|monitor|shower|aspirin|gate|seat|to))|pregnant|conceiv*|a family|a pregnancy|have (kids|children))|ttc|(get|getting|become|fall) pregnant
    |(might|may|could|think i ?a?m) (be )?pregnant|positive pregnancy test|pregnancy test ~ positive|missed (my |a )?period|period is late
    |(stop*|com* off|quit*) (\w+ ){0,2}(birth control|contracepti*)
  starting to breastfeed: (want*|plan*|going|hop*|start*|can i|safe|ok) ~ (breast ?feed*|nurse (my|the) baby)
  giving blood: (donat*|giv(e|ing)) (\w+ )?(blood|plasma)(?! (test|sample|pressure))|blood (donation|drive|donor)
  smoking: (i|im|still) (\w+ )?(smoke|smoking|a smoker)(?! (weed|pot|cannabis|marijuana))
  stopping smoking: (quit*|stop*|giv* up|gave up|off|ditch*|kick*) (the )?(smok(ing|es)|cigarettes|cigs|ciggies|fags|tobacco)|switch* to (a )?vap*
  stopping alcohol suddenly: (quit*|stop*|giv* up) (drinking|alcohol|booze) & cold turkey|sudden*|overnight|at once|on my own|at home|tomorrow|today
  being ill with vomiting or diarrhea: |
    (i|im|ive|been|got|have|having|had|hes|shes|has|with) ~ (vomiting|throwing up|puking|diarrhea|the runs|(stomach|tummy|sickness) (bug|flu)|food poisoning|norovirus|gastro|dehydrated)
    |cant keep ~ down
  cat litter: (cat|kitty)s? (litter|box|tray|poo*)|litter ?(box*|trays?)|(scoop*|chang*|clean*) the litter
  contact with chickenpox or measles: (has|have|got|with|exposed to|around|caught) (the )?(chicken ?pox|measles) & visit*|near|around|exposed|contact|babysit*|look* after|see|stay*
  a heat pad: heat* (pad|pack|blanket)|hot water bottle|electric blanket|hot (bath|shower)
  a strong magnet or current: tens (machine|unit)|e ?stim|electric* (muscle )?stim*|electro ?acupuncture|diathermy|arc weld*|welding|magnet* (therapy|mattress|bracelet)|ems (belt|training)|body fat scale
  going barefoot or cutting corns: barefoot|pedicure|corn (plasters?|remover|pads?)|(cut*|shav*) ~ (corns?|callus*)
  a latex product: (rubber|latex)(?! free) (\w+ ){0,2}?(gloves?|bands?)|(?<!free )(?<!non latex )(balloons?|condoms?|trojans?|durex|dental dams?|marigolds)(?! (without|that))
  new muscle pain: (muscles?|thighs|legs) ~ (ach*|sore|weak|hurt*|pain*) & new|since|start*|lately|all over|weeks?|really|dark|brown
  a new rash: (got|have|has|developed|noticed|new|with|out in) (\w+ ){0,3}rash
  tendon pain: (achilles|tendons?|back of my (heel|ankle)) & hurt*|pain*|sore|ach*|swollen
  a bite or scratch: |
    (dog|cat|puppy|kitten|animal|tick|squirrel|rat|hamster)s? ~ (bit|bite|bites|bitten|nipp*|scratch*)|(bit|bitten|nipped|scratched) by ~ (dog|cat|puppy|kitten|animal|tick)|(found|pulled|removed) a tick
  travel where malaria or Zika occurs: |
    malaria|zika|safari|(trip|travel*|going|holiday|vacation|fly*|visit*|honeymoon|babymoon) ~ (africa|kenya|nigeria|ghana|tanzania|uganda|india|amazon|papua|tropics)
  handling reptiles or compost: (pet|get*|buy*|adopt*|clean*|handl*) ~ (turtle|tortoise|lizard|iguana|gecko|snake|reptile|bearded dragon|parrot|chicks|coop|bird ?cage)s?|compost|manure|mulch
  missing dialysis: (skip*|miss*|cancel*|shorten*|not go*|cut* short|leav* early|put* off|blow* off) ~ (dialysis|sessions?|treatments?|exchanges?)
  going without the insulin pump: (leav*|tak*|keep*|turn*|switch*) ~ pump off|(disconnect*|suspend*|without|break from|stop*|turn* off) ~ pump
  a flame or grease: candles?|gas (stove|hob|cooker|fire)|fireplace|(camp|bon|open) ?fire|fire pit|barbecu*|bbq|vaseline|petroleum jelly|vapo ?rub|light* up|smok(e|ing)
  turning up the oxygen: (turn*|crank*|bump*|put*) ~ (oxygen|o2|flow|concentrator) up|(turn* up|crank* up|bump* up|increas*|rais*) ~ (oxygen|o2|flow|concentrator)
  a feverish illness: (got|have|has|having|caught|with|running) (the |a |an )?(bad )?(flu(?! (shot|jab|vacc))|covid(?! (shot|jab|vacc|boost))|fever|temperature|(chest |kidney )?infection)
  laughing gas: laughing gas|nitrous|gas and air|whippets|entonox
  mothballs or henna: moth ?balls?|naphthalene|henna
  a sexual enhancement supplement: (male|sexual) enhanc*|horny goat|rhino pills?|(gas station|herbal|natural) (sex pills?|viagra)|royal honey|sex pills?
  an X-ray or CT scan: (get*|hav*|need*|want*|do|doing|booked) ~ (x ?rays?|ct|cat scan)
  bringing on labor at home: castor oil|blue cohosh|(induc*|bring* on|kick ?start*|start*) ~ labor & home|natural*|myself|oil|herb*|tea
  a lot of potassium-rich food: |
    (lots|loads|a lot|tons|plenty|bunch|\d|three|four|five|several) (of )?(bananas|oranges|avocados|potatoes)|(high|rich in) potassium (diet|foods?)|potassium rich|coconut water ~ (every|daily|all day)
  phosphate-rich food: colas?|pepsi|dr pepper|(diet|drink*|can of|glass of) coke|dark sodas?|processed cheese
  a cataract operation: cataracts? ~ (surgery|operation|op|done|removed|out)

of_a_medicine:
  restarting after a gap: |
    (miss*|forg[eo]t*|skip*|off|without|ran out|(havent|not|didnt) (had|taken|take)|stopped) ~ med|med ~ (ran out|break) & ([2-9]|\d\d|two|three|four|five|six|few|several|couple( of)?) days|weeks?|months?|weekend & restart*|resum*|back (on|to|at)|again|(normal|usual|full|regular|same|old) (dose|amount)|pick up
  taking it with coffee or milk: med ~ with (\w+ ){0,2}(coffee|latte|espresso|tea|milk|juice|breakfast|smoothie)|(coffee|latte|milk|juice|breakfast) (with|right after|straight after) (\w+ ){0,2}med
  stopping: |
    (stop*|quit*|(com*|get*|go*|want*|wanna be) off|drop*|ditch*|giv* up|discontinu*|paus*|skip*|hold* off( on)?|(break|holiday) from|go* ~ without|do without|leav* (off|out)|wean* off|(run*|ran) out of|not tak*|halv*|cut* out
    |(be|im|am) (done|finished) with|(lay*|knock*|eas*|stay*|back*|taper*) off|chuck*|toss*|not bother* with|forget about|(cant|can no longer) afford|(week|days?|weekend|month|time) off)
    ( (taking|using|on|all|of|my|the|his|her|this|these|those|a|few|some|doses?|days?|daily|evening|morning|night|tonights|todays|long|acting|basal|heart|blood|pressure|seizure|mood|thyroid|transplant)){0,5} med
    |med ~ (cold turkey|(stop*|quit*|skip*|drop) (it|them|taking|now|altogether|for|a few))|med\b[^.]{0,60}\b(just|i) (stop|quit|skip)( it| them| taking| now| ?\?|$)|still need (to take )?(my |the )?med
    |med\b[^.]{0,70}\b((stop*|quit*|skip*|ditch*|drop*|paus*|bin|halve)( taking| using)? (it|them)|(off|without|break from) (it|them)|leav* (it|them) (out|off)|cold turke?y|(gonna|going to|want to|wanna|ok to|can i|could i) (just )?(stop|quit)(?! \w))
    |med\b[^.]{0,60}\b(every (other|second) day|half (the|a|my) dose|only when i (feel|need)|(make|stretch) (it|them) (last|out))
    |(been|im|hes|shes|stay*) off (of )?(my |the )?med|(no|without) (my |any )?med (for|since|until|til)|(havent|hasnt|not) (had|taken|been taking) (my |any |the )?med
    |med\b[^.]{0,80}\b((not|never) (gonna|going to) (take|use)|(wont|dont want to|dont wanna|rather not|stopped) (take|taking|use)) (it|them|any ?more)
    |(lower*|reduc*|cut* (down|back)( on)?|stretch*|ration*) (my|the|his|her) med|(dont|do not|doesnt) (think (i|he|she) )?(really |still )?(want to take|needs?) (my |the |his |her )?med|(switch*|swap*|replac*) (my|the) med (for|with) (\w+ )?(herb*|natural|diet|supplement*)
  taking extra: |
    (doubl*|tripl*|increas*|up|upping|bump* up|rais*) (up )?(on )?((my|the|his|her|tonights|todays|next|dose|of) ){0,4}med|(an? )?(extra|another|second|additional|more|double) (\w+ )?((dose|pill|tablet|one|patch|shot)s? )?(of )?(my |the )?med
    |med\b[^.]{0,70}\b(doubl*|take (two|2|both|three|3|extra|more|another|an extra)|extra (dose|one|pill|tablet)|twice (the|as|my)|two (doses|at once)|make up for|catch up|double)
    |(can|could|to|if) (i |he |she )?take ([3-9]|three|four|five|six) (of )?(my |the )?(\w+ ){0,2}med|(miss*|forgot*)\b[^.]{0,50}\b(doubl*|two|both)\b[^.]{0,30}\bmed|(two|2) (of my |doses of )?med ~ (instead|make up|catch up)
  taking it every day: med ~ (every ?day|daily|each day|every (morning|night))|daily med
  crushing or splitting: (crush*|chew*|split*|cut*|grind*|break*|open*) ~ med|med ~ (sprinkl*|crush*|chew*|in half)
  lying down after it: (lie|lay|lying|laying) (back )?down|back to (bed|sleep)|(at|before|in) bed*|doz* off
