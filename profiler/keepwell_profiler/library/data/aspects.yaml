# What a section is about, and what a question asks for. A section takes the first aspect that its heading fits.
#   cues:   patterns for whole words, in a heading or a question
#   asked:  further patterns, for questions only
#   said:   patterns that show the aspect in a passage whose heading does not
#   near:   aspects that answer the same question less well
#   label:  LOINC codes of drug label sections
#   medquad: MedQuAD's question types
missed dose:
  cues: ['miss(ed|ing)? (a |my |one |the )?(\w+ )?(dose|pill|tablet)s?', 'forg[eo]t(ten)? (to take|my|a dose)', 'skip(ped)? (a|my) dose']
  said: ['miss(ed)? a dose', 'missed dose']
  near: [dosage]
overdose:
  cues: ['overdos\w+', '(take|took|taken|taking) too (much|many)']
  said: ['overdos\w+', 'take too much']
  label: [34088-5]
stopping:
  cues: ['discontinu\w+', 'taper\w*', 'withdrawal']
  asked: ['stop(ping)? (taking|using)', '(wean|weaning|come|coming|get|getting) off']
  said: ['discontinu\w+', 'stop(ping)? (taking|using)', 'withdrawal', 'taper\w*']
  near: [warnings, dosage]
pregnancy:
  cues: ['pregnan\w+', 'lactation', 'breast-? ?feed\w*', 'nursing mothers']
  said: ['pregnan\w+', 'breast-? ?feed\w*']
  label: [42228-7, 77290-5, 34080-2, 34079-4, 34077-8, 53414-9, 77291-3]
side effects:
  cues: ['side[- ]?e?a?ffects?', 'adverse (reaction|effect|event)s?']
  asked: ['(can|does|do|will|could) (?!i |you )(\w+ ){1,3}(cause|make (me|you)|give (me|you))']
  said: ['side effects?', 'adverse reactions?']
  near: [warnings]
  label: [34084-4, 90374-0, 90375-7]
interactions:
  cues: ['interact\w*', 'avoid while (taking|using)']
  asked: ['together', 'at the same time', '(take|taking|taken|use|mix|combine|drink) (\w+ ){0,3}(with(?! food| meals| water)|while on|while taking)']
  said: ['interact\w*', 'concomitant\w*', 'co-?administ\w+']
  near: [warnings]
  label: [34073-7, 50568-5]
storage:
  cues: ['stor(e|ed|age|ing)', 'refrigerat\w+', 'expir\w+', 'dispos(e|al)']
  asked: ['fridge', 'shelf life']
  said: ['store', 'room temperature']
  label: [44425-7, 34069-5]
ingredients:
  cues: ['ingredients?']
  asked: ['made (of|from)', 'contains?', 'look like', 'colou?r is']
  said: ['ingredients?']
  label: [34089-3, 51727-6, 55106-9, 43678-2]
warnings:
  cues: ['warnings?(?! signs)', 'precautions?', 'contraindicat\w+', 'should not (take|use|receive)', 'do not (take|use)', 'most important information', 'before (taking|using|you take)']
  asked: ['safe', 'dangerous', 'who can.?t take']
  near: [side effects]
  label: [34066-1, 43685-7, 34071-1, 42232-9, 34070-3, 34072-9, 50570-1, 50569-3, 50566-9, 50567-7, 50565-1]
dosage:
  cues: ['dos(e|es|age|ages|ing)', 'directions', 'how (should|do|to|can) (i |you )?(take|use|inject|apply)']
  asked: ['how (much|many|often|long) (\w+ ){0,5}(take|taken|use|give)', '(when|what time|time of day) (\w+ ){0,5}take', '(with|without) (food|meals)', 'empty stomach', 'crush\w*']
  said: ['dos(e|age)', 'once (daily|a day)']
  label: [34068-7, 59845-8]
action:
  cues: ['mechanism', 'how (does|do) (\w+ ){1,4}work', 'pharmaco(kinetic|dynamic)s']
  asked: ['half[- ]life', '(to|start|starts) work(ing)?', 'take effect', 'kick in', 'in (my|your|the) (system|body)']
  said: ['half-life', 'works by']
  near: [uses]
  label: [43679-0, 43681-6, 43682-4, 34090-1]
uses:
  cues: ['indications?', 'used? (for|to treat)', 'prescribed', 'uses']
  asked: ['what (is|are) (\w+ ){1,3}for', 'what (does|do) (\w+ ){1,3}(do|treat)', 'good for']
  said: ['used (to|for)', 'indicated']
  near: [overview]
  label: [34067-9, 55105-1]
when to seek help:
  cues: ['when (\w+ ){0,4}(see|call|contact|seek|get|go to) (\w+ ){0,3}(doctor|provider|help|care|hospital|nurse)']
  asked: ['(should|do) i (\w+ ){0,2}(worry|worried|concerned|see a)']
  said: ['(call|see|contact) (your|a) (\w+ ){0,2}(doctor|provider)', 'medical (help|care|attention)']
  near: [symptoms]
diet:
  cues: ['diets?', 'eat(ing)?', 'foods?', 'nutrition']
  said: ['diet', 'foods?', 'eat(ing)?']
  near: [treatment, prevention]
spread:
  cues: ['spreads?', 'contagious', 'transmi\w+']
  asked: ['catch', 'infectious', 'pass (it )?(on|to)']
  said: ['spreads?', 'contagious', 'transmitted']
  near: [causes]
inheritance:
  cues: ['inherit\w*', 'hereditary']
  asked: ['genetic', 'runs? in (the |my )?famil\w+']
  said: ['inherit\w*', 'runs? in families']
  near: [causes]
  medquad: [inheritance]
prevention:
  cues: ['prevent\w*']
  asked: ['avoid getting', '(lower|reduce) (my|the) (risk|chance)', 'protect']
  said: ['prevent\w*', 'lower your risk']
  medquad: [prevention]
complications:
  cues: ['complications?', 'problems (\w+ ){1,6}cause', 'long[- ]term effects']
  asked: ['untreated', 'lead to']
  said: ['complications?', 'can lead to', 'untreated']
  near: [outlook]
  medquad: [complications]
symptoms:
  cues: ['symptoms?', 'signs?']
  asked: ['feels? like', 'how (do|would|can) (i|you) (know|tell)']
  said: ['symptoms?', 'signs']
  medquad: [symptoms]
diagnosis:
  cues: ['diagnos(e|is|ing)', 'diagnosed(?! with)', 'tests? for', 'tested', 'screening']
  said: ['diagnos\w+', 'tests?']
  medquad: [exams and tests, stages]
treatment:
  cues: ['treat\w*', 'cur(e|es|ed|able)', 'manag\w+', 'therap(y|ies)', 'remed(y|ies)', 'self-care']
  asked: ['get rid', 'reliev\w+', 'relief', 'what (can|should|do) (i|we|you) (do|take|use)', 'helps?', 'how (\w+ ){1,3}(lower|stop|reduce|ease|fix|heal|improve)', 'medic(ine|ation)s? for']
  said: ['treat\w*', 'cure', 'reliev\w+']
  medquad: [treatment]
risk:
  cues: ['at risk', 'risk factors?', 'more likely to', 'who gets']
  said: ['risk', 'more likely']
  near: [causes]
  medquad: [susceptibility]
causes:
  cues: ['caus(e|es|ed|ing)', 'triggers?']
  asked: ['why', 'how (do|did|does) (\w+ ){1,2}get', 'reasons?']
  said: ['caus(e|es|ed)', 'happens when']
  near: [risk]
  medquad: [causes, genetic changes]
outlook:
  cues: ['outlook', 'prognosis', 'life expectancy', 'recover\w*']
  asked: ['how long (\w+ ){1,5}(last|live)', 'how many (days|weeks)', 'go away', 'fatal', 'surviv\w+', 'serious']
  said: ['prognosis', 'lasts?', 'go(es)? away', 'get better']
  near: [complications, treatment]
  medquad: [outlook]
frequency:
  cues: ['how (common|rare)', 'how many people']
  medquad: [frequency]
research:
  cues: ['research', 'clinical (trials|studies)']
  label: [34092-7, 43680-8]
  medquad: [research]
overview:
  cues: ['^what(.?s| is| are)', 'overview', 'summary', 'introduction']
  asked: ['tell me about', 'explain', 'mean', 'information (on|about)']
  near: [uses]
  medquad: [information]
