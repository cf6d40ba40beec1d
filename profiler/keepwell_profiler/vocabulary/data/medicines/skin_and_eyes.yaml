# Skin and eyes. Under each class: generic name, then brands and other names.
topical steroid:
  hydrocortisone cream: hydrocortisone ointment, topical hydrocortisone, Cortizone, hydrocortisone 1%
  triamcinolone: Kenalog, Nasacort
  betamethasone: Betnovate, Diprolene
  clobetasol: Temovate, Dermovate
  clobetasone: Eumovate
  fluocinonide: Lidex
  desonide:
  prednisolone eye drops: Pred Forte
oral retinoid:
  isotretinoin: Accutane, Roaccutane, Claravis, Absorica
  acitretin: Soriatane, Neotigason
topical retinoid:
  tretinoin: Retin-A, retinol cream, retinol serum, retinol
  adapalene: Differin, Epiduo
  tazarotene: Tazorac
skin medicine:
  benzoyl peroxide:
  azelaic acid: Finacea
  salicylic acid:
  calcipotriene: calcipotriol, Dovonex, Dovobet, Enstilar
  tacrolimus ointment: Protopic
  pimecrolimus: Elidel
  imiquimod: Aldara
  fluorouracil cream: Efudex, Efudix
  metronidazole gel: MetroGel, Rozex, metronidazole cream
  topical minoxidil: Rogaine, Regaine
  silver sulfadiazine: Silvadene
  emollient: Diprobase, Cetraben, Epaderm, Doublebase
  calamine:
eye medicine:
  latanoprost: Xalatan
  bimatoprost: Lumigan
  travoprost: Travatan
  dorzolamide: Trusopt
  brinzolamide: Azopt
  brimonidine: Alphagan
  pilocarpine:
  artificial tears: hypromellose, carmellose, Systane
  cyclosporine eye drops: Restasis
  aflibercept: Eylea
eye medicine, non-selective beta blocker:
  timolol: Timoptic, Timoptol
