chronic:
  hypertension: I10 | HTN, high blood pressure
  atrial fibrillation: I48.91 | AF?, AFib
  diabetes: "- | diabetes mellitus"
  type 2 diabetes: E11 < diabetes | T2DM
