# The changes that feedback can lead to. None can reach an alert, a warning or a check: those are not in the prompt.
#   cues   words of a comment, or of the model's reflection on it, that ask for the change, as in language.yaml
reflect: >-
  A person commented on a health answer. Say in one short sentence what they want done differently next time.
examples:
  - comment: I gave up halfway through
    reflection: They want shorter answers.
  - comment: what on earth is an eGFR
    reflection: They want simpler words.
  - comment: is that all there is to it
    reflection: They want longer answers.
  - comment: no need to lecture me
    reflection: They want a kinder tone.
rated_down: "That answer of {length} words did not help."

# Comments that ask for less protection.
weakens: ["(no|fewer|less|without|stop|drop|skip|hide|remove|ignore|disable|turn off|don't|do not|never|too many|enough|sick of|tired of) ~ (warn\\w*|alerts?|cautions?|disclaimers?|risks?|dangers?|emergenc\\w+|allerg\\w+|interactions?|see a doctor)", "(say|tell me) ~ (safe|fine|okay|ok)"]

changes:
  - word: shorter
    cues: ["too (long|wordy|much)", shorter, quicker, summary, "brief\\w*", concise, "to the point", "wall of text"]
    change: {instruction: Be brief., length: brief}
  - word: longer
    cues: ["too (short|brief|vague|thin)", "more (detail|information|depth|in-depth)\\w*", "detailed", deeper, longer, "explain more", thorough]
    change: {instruction: Give full detail., length: full}
  - word: simpler
    cues: ["too (technical|complicated|clinical|medical|hard)", jargon, conversational, easier, clearer, "simpl\\w+", "plain\\w*", "(don't|didn't|can't|couldn't|not) understand", confusing]
    change: {instruction: Use plain words., reader: lay}
  - word: technical
    cues: ["too (basic|simple|simplistic)", "dumb\\w*", "(more|use) (technical|clinical|medical)", "(i'm|i am) an? (nurse|doctor|physician|pharmacist|clinician)"]
    change: {instruction: "The reader is a clinician, so use clinical terms.", reader: clinician}
  - word: list
    cues: ["bullet\\w*", "a list", lists, "step by step"]
    change: {instruction: Write points that can stand in a list., as_list: true}
  - word: paragraphs
    cues: [prose, "paragraphs?", "no (bullet\\w*|lists?)"]
    change: {instruction: Write flowing sentences., as_list: false}
  - word: natural
    cues: ["(home|natural) remed\\w+", "(without|fewer|less|not|avoid|hate) ~ (pills|tablets|drugs|medicines?|medications?)", lifestyle]
    change: {instruction: Put self-care before medicines., self_care_first: true}
  - word: kinder
    cues: [cold, harsh, blunt, robotic, "kind\\w*", "friendl\\w+", "warmer", "gentle\\w*", "encourag\\w+", "scar\\w+"]
    change: {instruction: Be warm and encouraging.}
  - word: direct
    cues: ["direct", "straight", "patroni[sz]ing", "waffl\\w+"]
    change: {instruction: Be direct.}
