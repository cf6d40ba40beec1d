# Infections and cancers. name: ICD-10-CM < broader conditions | other names
chronic:
  HIV infection: B20 | HIV, human immunodeficiency virus, HIV positive, HIV disease
  AIDS!: "< HIV infection | acquired immunodeficiency syndrome"
  genital herpes: A60 < herpes | HSV-2
  long COVID: U09.9 | post-COVID syndrome
  latent tuberculosis: Z22.7 | latent TB, LTBI
  cancer: C80 | malignancy, carcinoma, malignant neoplasm, adenocarcinoma, malignant tumor
  metastatic cancer: C79 < cancer | metastases, metastasis, metastatic disease
  breast cancer: C50 < cancer | breast carcinoma, carcinoma of the breast, breast ca, invasive ductal carcinoma, infiltrating ductal carcinoma, invasive lobular carcinoma, cancer of the breast, malignant neoplasm of breast
  ductal carcinoma in situ: D05.1 < breast cancer | DCIS
  lung cancer: C34 < cancer | NSCLC, non-small cell lung cancer, small cell lung cancer, lung carcinoma, lung adenocarcinoma, adenocarcinoma of the lung, lung ca
  prostate cancer: C61 < cancer | prostate carcinoma, prostate adenocarcinoma, adenocarcinoma of the prostate, carcinoma of the prostate, prostate ca
  colorectal cancer: C19 < cancer | bowel cancer
  colon cancer: C18 < colorectal cancer | colon carcinoma, adenocarcinoma of the colon, colon ca, cancer of the colon
  rectal cancer: C20 < colorectal cancer
  stomach cancer: C16 < cancer | gastric cancer
  esophageal cancer: C15 < cancer
  pancreatic cancer: C25 < cancer
  liver cancer: C22 < cancer | hepatocellular carcinoma, HCC?
  kidney cancer: C64 < cancer | renal cell carcinoma, renal cancer
  bladder cancer: C67 < cancer | urothelial carcinoma, transitional cell carcinoma
  ovarian cancer: C56 < cancer
  cervical cancer: C53 < cancer
  endometrial cancer: C54 < cancer | uterine cancer, womb cancer
  testicular cancer: C62 < cancer | seminoma
  thyroid cancer: C73 < cancer | papillary thyroid carcinoma, papillary thyroid cancer, thyroid carcinoma
  medullary thyroid cancer: "< thyroid cancer | medullary thyroid carcinoma"
  head and neck cancer: C76.0 < cancer | throat cancer, laryngeal cancer, oral cancer, mouth cancer
  brain tumor: D49.6 | brain cancer, glioblastoma, glioma, astrocytoma
  meningioma: D32
  sarcoma: C49 < cancer
  mesothelioma: C45 < cancer
  melanoma: C43 < skin cancer | malignant melanoma
  leukemia: C95 < cancer
  chronic lymphocytic leukemia: C91.1 < leukemia | CLL
  chronic myeloid leukemia: C92.1 < leukemia | CML, chronic myelogenous leukemia
  acute myeloid leukemia: C92.0 < leukemia | AML?, acute myelogenous leukemia
  acute lymphoblastic leukemia: C91.0 < leukemia | ALL?
  lymphoma: C85.9 < cancer
  Hodgkin lymphoma: C81 < lymphoma | Hodgkin's lymphoma, Hodgkin's disease
  non-Hodgkin lymphoma: C85 < lymphoma | non-Hodgkin's lymphoma, diffuse large B-cell lymphoma, DLBCL, follicular lymphoma
  multiple myeloma: C90.0 < cancer | myeloma
  myelodysplastic syndrome: D46 | MDS?, myelodysplasia
  Lynch syndrome:
  BRCA mutation: Z15.01 | BRCA1 mutation, BRCA2 mutation
acute:
  infection: B99
  viral infection: B34 < infection | viral illness, viral syndrome
  influenza: J11 < infection | flu
  COVID-19: U07.1 < infection | COVID, coronavirus, SARS-CoV-2, COVID-19 infection
  respiratory syncytial virus: B97.4 | RSV
  sepsis: A41 < infection | septicemia, septic shock, blood poisoning, bacteremia, urosepsis
  shingles: B02 | herpes zoster, zoster
  chickenpox: B01 | chicken pox, varicella
  measles: B05
  mumps: B26
  rubella: B06 | German measles
  whooping cough: A37 | pertussis
  scarlet fever: A38
  infectious mononucleosis: B27 | mononucleosis, glandular fever, mono?
  hand foot and mouth disease: B08.4
  Lyme disease: A69.2
  malaria: B54
  dengue: A90 | dengue fever
  typhoid: A01.0 | typhoid fever
  Clostridioides difficile infection: A04.7 | C. diff, C diff, C. difficile, Clostridium difficile, C. diff colitis
  MRSA infection: A49.02 | MRSA
  thrush: B37 | candidiasis, yeast infection, oral thrush
  chlamydia: A74.9
  gonorrhea: A54
  syphilis: A53
  trichomoniasis: A59
  sexually transmitted infection: A64 | STI!, STD!, sexually transmitted disease
  scabies: B86
  head lice: B85.0
  threadworm: B80 | pinworm
  wound infection: T81.4 < infection
either:
  tuberculosis: A15 | TB!
  cold sores: B00.1 < herpes | cold sore, herpes labialis
  herpes: B00.9 | herpes simplex, HSV
  human papillomavirus infection: B97.7 | HPV, human papillomavirus
  skin cancer: C44 < cancer
  basal cell carcinoma: C44.91 < skin cancer | BCC!, basal cell cancer
  squamous cell carcinoma: "< cancer | SCC?"
  tumor: D49 | neoplasm
