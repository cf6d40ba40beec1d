# What is read from an Apple Health export, by HealthKit's name without its prefix.

# Averaged by day, unless `total` says that a day's samples add up. `unit` replaces the export's word for it.
quantities:
  BloodPressureSystolic: {name: Systolic blood pressure, code: "loinc:8480-6"}
  BloodPressureDiastolic: {name: Diastolic blood pressure, code: "loinc:8462-4"}
  HeartRate: {name: Heart rate, code: "loinc:8867-4"}
  RestingHeartRate: {name: Resting heart rate, code: "loinc:40443-4"}
  RespiratoryRate: {name: Respiratory rate, code: "loinc:9279-1"}
  OxygenSaturation: {name: Oxygen saturation, code: "loinc:59408-5"}
  BodyTemperature: {name: Body temperature, code: "loinc:8310-5"}
  BloodGlucose: {name: Blood glucose, code: "loinc:2339-0"}
  BodyMass: {name: Body weight, code: "loinc:29463-7"}
  Height: {name: Body height, code: "loinc:8302-2"}
  BodyMassIndex: {name: Body mass index, code: "loinc:39156-5", unit: kg/m2}
  BodyFatPercentage: {name: Body fat}
  WaistCircumference: {name: Waist circumference}
  PeakExpiratoryFlowRate: {name: Peak flow}
  ForcedExpiratoryVolume1: {name: FEV1}
  VO2Max: {name: VO2 max}
  AtrialFibrillationBurden: {name: Atrial fibrillation burden}
  StepCount: {name: Daily steps, unit: steps, total: true}
  AppleExerciseTime: {name: Daily exercise time, total: true}
  SleepAnalysis: {name: Sleep duration, unit: h, total: true}

# What the person logged, or the watch noticed. The latest of each is kept.
events:
  AbdominalCramps: {name: abdominal cramps}
  Bloating: {name: bloating}
  ChestTightnessOrPain: {name: chest pain}
  Constipation: {name: constipation}
  Coughing: {name: cough}
  Diarrhea: {name: diarrhea}
  Dizziness: {name: dizziness}
  Fainting: {name: fainting}
  Fatigue: {name: fatigue}
  Fever: {name: fever}
  Headache: {name: headache}
  Heartburn: {name: heartburn}
  HotFlashes: {name: hot flashes}
  LowerBackPain: {name: low back pain}
  Nausea: {name: nausea}
  NightSweats: {name: night sweats}
  RapidPoundingOrFlutteringHeartbeat: {name: palpitations}
  ShortnessOfBreath: {name: shortness of breath}
  Vomiting: {name: vomiting}
  Wheezing: {name: wheezing}
  Pregnancy: {name: pregnancy, attribute: condition}
  Lactation: {name: breastfeeding, attribute: condition}
  IrregularHeartRhythmEvent: {name: irregular heart rhythm, attribute: condition, status: possible}
  SleepApneaEvent: {name: sleep apnea, attribute: condition, status: possible}
