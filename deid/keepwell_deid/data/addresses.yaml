street types: >
  street road avenue boulevard lane crescent terrace parkway highway gardens mews ave blvd cottage rectory vicarage
street types that need a number: >
  st rd av ln dr drive ct court pl place way close cl grove square sq circle cir trail trl loop row walk hill park
  green rise view parade pde quay wharf pkwy hwy cres ter tce plaza path pike alley ridge run crossing point heights
  meadow meadows vale end gate bank croft chase circuit esplanade cove bend hollow landing commons estate cottages
  villas mount broadway turnpike pass lawn lawns downs manor glen fields fold yard approach trace cct crt gdns market
  expressway freeway motorway skyway causeway bypass extension junction crossroad gateway harbor haven hills island
  islands isle knoll knolls lake lakes mill mills mountain orchard oval parks passage pines plain plains port prairie
  ranch rapids ridges river route shore shores spring springs spur squares station stream streets summit track tunnel
  valley viaduct views village ville vista walks ways wells brook brooks bluff canyon cape cliff cliffs corner corners
  courts creek crest curve dale estates falls ferry flats ford forest forge fork garden greens groves mall line
street types that need only a comma: st rd ln cres pde hwy pkwy quay
street types in lower case: street road avenue ave boulevard blvd lane crescent terrace rd drive court
street words before the name: >
  rue, rua, via, viale, piazza, corso, strada, calle, avenida, avda., av., paseo, carrer, camino, plaza, praça, largo,
  chemin, avenue, boulevard, quai, allée, impasse, ul., ulica, jalan, plac, aleja, náměstí, travessa, alameda, vicolo,
  piazzale, rambla, ronda, prospekt, ulitsa, leoforos, odos, jl., lorong, soi, carrera, estrada, rodovia, bulevar,
  bulevardul, trg, rruga
street endings: >
  strasse straße str. str weg platz allee gasse straat laan plein gracht vej gade vei veien vegen gata gatan vägen väg
  katu tie kuja stræti braut vegur torget gränd stigen stien bakken allé polku damm ufer steig singel dreef kade
street words after the name: >
  u., utca, út, útja, tér, krt., rkp., str., str, strasse, straße, weg, vei, väg, gate, tee, cesta, ulica, mnt, mnt.,
  maantee, iela, gatve, caddesi, sokak, sok., cad., terrasse, trg, ulice, vej, tie, katu
parts of a building: >
  apt apartment flat suite ste kv piso sala bloco
linking words: de du des la le del della di da do dos das van der am upon on the na y yr
never part of one: >
  tel telephone phone fax email e-mail mobile dob mrn nhs date dear patient re ref minute minutes min day days week
  weeks month months year years hour hours mg mcg ml mile miles km daily tablet tablets page account member
  units tab tabs cap caps puffs
kinds of house: cottage house farm lodge court mansions building buildings tower apartments barn bungalow
street types that are clinical too: >
  ct st dr view run line loop point port bypass junction ridge crest canal tunnel passage extension station walk
clinical words before them: >
  head brain neck chest abdomen abdominal pelvis pelvic spine cardiac coronary sinus lateral anterior posterior
  inferior right left lead central arterial picc iv gastric vessel iliac carpal knee hip elbow wrist shoulder contrast
  repeat step steps
