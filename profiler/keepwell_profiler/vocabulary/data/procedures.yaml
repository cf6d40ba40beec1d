general:
  appendectomy:
