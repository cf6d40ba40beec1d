general:
  latex:
  peanut:
