# Names here are written as they are printed.
provinces:
  AB: Alberta
  BC: British Columbia
  MB: Manitoba
  NB: New Brunswick
  NL: Newfoundland
  NS: Nova Scotia
  ON: Ontario
  PEI: Prince Edward Island
  QC: Quebec
  SK: Saskatchewan
  YT: Yukon
  NU: Nunavut
  NSW: New South Wales
  VIC: Victoria
  QLD: Queensland
  TAS: Tasmania
  SA: South Australia
  NT: Northern Territory
  ACT: Australian Capital Territory
nations of the United Kingdom:
  ENG: England
  SCT: Scotland
  WLS: Wales
  NIR: Northern Ireland
other countries: >
  England, Scotland, Wales, Northern Ireland, Britain, Great Britain, UK, USA, US, America, United States of America,
  Holland, Korea, Czech Republic, Türkiye, Burma, Congo, UAE, Trinidad, Bosnia, Republic of Ireland, Western Australia
wider regions: >
  Europe, Asia, Africa, Antarctica, North America, South America, Central America, Latin America, Middle East, Far East,
  Southeast Asia, South Asia, Scandinavia, New England, Midwest, Pacific Northwest, West Indies, Alps, Sahara
# Regions, islands and English spellings that the list of towns lacks.
destinations:
  Portugal: Algarve, Madeira, Azores
  Spain: Majorca, Mallorca, Menorca, Ibiza, Tenerife, Lanzarote, Gran Canaria, Canary Islands, Andalusia, Costa del Sol, Seville, Valencia
  Italy: Tuscany, Sicily, Sardinia, Umbria, Amalfi, Lake Como, Lake Garda, Dolomites, Florence, Venice, Naples
  France: Provence, Normandy, Dordogne, Corsica, Loire Valley
  Greece: Crete, Corfu, Rhodes, Santorini, Mykonos, Kos
  Germany: Bavaria, Cologne, Frankfurt
  Indonesia: Bali, Sumatra
  India: Goa, Kerala, Rajasthan, Gujarat, Bombay, Calcutta, Bangalore
  Tanzania: Zanzibar, Serengeti, Kilimanjaro
  Peru: Machu Picchu, Cuzco
  Mexico: Yucatan, Cozumel, Cabo
  Morocco: Marrakech, Marrakesh
  England: Cornwall, Devon, Yorkshire, Cotswolds, Lake District, Peak District, Isle of Wight
  Scotland: Skye, Isle of Skye, Orkney, Shetland, Hebrides
  Wales: Snowdonia, Anglesey, Pembrokeshire
  Ireland: Connemara, Donegal
  Canada: Banff, Vancouver Island
  United States: NYC, New York, Manhattan, Brooklyn, Bronx, Cape Cod, Grand Canyon, Yellowstone, Yosemite, Maui, Oahu, Bay Area
prepositions: in from to near at of around outside visiting visited via our
before a place: >
  lives in, live in, lived in, living in, resides in, residing in, resident of, native of, born in, raised in,
  grew up in, moved to, moved from, moving to, relocated to, relocated from, based in, located in, home in, house in,
  works in, originally from, is from, am from, comes from, trip to, travel to, travelled to, traveled to, travelling to,
  traveling to, flew to, flying to, flight to, holiday in, holiday to, vacation in, vacation to, staying in, town of,
  city of, village of, weekend in, returned from
districts: county township parish borough village heights valley springs falls beach island harbor harbour
inside a name: upon on de del la le of
codes with other meanings: MD PA MS MI CT OR IN ID CA AL MA ME OK HI DC CO ON NS SA AB VA GA LA SC ND AR NT ACT
endings of English place names: >
  combe bury borough brough chester caster minster mouth thorpe wick wich ville burgh shire stead bourne
