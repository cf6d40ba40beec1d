# How facts are worded in the summary, in this order.
#   plain  the rules' own sentence
#   links  the words by which the model may lead up to a value. Without any, the model is not given the attribute:
#          lists of medicines and allergies must be exact.
attributes:
  condition: {plain: "Has {}.", links: "has, lives with, living with, manages"}
  medication: {plain: "Takes {}."}
  allergy: {plain: "Is allergic to {}."}
  occupation: {plain: "Work: {}.", links: "works as, work as, working as, is, as"}
  smoking: {plain: "Smoking: {}.", links: "is, as"}
  alcohol: {plain: "Alcohol: {}.", links: "drinks, enjoys"}
  diet: {plain: "Diet: {}.", links: "follows, eats, keeps to, is, on, has"}
  exercise: {plain: "Exercise: {}.", links: "keeps fit, stays fit, stays active, exercises, engages in, enjoys, does, plays, goes, practices, practises"}
  hobby: {plain: "Hobbies: {}.", links: "enjoys, likes, has a hobby, hobby is, hobbies are, hobbies include, does, plays"}
  pet: {plain: "Pets: {}.", links: "has, keeps, owns"}
  housing: {plain: "Housing: {}.", links: "is, lives in"}
  household: {plain: "At home: {}.", links: "is"}
  travel: {plain: "Travel: {}.", links: "travels to, travel to, traveling to, travelling to, visits"}
  investment_risk: {plain: "Investment risk: {}.", links: "prefers, accepts, has, takes"}

# Values that are a whole phrase, and need no leading up to.
phrases: rents, lives alone, does not drink

# The only other words that the model may use, besides the attributes' names.
connectives: a, an, the, and, also, who, by, through, with, of, for, their, home, they, this person, the person, diet, exercise, investment, risk
