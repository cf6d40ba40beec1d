# Brain, nerves, mind, eyes and ears. name: ICD-10-CM < broader conditions | other names
chronic:
  migraine: G43 | migraine headache
  migraine with aura: G43.1 < migraine | migraines with aura, classic migraine, migraine with visual aura, hemiplegic migraine
  migraine without aura: G43.0 < migraine
  tension headache: G44.2 | tension-type headache
  cluster headache: G44.0
  epilepsy: G40 | seizure disorder, epileptic, juvenile myoclonic epilepsy, temporal lobe epilepsy
  dementia: F03 | major neurocognitive disorder
  Alzheimer's disease: G30 < dementia | Alzheimer's, Alzheimer's dementia, Alzheimer
  vascular dementia: F01 < dementia
  Lewy body dementia: G31.83 < dementia | dementia with Lewy bodies
  frontotemporal dementia: G31.0 < dementia
  mild cognitive impairment: G31.84 | MCI!, cognitive impairment
  Parkinson's disease: G20 | Parkinson's, parkinsonism, PD?
  essential tremor: G25.0
  Huntington's disease: G10
  multiple sclerosis: G35 | MS?, RRMS
  motor neuron disease: G12.2 | ALS!, MND, amyotrophic lateral sclerosis, motor neurone disease, Lou Gehrig's disease
  myasthenia gravis: G70.0 | myasthenia
  muscular dystrophy: G71.0
  cerebral palsy: G80
  peripheral neuropathy: G62.9 | neuropathy, polyneuropathy
  trigeminal neuralgia: G50.0
  postherpetic neuralgia: B02.29
  restless legs syndrome: G25.81 | restless legs, restless leg syndrome, RLS
  narcolepsy: G47.4
  hydrocephalus: G91
  idiopathic intracranial hypertension: G93.2 | pseudotumor cerebri, IIH
  brain aneurysm: I67.1 < aneurysm | cerebral aneurysm
  cerebrovascular disease: I67.9 < cardiovascular disease
  spinal cord injury:
  paraplegia: G82.2
  hemiplegia: G81 | hemiparesis
  spina bifida: Q05
  tardive dyskinesia: G24.01
  Tourette syndrome: F95.2 | Tourette's, Tourette's syndrome
  chronic fatigue syndrome: G93.32 | ME/CFS, CFS!, myalgic encephalomyelitis
  chronic pain: G89.29 | chronic pain syndrome
  complex regional pain syndrome: G90.5 | CRPS
  Down syndrome: Q90 | Down's syndrome, trisomy 21
  depression: F32 | major depressive disorder, major depression, MDD, depressive disorder, clinical depression, depressive episode, recurrent depressive disorder
  dysthymia: F34.1 < depression | persistent depressive disorder
  seasonal affective disorder: "< depression"
  anxiety: F41.9 | anxiety disorder
  generalized anxiety disorder: F41.1 < anxiety | GAD!, generalised anxiety disorder, generalized anxiety, generalised anxiety
  panic disorder: F41.0 < anxiety
  social anxiety disorder: F40.1 < anxiety | social anxiety, social phobia
  agoraphobia: F40.0 < anxiety
  obsessive-compulsive disorder: F42 | OCD
  post-traumatic stress disorder: F43.1 | PTSD, posttraumatic stress disorder
  bipolar disorder: F31 | bipolar?, bipolar affective disorder, manic depression, bipolar I disorder, bipolar II disorder, bipolar I, bipolar II, bipolar 1, bipolar 2, bipolar depression
  schizophrenia: F20
  schizoaffective disorder: F25
  borderline personality disorder: F60.3 | EUPD, BPD?
  attention deficit hyperactivity disorder: F90 | ADHD, ADD?, attention deficit disorder
  autism: F84.0 | autism spectrum disorder, autistic, Asperger's syndrome, Asperger's, ASD?
  intellectual disability: F79 | learning disability
  dyslexia: F81.0
  eating disorder: F50
  anorexia nervosa: F50.0 < eating disorder
  bulimia: F50.2 < eating disorder | bulimia nervosa
  binge eating disorder: F50.81 < eating disorder
  substance use disorder: F19 | substance abuse, drug abuse, drug addiction, cocaine abuse, cocaine dependence, polysubstance abuse
  alcohol use disorder: F10 < substance use disorder | alcoholism, alcohol dependence, alcohol abuse, alcohol misuse, AUD?
  opioid use disorder: F11 < substance use disorder | opioid dependence, opioid addiction, OUD!, heroin addiction
  nicotine dependence: F17 | tobacco use disorder, tobacco dependence, tobacco abuse
  gender dysphoria: F64
  glaucoma: H40
  open-angle glaucoma: H40.1 < glaucoma | POAG, primary open-angle glaucoma
  angle-closure glaucoma: H40.2 < glaucoma | narrow-angle glaucoma, closed-angle glaucoma, narrow angles, narrow angle
  ocular hypertension: H40.05
  cataract: H26
  macular degeneration: H35.3 | AMD?, ARMD, age-related macular degeneration
  retinopathy: H35.0
  macular edema: H35.81
  dry eye: H04.12 | dry eye syndrome
  myopia: H52.1 | nearsightedness, short-sightedness
  hyperopia: H52.0 | farsightedness, hypermetropia
  astigmatism: H52.2
  presbyopia: H52.4
  strabismus: H50
  amblyopia: H53.0 | lazy eye
  keratoconus: H18.6
  blindness: H54
  hearing loss: H91.9 | deafness, hard of hearing, sensorineural hearing loss, hearing impairment, presbycusis
  Meniere's disease: H81.0 | Meniere's
acute:
  stroke: I63 < cerebrovascular disease | CVA?, cerebrovascular accident, ischemic stroke, cerebral infarction, cerebral infarct, lacunar infarct
  transient ischemic attack: G45 < cerebrovascular disease | TIA!, mini-stroke, ministroke
  brain hemorrhage: I61 | intracranial hemorrhage, intracerebral hemorrhage, hemorrhagic stroke, brain bleed, subarachnoid hemorrhage, subdural hematoma, cerebral hemorrhage
  concussion: S06.0 < head injury
  head injury: S09.90 | head trauma, traumatic brain injury, TBI
  meningitis: G03
  encephalitis: G04
  encephalopathy: G93.4
  delirium: F05
  Bell's palsy: G51.0 | facial palsy
  Guillain-Barré syndrome: G61.0 | Guillain-Barré
  febrile seizure: R56.0 | febrile convulsion
  serotonin syndrome: G90.81
  neuroleptic malignant syndrome: G21.0
  optic neuritis: H46
  postpartum depression: F53.0 | postnatal depression
  adjustment disorder: F43.2
  alcohol withdrawal: F10.23
  suicide attempt: T14.91
  overdose: T50.9 | drug overdose
  conjunctivitis: H10 | pink eye, pinkeye
  stye: H00.0 | chalazion
  corneal abrasion: S05.0
  retinal detachment: H33 | detached retina
  otitis media: H66 < ear infection | middle ear infection, glue ear
  otitis externa: H60 < ear infection | swimmer's ear
  ear infection: "< infection"
  impacted earwax: H61.2 | cerumen impaction, impacted cerumen
  labyrinthitis: H83.0 | vestibular neuritis
either:
  insomnia: G47.0
  psychosis: F29
  mania: F30 | manic episode, hypomania
  carpal tunnel syndrome: G56.0 | carpal tunnel
  sciatica: M54.3
  radiculopathy: M54.1 | pinched nerve, trapped nerve
  benign paroxysmal positional vertigo: H81.1 | BPPV
  uveitis: H20 | iritis
  blepharitis: H01.0
  developmental delay: R62.5
