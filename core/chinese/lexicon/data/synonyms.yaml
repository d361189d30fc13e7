groups:
  - 医生 大夫
