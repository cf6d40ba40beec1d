# What people's papers commonly show about them. This is not the list of attributes that can be found: it says which
# passages are worth the model's time first. Passages that fit no topic are paired by meaning alone.
#
# Words are written as in observing/data/certainty.yaml: "(go|goes) running" is two phrases, and # is any number.
#
#   claim         what is checked against each passage
#   aliases       other names that the model may give the attribute
#   qualifiers    words of the passages that go before a value which lacks them
#   kinds         words of the passages that are kept as the fact's detail, where its value lacks them
#   denials       a denial is informative, as in "no meat"
#   household     it holds for all who share the document
#   single        a person has one at a time
#   places        its value is a place that both passages name
#   titles        its words are also what other people are called: "the plumber"
#   signs         words that put a passage in the topic; the first theme whose words are there then says which way
#   themes        groups of passages that may agree. Without `signs`, a theme's own words put a passage in it.
#     like        a typical passage, for those that use none of the words
#     value       the theme's one value, with its `detail`. Without it, the model words the value.
#     several     it gathers unlike things, so finding one does not settle it
#     ends        one newer passage of this theme makes that value past
#     implied_by  with that value found, this one adds nothing

- attribute: occupation
  domain: work
  claim: "The person's work is, or was: {}."
  aliases: job, work, profession, employment, career, role, job title, position, trade
  qualifiers: retired
  titles: true
  kinds: part time, self employed, night (shift|shifts), nights
  single: true
  themes:
    - like: Employed full time; that is my job and what I do for a living.
      several: true
      words: >-
        (work|works|working|worked|employed|job|career|qualified|trained|training) as,
        (occupation|job|job title|profession|role|position|post|trade|employment|work) (:|-), occupation, job title,
        by (trade|profession), for a living, self employed, freelance, freelancer, sole trader,
        my (job|business|shop|clients|customers|firm|boss|apprentice),
        (works|work|working|worked) (nights|days|shifts|full time|part time|for|from home|at a|at the|in a|in the|on a|on the|in an),
        (his|her|your) (job|work as|business), retired, career, (my|his|her|your) (career|occupation),
        (runs|owns) (a|an|his own|her own),
        years (as|with the|at the|driving|teaching), architect, engineer, analyst, designer, journalist, fisherman,
        miner, seafarer, dispatcher, receptionist, secretary, surveyor, planner, editor, shopkeeper, postmaster,
        caretaker, florist, tailor, seamstress, soldier, social worker, civil servant, clerk,
        (warehouse|factory|construction|office|shop|retail) (worker|operative|assistant), salesman, saleswoman, realtor,
        musician, translator, scientist, forklift, employed (by|at|in|with),
        (my|his|her) (shift|shifts|employer|colleagues|office), at work,
        (spent|worked) (#|his|her|twenty|thirty|forty) (years|life|working), makes (a|his|her) living,
        (earn|earns) (a|my|his|her) living, day job,
        (a|an) (manager|supervisor|technician|inspector|officer|operator|agent|consultant|administrator|coordinator|assistant) (at|for|with|in)
    - like: A teacher with a class of pupils, lessons to plan and marking to do.
      words: >-
        teacher, schoolteacher, headteacher, teaches, teaching (post|job|staff|assistant|career|year|at), taught,
        lecturer, tutor, classroom, my (class|pupils|students), pupils, lesson (plan|plans|planning), marking, grading,
        parents evening, (primary|elementary|secondary|middle|high) school,
        (my|her|his) (old|former) (school|students|pupils), report cards, half term, ofsted, school district, staffroom,
        (first|second|third|fourth|fifth|sixth) graders, teachers
    - like: Works shifts as a nurse on a hospital ward, looking after patients.
      words: >-
        (registered|charge|staff|night|icu|district|theatre|retired|student|am a|is a|as a|old) (nurse|midwife|paramedic|pharmacist|doctor|physician|dentist|therapist|hygienist),
        rn, lpn, cna, nursing (job|shift|shifts|degree|license|licence|registration|career), bedside,
        my (patients|ward|unit), (care|healthcare|nursing) (assistant|worker|aide), home health aide
    - like: A software engineer who writes code.
      words: >-
        (software|web|backend|frontend|data|it) (developer|engineer|scientist|support), programmer, coder, coding,
        writes code, pull (request|requests), code review, sysadmin, devops, standup, debugging
    - like: A skilled tradesman on building sites or in a machine shop.
      words: >-
        electrician, plumber, pipefitter, carpenter, joiner, welder, welding, machinist, millwright, toolmaker,
        mechanic, roofer, roofing, bricklayer, plasterer, scaffolder, builder, decorator, labourer, laborer, foreman,
        lineman, journeyman, (building|construction|job) site, on site, rewiring, machine shop, shop floor,
        assembly line, shipyard
    - like: An accountant who keeps the books for clients.
      words: >-
        accountant, accountancy, accounting, cpa, bookkeeper, bookkeeping, actuary, auditor, (tax|busy|audit) season,
        (month|year) end close, (does|doing|keeps|kept) the books, bank teller
    - like: A lawyer with cases in court.
      words: >-
        lawyer, attorney, solicitor, barrister, paralegal, law (firm|practice), in court, deposition, depositions,
        billable
    - like: Works in a library.
      words: >-
        librarian, (library|reference|circulation) (assistant|desk), cataloguing, cataloging, archivist
    - like: A hairdresser in a salon.
      words: >-
        hairdresser, hairdressing, (hair|) stylist, barber, beautician, cosmetologist, nail technician, the salon,
        (cuts|cutting|colouring|coloring) hair
    - like: A firefighter or police officer on duty.
      words: >-
        firefighter, fireman, fire (station|crew|department|service), firehouse, (police|prison|corrections) officer,
        constable, (on|night) patrol, security guard, emt, ambulance crew
    - like: Delivers the post on a daily round.
      words: >-
        postman, postwoman, postie, postal (worker|carrier|service), (mail|letter) carrier,
        (delivers|delivering|delivered|carries) (the|) (mail|post|parcels), mailbag, my round, courier
    - like: Works on an airline crew.
      words: >-
        pilot, flight attendant, cabin crew, first officer, layovers, cockpit
    - like: Cleans offices or works the till in a shop.
      words: >-
        cleaner, janitor, custodian, housekeeper, (cleans|cleaning) (houses|offices), cashier,
        (on|at) the (till|tills|checkout|register), (stacking|stocking) shelves
    - like: Cooks or serves in a restaurant kitchen.
      words: >-
        chef, line cook, baker, butcher, waiter, waitress, waitressing, waiting tables, barista, bartender,
        behind the bar, (dinner|lunch) (service|rush), catering
    - like: A farmer with livestock and crops.
      words: >-
        farmer, farming, rancher, (the|our|my|his|her|dairy|family) (farm|ranch|herd), lambing, calving, milking,
        tractor, livestock
    - like: Drives a truck, bus or taxi for a living, on long routes.
      words: >-
        (truck|lorry|bus|taxi|cab|delivery|van|train|hgv|uber|commercial) driver, behind the wheel,
        (the|my) (depot|trailer), trucker, long haul, cdl, hgv, my (route|rig|cab),
        drives (a|the) (city|school|delivery|) (truck|lorry|bus|taxi|cab)

- attribute: smoking
  domain: lifestyle
  claim: "The person's smoking status is: {}."
  aliases: tobacco, smoking status, smoker, tobacco use
  denials: true
  single: true
  signs: >-
    smoke, smokes, smoked, smoker, smoking, nonsmoker, exsmoker, tobacco, cigarette, cigarettes, cigs, ciggies, cig,
    fags, roll ups, rollies, cigar, cigars, ppd, pack (year|years), (pack|packs) (a|per) day, half a pack, lit up,
    nicotine, (a|my|last) (fag|puff|drag), (packs|pack|packet) (daily|of smokes), marlboros, # a day habit,
    (never|not) (lit|tried) one
  themes:
    - value: former smoker
      like: Ex-smoker who gave up cigarettes years ago.
      ends: current smoker
      words: >-
        ex, exsmoker, former, formerly, previous, prior, previously, reformed, quit, (gave|given) (up|them up|it up),
        stopped, packed (in|it in|them in), kicked, used to, no longer, smoke free (for|since),
        (last|final) (cigarette|smoke|pack|one), since (i|he|she) (smoked|had|touched),
        not (smoked|had a|touched a) (since|for|in|cigarette), off (the|) (cigarettes|cigs|fags|smokes), until,
        years (without|smoke free), threw (out|away), not (had|touched|lit|smoked) (a|one|any|in|for|since),
        (years|months) (since|off|clear), quitting, gave (it|them) up, put down, in (my|his|her) (youth|twenties),
        stubbed out
    - value: non-smoker
      detail: does not smoke
      like: Has never smoked.
      ends: current smoker
      implied_by: former smoker
      words: >-
        never, never (smokes|smoked), non, nonsmoker, no, not, nor, neither, denies, denied, nil, none, negative,
        tobacco free, (current smoker|smokes|smoker) (:|?) (no|n|never)
    - value: current smoker
      like: Still smokes ten cigarettes a day.
      words: >-
        smokes, smoker, current, currently, still, daily, (a|per|/) day, ppd, i smoke,
        (bought|another|whole) (a|) (pack|packet|carton), lit up, nipped out, stepped out, (cut|cutting) (down|back),
        down to, (smoke|cigarette) (break|breaks), (for|had|having) a (smoke|cigarette|fag),
        (trying|try|wants|want|ready|plans|hoping|needs|need|advised|urged|unable|like) to (quit|stop|give up),
        not (ready to|yet|able to|managed to) (quit|stop|stopped), continues,
        (smoker|smoking|smokes|you smoke|tobacco|tobacco use) (:|?) (yes|y),
        (help|about|discussed|interested in|considering|advice on) quitting, not interested in quitting, cessation

- attribute: alcohol
  domain: lifestyle
  claim: "The person's alcohol use is: {}."
  aliases: drinking, alcohol use, drink
  kinds: wine, beer, beers, lager, cider, whisky, whiskey, bourbon, scotch, vodka, gin, rum, brandy, sherry
  denials: true
  single: true
  signs: >-
    alcohol, etoh, wine, beer, beers, lager, ale, cider, pint, pints, whisky, whiskey, bourbon, scotch, vodka, gin, rum,
    brandy, sherry, cocktail, cocktails, martini, merlot, prosecco, chardonnay, rioja, pinot, cabernet, guinness,
    tequila, (glass|glasses|bottle) of (red|white), cold (one|ones), hangover, hungover, aa meeting,
    (not|never) touch (it|the stuff|a drop), booze, liquor, nightcap, teetotal, teetotaller, teetotaler, sober,
    sobriety, drinker, nondrinker, (not|never) drink, units (a|per) week, drinks (a|per) (week|day|night),
    drinks socially, (had|touched) a (drink|drop)
  themes:
    - value: does not drink
      detail: no alcohol
      like: Teetotal, and never drinks alcohol.
      words: >-
        never, no, not, none, nil, non, nor, denies, denied, nondrinker, teetotal, teetotaller, teetotaler, sober,
        sobriety, abstains, abstinent, aa meeting, quit, (gave|given) up, stopped, alcohol free
    - like: Drinks a glass of wine or a few beers most evenings.
      words: >-
        social, socially, occasional, occasionally, rarely, rare, moderate, heavy, light, daily, nightly, weekends,
        drinks, drank, unit, units, glass, glasses, bottle, bottles, (a|per|/) (week|day|night), (not|no) more than,
        wine, beer, beers, lager, ale, cider, pint, pints, whisky, whiskey, bourbon, scotch, vodka, gin, rum, brandy,
        sherry, cocktail, cocktails, martini, merlot, prosecco, nightcap, chardonnay, rioja, pinot, cabernet, guinness,
        tequila, cold (one|ones), hangover, hungover

- attribute: diet
  domain: lifestyle
  claim: "The person's diet is: {}."
  aliases: food, eating, nutrition, dietary preference, meal
  denials: true
  themes:
    - like: Vegetarian or vegan, and eats no meat or animal products.
      words: >-
        vegan, vegetarian, veggie, pescatarian, pescetarian, plant based, meat free, meatless,
        (no|not eat|not eaten|never eat|gave up|given up|avoids|without|off) (red|any|) (meat|animal), animal products,
        tofu, tempeh, quorn, seitan, nut roast, (eaten|touched|had) meat, (anything|nothing) with a face,
        (not|never) (eat|eats|eaten|touch) (fish or meat|meat or|anything that|animals|eggs),
        (fish|seafood) but (no|not) meat, veganism, lentil loaf, meat substitute
    - like: Follows a low-salt diet, cutting down on sodium.
      words: >-
        (low|no|reduced|less|restricted) (added|) (salt|sodium),
        (salt|sodium) (free|restriction|restricted|intake|shaker),
        (cut|cutting|watching|watches|limits|limiting|avoids|off) (the|down on|back on|out|his|her|my|) (salt|sodium),
        dash diet, unsalted, salt substitute, (too|the) salty, (the|without) salt, mg (of|) sodium
    - like: Eats gluten-free, with no wheat or bread.
      words: gluten, wheat free, (avoids|off|cut out) wheat, no wheat, gf
    - like: Avoids dairy, milk and cheese.
      words: >-
        (dairy|lactose|milk) free, (no|avoids|avoid|avoiding|cut out|off|gave up) (dairy|lactose|milk),
        (oat|soy|soya|almond) milk
    - like: Keeps carbs and sugar low.
      words: >-
        low (carb|carbohydrate|sugar), keto, ketogenic, ketosis, carbs, carbohydrate, carbohydrates, atkins,
        (counting|counts|cutting|cut|cut out|watching|no|off) (the|) (carbs|sugar|sweets), carb counting, sugar free
    - like: Eats only halal or kosher food.
      words: >-
        halal, kosher, (no|not eat|avoids) pork, (never|not) (eat|eats|touch) pork, kashrut
    - like: Follows a Mediterranean diet of fish, vegetables and olive oil.
      words: >-
        mediterranean (diet|style|food|eating|way), olive oil, oily fish, mediterranean, whole grains
    - like: Sticks to a special diet and watches what they eat.
      several: true
      words: >-
        diet, dietary, eats, meal (plan|preference), low (fat|fodmap|potassium|protein|calorie),
        high (fibre|fiber|protein), intermittent fasting, weight watchers, slimming, takeaways, fast food,
        (avoids|avoid|avoiding|cut out|cutting out) (fried|fatty|spicy|red|processed|onions|garlic), fodmap,
        calorie counting, counting calories, (special|diabetic) meal, fasts, eating window

- attribute: exercise
  domain: lifestyle
  claim: "The person exercises by: {}."
  aliases: sport, sports, activity, fitness, physical activity, workout
  themes:
    - like: Goes walking or hiking for a few miles most days.
      words: >-
        walks, (daily|morning|evening|brisk|long|usual|our|my|mile) walk,
        (go|goes|went|enjoys|regular|mall|hill|nordic) walking, walking (group|club|daily|every|most),
        (walk|walked) (#|two|three|four|five|every|daily|most|the loop), for a walk, on foot, stroll, strolls,
        pedometer, step count, (usual|morning|daily|our) (loop|lap|laps|circuit|mile|miles),
        walked (to|round|around|along|the|with), walking (shoes|boots|partner|buddy|for exercise), # steps, hike, hikes,
        hiked, hiking, rambling, ramblers, laps (of|around|round) the (park|block|mall|lake|track)
    - like: Goes running or jogging, and trains for races.
      words: >-
        runner, jog, jogs, jogged, jogging, (go|goes|went|enjoys|trail) running, running (club|shoes|group|#),
        (runs|ran|run) (#|three|four|five|twice|most|every|daily), (a|long|morning|easy|tempo|my|mile|k) run, marathon,
        parkrun, (a|the|first|my) # k (run|race), couch to, (tempo|interval) session, race (day|entry|bib),
        personal best, (weekly|running) mileage, ran (along|my usual), triathlon, treadmill,
        (ran|run) (two|six|seven|eight|ten|twelve), (my|her|his|weekend|sunday|evening) (run|runs),
        running (partner|buddy|route|again|log), half marathon, cross country, xc, track practice
    - like: Cycles, riding a bike for miles.
      words: >-
        cycling, cyclist, cycled, cycles (#|to|about|daily|most|every|around), cycle to, bike, bikes, biked, biking,
        bicycle, bicycling, peloton, spin class, mile ride, pedal, pedals, pedalled, pedaled, pedalling, pedaling,
        saddle, puncture, rode (#|to|in|home|the trail)
    - like: Swims lengths at the pool.
      words: >-
        swim, swims, swam, swimming, swimmer, lengths, laps, the pool, (water|aqua) (aerobics|class|fit), aquafit, lido,
        breaststroke, backstroke, front crawl, goggles, swimsuit, lane swim, (open water|wild|sea) (swim|swimming),
        the baths, freestyle
    - like: Does yoga, stretching on the mat.
      words: >-
        yoga, vinyasa, hatha, downward dog, savasana, (warrior|tree|child 's) pose, namaste,
        sun (salutation|salutations), on (the|my) mat, pilates, reformer
    - like: Lifts weights at the gym.
      words: >-
        gym, weights, weightlifting, weight training, (strength|resistance|circuit) training, deadlift, deadlifts,
        squats, bench press, crossfit, kettlebell, works out, workout, workouts, lifts,
        lifting (session|program|programme), dumbbells, barbell, leg day, reps, elliptical, personal trainer
    - like: Plays a round of golf.
      words: >-
        golf, golfs, golfer, golfing, (nine|eighteen|#) holes, tee (time|off), (back|front) nine, fairway,
        putting green, birdie, bogey, putt, putts, putter, driving range, teed off, foursome, clubhouse, green fees,
        the links
    - like: Plays tennis or another racket sport.
      words: >-
        tennis, pickleball, badminton, padel, plays squash, squash (court|club|league), racquetball, racket, doubles,
        backhand, forehand
    - like: Plays in a team, with training and a match each week.
      words: >-
        football, soccer, five a side, rugby, cricket, basketball, netball, hockey, softball, baseball, volleyball,
        bowls, bowling, goalkeeper, goalie, midfield, striker, little league, (team|league) (practice|night), curling,
        bocce
    - like: Goes to dance classes.
      words: >-
        dance, dances, dancing, ballroom, salsa class, tango, zumba, ballet, waltz, foxtrot, quickstep, ceilidh, jive,
        two step
    - like: Practises a martial art or tai chi.
      words: tai chi, qigong, karate, judo, taekwondo, jiu jitsu, boxing, kickboxing, sparring, dojo
    - like: Keeps fit with a sport every week.
      several: true
      words: >-
        exercise (:|-), exercises, rowing, rows, kayak, kayaking, canoeing, sailing, surfing, surfs, skiing, skis,
        (rock|indoor|goes) climbing, climbing wall, bouldering, horse riding, skating, sedentary

- attribute: investment_risk
  domain: finance
  claim: "The risk that the person accepts in investments is {}."
  aliases: investment, investments, investing, risk tolerance, risk, risk profile, investment style, attitude to risk
  denials: true
  single: true
  signs: >-
    invest, invests, investor, invested, investing, investment, investments, portfolio,
    risk (profile|tolerance|appetite|rating|level|averse|category|questionnaire|preference),
    (attitude|appetite) (to|for) risk, stock, stocks, shares, equities, equity, bonds, gilts, treasuries, fund, funds,
    etf, etfs, isa, ira, roth, annuity, savings, nest egg, cds, certificates of deposit, the (market|markets), crypto,
    bitcoin, money, principal, capital, pension pot, allocation, building society, brokerage, trading, ethereum, eth,
    btc, (call|put) options, investment objective, # (k|b) (plan|account|balance), (my|the|our|your) # k
  themes:
    - value: moderate
      detail: balanced
      like: A balanced investor, with half in stocks and half in bonds.
      words: >-
        balanced, moderate, medium, middle of the road, middling, half (in|and half|stocks|bonds|shares),
        (:|-|is) (medium|average), # / #, some ups and downs, mix of
    - value: low
      detail: cautious, conservative
      like: A cautious saver who keeps money safe and cannot bear to lose any.
      words: >-
        cautious, conservative, defensive, (:|-|is|as) (very|) low, building society, savings account,
        (could|can|would) not sleep, keeps me awake, under the mattress, (low|lower|lowest|minimal|little|no|any) risk,
        averse, safe, safety, safely, secure, guaranteed, preserve, preservation, preserving, protect, protecting, cds,
        certificates of deposit, treasuries, gilts, premium bonds, cash isa, fixed rate, money market,
        (not|never) (want|afford|bear|stand|stomach|like|trust|touch|risk|gamble|lose), nervous, scares, scared,
        terrifies, lose, (go|goes|going) down, losing, sleep at night, (nothing|not|no) (risky|stocks|shares),
        (out of|away from|clear of) (the|) (market|stock|stocks|shares)
    - value: high
      detail: aggressive
      like: An aggressive investor who accepts big swings for the highest growth.
      words: >-
        aggressive, adventurous, speculative, speculation, (:|-|is|as) (very|) high, risk (taker|tolerant|seeking),
        volatile, volatility, eth, btc, (high|higher|highest) risk, (maximum|highest) (long term|) growth,
        (large|big) swings, crypto, bitcoin, ethereum, options, leveraged, (penny|meme|growth|tech) stocks, small caps,
        day trading, all in, (all|entirely|wholly) (in|) (stocks|equities|shares), gamble, punt

- attribute: housing
  domain: housing
  claim: "The person's housing is: {}."
  aliases: home, residence, accommodation, tenure, living situation
  household: true
  single: true
  themes:
    - value: rents
      detail: tenant
      like: Rents an apartment from a landlord, under a lease.
      words: >-
        rent, rents, renting, renter, renters, rented (flat|apartment|house|home|room|accommodation), tenant, tenancy,
        landlord, landlady, letting (agent|agents|agency), (apartment|residential|my|our) lease,
        lease (renewal|agreement), council (flat|house), housing association,
        rental (agreement|apartment|unit|flat|home), (the|this) lease, lessee, (security|damage) deposit, section #,
        lodger, lodgings, letting
    - value: homeowner
      detail: owns their home
      like: Owns the house, with a mortgage and property tax to pay.
      words: >-
        mortgage, remortgage, remortgaged, (homeowner|homeowners), home owner, owner (occupied|occupier),
        (own|owns|owned|bought) (their|his|her|our|my|the|a|this) (own|) (home|house|flat|condo|bungalow|place),
        (house|home|condo) is paid (off|for), paid off the house, property (tax|taxes), homestead, home equity,
        buildings insurance, freehold, free and clear, hoa, (owns|own) (it|outright), owned outright,
        (we|i) (bought|own) (it|this|the), (the|our) deed, title deed, home (loan|owners), escrow, refinance,
        refinanced, (condo|strata) (fees|association), assessed value, mortgage free,
        (paid|paying) off (the|our|my) (home|condo|place), (last|final) (house payment|payment on the house)
    - like: Lives in a care home or assisted living.
      words: >-
        assisted living, (care|nursing|residential|retirement) (home|village|community),
        sheltered (housing|flat|accommodation), homeless, dorm, halls of residence

- attribute: household
  domain: housing
  claim: "At home, the person {}."
  aliases: living arrangement, lives, lives with
  household: true
  single: true
  themes:
    - value: lives alone
      like: Lives alone.
      words: >-
        (live|lives|living) (alone|on my own|on his own|on her own|by myself|by himself|by herself), sole occupant,
        single (person discount|occupancy)

- attribute: travel
  domain: travel
  claim: "The person travels to {}."
  aliases: trip, holiday, vacation, destination, travel plans, travel destination
  places: true
  kinds: cruise, safari, honeymoon, pilgrimage
  household: true
  themes:
    - like: Going abroad on a trip, with flights and hotel booked.
      words: >-
        trip, holiday, holidays, vacation, honeymoon, getaway, cruise, safari, pilgrimage, itinerary, passport, visa,
        abroad, overseas, flight, flights, fly, flying, flies, flew, hotel, resort, guesthouse,
        (travel|travels|travelling|traveling|travelled|traveled|off|going|heading|train|ferry|sailing|tickets) to,
        destination, (week|weeks|nights|days|fortnight|weekend|winter|winters) in, tour, sightseeing, visiting, arrives,
        departs, booked, booking, sail, sails, voyage, embark, packing for, (back|home) from, (look|looking) forward to,
        snowbird, snowbirds

- attribute: hobby
  domain: lifestyle
  claim: "The person's hobby is {}."
  aliases: hobbies, interest, interests, pastime, leisure, craft
  kinds: >-
    quilt, quilts, quilting, knitting, crochet, sewing, embroidery, allotment, woodworking, woodturning, choir, piano,
    guitar, violin, cello, ukulele, drums, watercolours, watercolors, pottery, chess
  themes:
    - like: Gardening, growing vegetables and flowers.
      words: >-
        gardening, gardener, gardens, (the|my|our|her|his|vegetable|rose) garden, allotment,
        (the|my|veg|vegetable) (plot|patch), greenhouse, raised beds, seedlings, planted, planting, sowed, sown, sowing,
        weeding, weeded, pruning, pruned, compost, mulch,
        (grows|grow|growing) (her own|his own|my own|veg|vegetables|tomatoes|roses), dahlias, roses, orchids, bonsai,
        tomato plants, (the|my) (tomatoes|seeds|bulbs|borders|beds), perennials, deadheading, deadheaded,
        (flower|vegetable) (bed|beds), potting, repotted, trowel, harvested, dug (up|over), slugs
    - like: Knitting, sewing or quilting.
      words: >-
        knit, knits, knitted, knitting, knitter, crochet, crocheting, yarn, sew, sews, sewing, quilt, quilts, quilting,
        quilter, patchwork, embroidery, cross stitch, needlework, needlepoint, weaving, dressmaking, piecing, applique,
        fat quarters, (cast|casting) (on|off), purl, skein, skeins, bobbin, thimble, stitching
    - like: Woodworking, making furniture in the workshop.
      words: >-
        woodwork, woodworking, woodworker, woodturning, woodshop, wood shop, carving, whittling, lathe,
        (table|band) saw, dovetail, dovetails, sanding, sanded, chisel, chisels, sawdust, mortise, tenon, router table,
        planer, varnish, varnished, birdhouse, birdhouses, (walnut|oak|maple|cherry) (bowl|box|table|board|cradle),
        (my|his|her) workshop
    - like: Builds scale models or a model railway.
      words: >-
        model (railway|railways|railroad|railroading|train|trains|aircraft|planes|ships|boats|kits|making),
        scale (model|models), locomotive, locomotives, (ho|oo|n|o) (scale|gauge), diorama, miniatures, warhammer, lego,
        airfix
    - like: Sings in a choir.
      words: >-
        choir, chorus, choral, sings, singing, soprano, alto, tenor, barbershop, sang, (bass|baritone) (part|section),
        carol concert, requiem, (my|the) solo
    - like: Plays a musical instrument and practises for the band.
      words: >-
        piano, guitar, violin, fiddle, cello, ukulele, banjo, drums, flute, clarinet, saxophone, trumpet, trombone,
        accordion, orchestra, (band|brass band) (practice|rehearsal), gig, gigs, rehearsal, (in|with) (a|the|my) band,
        chords, recital, scales, sonata, keyboard, mandolin, harmonica, bagpipes, organist,
        (bass|string) (player|quartet), open mic, jam session
    - like: Paints, draws or makes pottery.
      words: >-
        watercolour, watercolours, watercolor, watercolors, oil painting, paints, painting class, sketching, sketchbook,
        easel, art class, pottery, ceramics, kiln, glaze, calligraphy, painting, canvas, canvases, acrylics,
        (the|my) wheel, (threw|throwing) (pots|bowls|a mug|mugs), clay, stoneware, life drawing, printmaking,
        stained glass
    - like: Photography, out with the camera.
      words: >-
        photography, photographer, (my|his|her) camera, camera club, darkroom, telephoto, tripod, photographing,
        photographs, (new|macro|wide angle|zoom) lens, shutter speed, roll of film,
        (shot|shooting) (film|the sunrise|landscapes), lightroom
    - like: Birdwatching with binoculars.
      words: >-
        birdwatching, bird watching, birding, birder, birdwatcher, binoculars, warbler, warblers,
        bird (feeder|feeders|hide|count), life list, lifer, heron, kingfisher, osprey, spotting scope, (the|a) hide,
        audubon, rspb
    - like: Goes fishing at the lake.
      words: >-
        fishing, angling, angler, fishes, tackle box, rod and reel, bait, lure, lures, (the|my) (rod|rods|flies),
        bluegill, crappie, carp, trout, walleye, bass boat, hunting, hunts
    - like: Bakes bread and cakes, and loves to cook.
      words: >-
        baking, bakes, sourdough, (loves|enjoys) (cooking|to cook), home (brew|brewing), homebrew, baked,
        (my|the) starter, loaves, proofing, (jam|preserves|pickle) making, canning, fermenting
    - like: Plays chess, bridge or board games at a club.
      words: >-
        chess, (plays|play|playing|duplicate) bridge, bridge (club|night|partner|group), board (game|games), crossword,
        crosswords, jigsaw, jigsaws, sudoku, bingo, mahjong, poker, (video|computer) games, gaming, pub quiz, endgame,
        blitz, checkmate, scrabble, cribbage, euchre, dominoes, dungeons, (grand|small) slam
    - like: Keeps bees or hens.
      words: >-
        beekeeping, beekeeper, bees, beehive, beehives, apiary, (the|my|our) (hive|hens|chickens), hives,
        (the|new) queen, swarm, honey (harvest|super|supers), hens, coop
    - like: A keen hobby that they enjoy in their spare time.
      several: true
      words: >-
        hobby, hobbies, pastime, spare time, keen, avid, enjoys, amateur, collects, book (club|group), genealogy,
        family tree, astronomy, telescope, camping, motorcycle, motorbike, restoring,
        (stamp|coin|record) (collection|collecting|club), ham radio, classic car, metal detecting, stargazing,
        amateur dramatics, community (theatre|theater), (writes|writing) (poetry|poems|a novel), scrapbooking, origami,
        geocaching, (in|for) (his|her|my) free time, for fun

- attribute: pet
  domain: lifestyle
  claim: "The person has a {}."
  aliases: pets, animal, animals, dog, cat
  kinds: >-
    labrador, retriever, spaniel, terrier, beagle, collie, poodle, dachshund, greyhound, whippet, bulldog, pug, husky,
    chihuahua, corgi, german shepherd, cockapoo, labradoodle, schnauzer, lurcher, tabby, siamese
  household: true
  themes:
    - value: dog
      like: Has a dog to walk and feed.
      words: >-
        dog, dogs, puppy, pup, canine, labrador, retriever, spaniel, terrier, beagle, collie, poodle, dachshund,
        greyhound, whippet, bulldog, pug, husky, chihuahua, corgi, german shepherd, cockapoo, labradoodle, mutt, pooch,
        hound, schnauzer, shih tzu, rottweiler, lurcher, walkies, leash, kennel, kennels, kibble
    - value: cat
      like: Has a cat at home.
      words: cat, cats, kitten, kittens, feline, tabby, siamese, litter (box|tray)
    - like: Keeps a pet, and takes it to the vet.
      several: true
      words: >-
        rabbit, rabbits, guinea (pig|pigs), hamster, parrot, budgie, parakeet, cockatiel, tortoise, aquarium,
        (my|our|her|his) (horse|pony), the vet

- attribute: caring
  domain: lifestyle
  claim: "The person is a carer: {}."
  aliases: carer, caregiver, caregiving, care, caring responsibilities
  household: true
  themes:
    - like: Is the main carer for an elderly parent, and looks after them every day.
      words: >-
        (main|primary|sole|unpaid|full time|family|am her|am his|is her|is his|is a|as a) (carer|caregiver),
        (carer|caregiver) (for|to|strain|stress), carer 's (allowance|assessment), caregiving, respite,
        (cares|care|caring) for (her|his|my|our|mum|mom|dad),
        (looks|look|looking|looked) after (her|his|my|our|the|mum|mom|dad),
        (takes|take|taking) care of (her|his|my|our|mum|mom|dad), babysit, babysits, babysitting,
        (mum|mom|dad|mother|father) (washed|dressed|bathed|up and dressed|to bed|fed),
        (minds|mind|minding|watches|watch|watching) (the|her|his|my|our) (grandchildren|grandkids|grandson|granddaughter)

- attribute: volunteering
  domain: lifestyle
  claim: "The person volunteers: {}."
  aliases: volunteer, volunteer work, charity
  themes:
    - like: Volunteers for a charity each week.
      words: >-
        volunteer, volunteers, volunteered, volunteering, food (bank|pantry), foodbank, soup kitchen, charity shop,
        meals on wheels

- attribute: religion
  domain: lifestyle
  claim: "The person's religion is: {}."
  aliases: faith, belief, worship
  themes:
    - like: Attends church and prays.
      words: >-
        (attends|attend|at|after|to|our|my) church, sunday (mass|service), parish, christian, christianity, catholic,
        baptist, methodist, lutheran, anglican, bible study, jehovah
    - like: Prays at the mosque and fasts for Ramadan.
      words: mosque, muslim, islam, ramadan, eid, iftar
    - like: Worships at the synagogue or temple.
      words: synagogue, jewish, judaism, shabbat, hindu, hinduism, sikh, sikhism, gurdwara, buddhist, buddhism

- attribute: language
  domain: lifestyle
  claim: "The person speaks {}."
  aliases: languages, preferred language, first language
  themes:
    - like: Speaks another language, and needs an interpreter.
      words: >-
        interpreter, (preferred|first|native|main|primary) language, mother tongue, speaks, fluent, bilingual,
        sign language

- attribute: education
  domain: work
  claim: "The person is a {}."
  aliases: study, studies, student, course, degree
  themes:
    - value: student
      like: A student at university, with exams and a thesis.
      words: >-
        (university|college|graduate|phd|nursing|law|medical|year|time) student, studying, undergraduate, postgraduate,
        dissertation, thesis, tuition, semester, coursework,
        student (id|number|health|housing|account|union|card|finance), midterm, midterms, (on|off) campus, freshman,
        sophomore, (is|am) a student, (occupation|status) : student

- attribute: transport
  domain: travel
  claim: "The person gets about by: {}."
  aliases: transportation, commute, mobility, driving
  denials: true
  themes:
    - like: Has no car, and gets about by bus or train.
      words: >-
        (no longer|not|stopped|gave up|given up) (drive|drives|driving|the car), no car, (by|the|two) (bus|buses),
        bus pass, public (transport|transit), commutes, commute

- attribute: marital_status
  domain: lifestyle
  claim: "The person is {}."
  aliases: marriage, relationship, relationship status, marital
  single: true
  themes:
    - value: widowed
      like: Widowed since their husband or wife died.
      words: >-
        widow, widower, widowed, (my|her|his|your) late (husband|wife), (lost|losing) (my|her|his) (husband|wife),
        (my|her|his) (husband|wife) (died|passed)

- attribute: caffeine
  domain: lifestyle
  claim: "The person drinks {}."
  aliases: coffee
  themes:
    - like: Drinks several cups of coffee a day.
      words: (cups|mugs|pot|pots) of (coffee|tea), coffees, espressos, energy drinks, caffeine
