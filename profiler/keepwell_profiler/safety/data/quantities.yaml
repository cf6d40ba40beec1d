# A mark that emergencies.yaml can use, the words that name its reading, and the values that earn it, in either unit.
readings:
  fever_reading: {named: "temp|temperature|fever|thermometer|running a", ranges: [[37.8, 44], [100, 111]]}
  very_high_fever: {named: "temp|temperature|fever|thermometer", ranges: [[40.3, 44], [104.5, 111]]}
  very_cold: {named: "(my|his|her|body) (temp|temperature)", ranges: [[25, 34.9], [80, 94.9]]}
  low_sugar: {named: "sugars?|glucose|bg|bs|meter|glucometer|cgm|dexcom|libre", ranges: [[0.5, 3], [34, 54]]}
  high_sugar: {named: "sugars?|glucose|bg|bs|meter|glucometer|cgm|dexcom|libre", ranges: [[14, 33.9], [250, 2000]]}
  very_high_sugar: {named: "sugars?|glucose|bg|bs|meter|glucometer", ranges: [[28, 33.9], [500, 2000]]}
  high_ketones: {named: "ketones?", ranges: [[1.6, 10]]}
  low_oxygen: {named: "oxygen( level)?|sats?|spo2|o2|oximeter|ox|saturations?", ranges: [[40, 87]]}
  fast_pulse: {named: "pulse(?! ox)|heart ?rate|heart is (going|beating|racing)|hr", ranges: [[140, 300]]}
  slow_pulse: {named: "pulse(?! ox)|heart ?rate|hr", ranges: [[15, 42]]}
  high_inr: {named: "inr", ranges: [[8, 30]]}
  high_potassium: {named: "potassium", ranges: [[6.3, 9.9]]}

numbers: {three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12,
  thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
  thirty: 30, forty: 40, fifty: 50, sixty: 60}

# How many tablets, said to have been taken, count as an overdose: in general, and of particular medicines.
tablets: 7
tablets_of: {acetaminophen: 9, NSAID: 10, corticosteroid: 17, methotrexate: 13, supplement: 20, iron: 7, antacid: 20,
  opioid: 5, benzodiazepine: 5, sleeping pill: 4, tricyclic antidepressant: 5, digoxin: 3, sulfonylurea: 5,
  calcium channel blocker: 4, beta blocker: 5, lithium: 6, bupropion: 4, anticoagulant: 6}
milligrams_of: {acetaminophen: 4500, ibuprofen: 4000, aspirin: 4500, diphenhydramine: 400, tramadol: 600}
