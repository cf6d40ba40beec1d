general:
  cough: R05
  chest pain: R07.9
