# Joints, bones, skin, teeth and injuries. name: ICD-10-CM < broader conditions | other names
chronic:
  arthritis: M13
  osteoarthritis: M19 < arthritis | OA!, degenerative joint disease, DJD, degenerative arthritis, osteoarthrosis, wear and tear arthritis
  knee osteoarthritis: M17 < osteoarthritis | osteoarthritis of the knee, osteoarthritis of knee, knee OA, knee arthritis
  hip osteoarthritis: M16 < osteoarthritis | osteoarthritis of the hip, osteoarthritis of hip, hip OA
  rheumatoid arthritis: M06 < arthritis, autoimmune disease | RA?
  psoriatic arthritis: L40.5 < arthritis, autoimmune disease
  juvenile idiopathic arthritis: M08 < arthritis | JIA!
  ankylosing spondylitis: M45 < arthritis | axial spondyloarthritis
  autoimmune disease: M35.9 | autoimmune disorder
  lupus: M32 < autoimmune disease | SLE, systemic lupus erythematosus, systemic lupus, lupus erythematosus
  Sjögren's syndrome: M35.0 < autoimmune disease | Sjögren's, Sjögren's disease
  scleroderma: M34 < autoimmune disease | systemic sclerosis
  polymyalgia rheumatica: M35.3 | PMR!, polymyalgia
  giant cell arteritis: M31.6 | temporal arteritis, GCA
  vasculitis: I77.6
  myositis: M60 | polymyositis, dermatomyositis
  Behçet's disease: M35.2
  fibromyalgia: M79.7
  Ehlers-Danlos syndrome: Q79.6 | EDS?, Ehlers-Danlos
  Marfan syndrome: Q87.4 | Marfan's syndrome
  osteoporosis: M81
  osteopenia: M85.8 | low bone density
  Paget's disease: M88
  scoliosis: M41
  kyphosis: M40
  spinal stenosis: M48.0 | lumbar stenosis, cervical stenosis
  degenerative disc disease: M51.3 | DDD?, degenerative disk disease
  spondylosis: M47
  spondylolisthesis: M43.1
  pseudogout: M11
  bunion: M20.1 | hallux valgus
  flat feet: M21.4 | pes planus
  Dupuytren's contracture: M72.0
  temporomandibular disorder: M26.6 | TMJ?, TMJ disorder
  eczema: L30.9 | atopic dermatitis, atopic eczema
  psoriasis: L40 | plaque psoriasis
  acne: L70 | acne vulgaris
  rosacea: L71
  seborrheic dermatitis: L21 | dandruff
  hidradenitis suppurativa: L73.2
  vitiligo: L80
  alopecia: L65.9 | alopecia areata
  lichen planus: L43
  lichen sclerosus: L90.0
  actinic keratosis: L57.0 | actinic keratoses, solar keratosis
  seborrheic keratosis: L82 | seborrheic keratoses
  keloid: L91.0
  hyperhidrosis: L74.5
  gum disease: K05 | periodontitis, gingivitis, periodontal disease
  bruxism: F45.8
acute:
  fracture: "| broken bone, fx"
  hip fracture: S72.0 < fracture | broken hip, fractured hip, fractured neck of femur, femoral neck fracture
  wrist fracture: S62.1 < fracture | broken wrist, distal radius fracture, Colles fracture
  ankle fracture: S82.8 < fracture | broken ankle
  rib fracture: S22.3 < fracture | broken rib
  vertebral fracture: "< fracture | compression fracture"
  sprain: "| sprained"
  ankle sprain: S93.4 < sprain | sprained ankle, twisted ankle, sprain of ankle
  muscle strain: "| pulled muscle, lumbar strain, back strain, hamstring strain"
  whiplash: S13.4
  dislocation:
  meniscus tear: S83.2 | torn meniscus, meniscal tear
  anterior cruciate ligament tear: S83.51 | ACL tear, torn ACL, ACL rupture, ACL injury
  rotator cuff tear: M75.1 | torn rotator cuff, rotator cuff injury
  tendon rupture: "| ruptured tendon, Achilles rupture"
  laceration:
  contusion:
  abrasion:
  burn?: T30.0 | scald, second-degree burn, burn injury
  sunburn: L55
  insect bite: "| tick bite"
  animal bite: "| dog bite, cat bite"
  heat stroke: T67.0 | heatstroke, heat exhaustion
  hypothermia: T68
  hematoma:
  costochondritis: M94.0
  osteomyelitis: M86 < infection
  septic arthritis: M00 < infection
  cellulitis: L03 < infection | skin infection
  abscess: L02 < infection
  impetigo: L01
  folliculitis: L73.9
  contact dermatitis: L25 < dermatitis
  Stevens-Johnson syndrome: L51.1 | SJS, toxic epidermal necrolysis, Stevens-Johnson
  ingrown toenail: L60.0 | ingrowing toenail
  dental abscess: K04.7 | tooth abscess, tooth infection
  tooth decay: K02 | dental caries, caries
  gangrene: I96
either:
  herniated disc: M51.2 | slipped disc, disc herniation, herniated disk, prolapsed disc, disc prolapse, bulging disc, herniated nucleus pulposus
  tendinitis: M77.9 | tendonitis, tendinopathy
  bursitis: M71.9
  tennis elbow: M77.1 | lateral epicondylitis
  frozen shoulder: M75.0 | adhesive capsulitis
  shoulder impingement: M75.4 | impingement syndrome
  plantar fasciitis: M72.2
  trigger finger: M65.3
  ganglion cyst: M67.4
  Baker's cyst: M71.2
  myopathy: G72.9
  dermatitis:
  urticaria: L50 | hives, nettle rash
  wart: B07 | verruca
  lipoma: D17
  sebaceous cyst: L72.3 | epidermoid cyst
  pressure ulcer: L89 | bedsore, pressure sore, decubitus ulcer
  leg ulcer: L97 | venous ulcer
  foot ulcer: L97.5 | diabetic foot ulcer
  fungal nail infection: B35.1 | onychomycosis, toenail fungus, nail fungus
  athlete's foot: B35.3 | tinea pedis
  ringworm: B35.4 | tinea
