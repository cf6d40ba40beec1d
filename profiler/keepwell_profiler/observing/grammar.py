"""The classes of words in data/words.yaml."""

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.observing.cues import DATA
from keepwell_profiler.observing.phrases import word_set

_CLASSES = {name: word_set(listed) for name, listed in load_data(DATA / "words.yaml", dict[str, str]).items()}
ADVERBIALS = _CLASSES["adverbials"]
AFTER_HEADING = _CLASSES["after_heading"]
ANAPHORS = _CLASSES["anaphors"]
ANCHORS = _CLASSES["anchors"]
AT_TIMES = _CLASSES["at_times"]
AUXILIARIES = _CLASSES["auxiliaries"]
BEFORE_HEADING = _CLASSES["before_heading"]
COMPANY = _CLASSES["company"]
DEGREES = _CLASSES["degrees"]
EARLIER = _CLASSES["earlier"]
FILLERS = _CLASSES["fillers"]
FORMERLY = _CLASSES["formerly"]
IN_PASSING = _CLASSES["in_passing"]
JOINERS = _CLASSES["joiners"]
KIN_MODIFIERS = _CLASSES["kin_modifiers"]
MEASURING = _CLASSES["measuring"]
NAMING = _CLASSES["naming"]
NOT_DIAGNOSES = _CLASSES["not_diagnoses"]
NOT_RESULTS = _CLASSES["not_results"]
NOT_TAKEN = _CLASSES["not_taken"]
OCCASIONS = _CLASSES["occasions"]
ONGOING = _CLASSES["ongoing"]
PHRASE_ENDS = _CLASSES["phrase_ends"]
PLURALS = _CLASSES["plurals"]
POSSESSIVES = _CLASSES["possessives"]
PREPARATIONS = _CLASSES["preparations"]
PREPOSITIONS = _CLASSES["prepositions"]
PRONOUNS = _CLASSES["pronouns"]
SERVICES = _CLASSES["services"]
TOLERATED = _CLASSES["tolerated"]
VERBS = _CLASSES["verbs"]
VACCINATING = _CLASSES["vaccinating"]
