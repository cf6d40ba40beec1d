# Pregnancy and reproductive health. name: ICD-10-CM < broader conditions | other names
chronic:
  endometriosis: N80
  adenomyosis: N80.03
  uterine fibroids: D25 | fibroid, uterine fibroid, leiomyoma, uterine leiomyoma
  menopause: Z78.0 | postmenopausal, post-menopausal, menopausal
  perimenopause: N95.1 | perimenopausal
  premature ovarian insufficiency: E28.3 | premature ovarian failure
  premenstrual syndrome: N94.3 | PMS!
  premenstrual dysphoric disorder: F32.81 | PMDD
  pelvic organ prolapse: N81 | uterine prolapse, cystocele, rectocele
  vaginal atrophy: N95.2 | atrophic vaginitis
  fibrocystic breasts: N60.1 | fibrocystic breast disease
acute:
  pregnancy: Z33.1 | pregnant, intrauterine pregnancy, IUP!, weeks gestation, weeks' gestation, weeks of gestation, first trimester, second trimester, third trimester, 1st trimester, 2nd trimester, 3rd trimester, primigravida, normal pregnancy, expecting a baby
  breastfeeding: Z39.1 | breast-feeding, lactating, breastfeed, breastfeeds, breast feed, nursing mother, lactation
  postpartum: Z39.2 | postnatal, post-partum
  miscarriage: O03 | spontaneous abortion, pregnancy loss, missed abortion
  ectopic pregnancy: O00
  stillbirth: P95
  gestational diabetes: O24.4 | GDM, gestational diabetes mellitus
  gestational hypertension: O13 | pregnancy-induced hypertension
  preeclampsia: O14 | pre-eclampsia
  hyperemesis gravidarum: O21.0 | hyperemesis
  morning sickness: O21.9
  placenta previa: O44
  preterm labor: O60 | premature labor, preterm birth
  postpartum hemorrhage: O72
  mastitis: N61
  bacterial vaginosis: N76.0 | BV?, vaginitis
  pelvic inflammatory disease: N73.9 | PID?
either:
  infertility: N97 | subfertility
  ovarian cyst: N83.2
  cervical dysplasia: N87 | abnormal Pap smear, abnormal smear
  heavy periods: N92.0 | menorrhagia, heavy menstrual bleeding
  dysmenorrhea: N94.6 | painful periods, period pain, menstrual cramps, period cramps
  amenorrhea: N91.2
  gynecomastia: N62
