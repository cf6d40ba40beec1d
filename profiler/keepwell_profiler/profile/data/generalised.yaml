# Attributes that sum up recent readings. Each names its tests in order of preference; the first with readings decides,
# or all of them if `together`. A level holds from its figure upward, in the test's own unit. The adult thresholds
# are those in common clinical use, model-compiled and not reviewed by a clinician.

blood_pressure:
  together: true
  tests:
    systolic blood pressure: {low: 0, normal: 90, raised: 130, high: 140}
    diastolic blood pressure: {low: 0, normal: 55, raised: 85, high: 90}
blood_sugar:
  tests:
    HbA1c: {normal: 0, raised: 5.7, high: 6.5}
cholesterol:
  tests:
    LDL cholesterol: {normal: 0, raised: 116, high: 160}
    total cholesterol: {normal: 0, raised: 200, high: 240}
kidney_function:
  tests:
    eGFR: {severely reduced: 0, reduced: 30, normal: 60}
body_weight:
  tests:
    body mass index: {underweight: 0, normal: 18.5, overweight: 25, obese: 30}
