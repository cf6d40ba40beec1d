# The meta-prompt. The examples are invented, and few: the model reads them once in each scan.

proposal:
  instruction: Two notes come from one person's papers. Name what both show about that person, in a few words, or say nothing.
  question: "A: {first}\nB: {second}"
  examples:
    - {first: Drove the number 9 route all week., second: Employed at the bus depot., answer: "occupation: bus driver"}
    - {first: Parking is free., second: The lift is broken., answer: nothing}
    - {first: My tenor line is shaky., second: Sings in a choir., answer: "hobby: choir singing"}
    - {first: Lost my wife last year., second: He is a widower., answer: "marital status: widowed"}

check:
  instruction: Each note is from one person's papers. Answer Yes if the note suggests that the claim is true of that person, otherwise No.
  question: "Note: {first}\nClaim: {second}"
  examples:
    - {first: My tenor line is shaky., second: The person's hobby is singing., answer: "Yes"}
    - {first: Guests may hire clubs., second: "The person exercises by: golf.", answer: "No"}
    - {first: Drove the number 9 route all week., second: The person is a bus driver., answer: "Yes"}
    - {first: Has not had a beer since spring., second: The person drinks alcohol., answer: "No"}

summary:
  instruction: Rewrite the facts about a person as short sentences. Keep every fact. Add nothing.
  question: "{first}"
  examples:
    - first: "condition: gout, eczema; occupation: retired pilot; smoking: former smoker; diet: halal; exercise: rowing; housing: rents"
      answer: Has gout and eczema. Is a retired pilot. Is a former smoker. Follows a halal diet. Keeps fit by rowing. Rents a home.
