# Words that say nothing of a query's subject.
fillers: >-
  a about after all also always am an and any anything are as at be because been before being but by can could did do
  does doing due for from get gets getting go got had has have having he her hers him his how i if im in into is it its
  ive just keep keeps know like me my need nos of on or other our please really s she should so some something tell than
  that the their them then there these they this to unspecified us very want was we were what whats when where which
  while who why will with would you your
# Words that say little: "Kidney Diseases" is about kidneys, and so is "kidney symptoms".
slight: >-
  disease disorder syndrome infection problem condition injury illness issue phenomenon health test scan virus
  symptom sign cause caused treatment treat treated cure side effect dose dosage take taking taken use used information
  risk prevent prevention diagnosis diagnosed help best good normal mean much many often long time feel feeling
  eat contagious inherited last stop suddenly store miss missed difference between see
  cant not no without ok okay safe possible patient people doctor icd code acute mild severe left right
# Ways of saying that one cannot.
cannot: cannot cant couldnt wont unable
# A single letter after one of these is part of a name.
lettered: vitamin vit hepatitis hep type group
