"""Slang, dishes, and the many ways to say that one is stopping a medicine or is in danger."""

import pytest

from keepwell_profiler.safety.alerts import Level
from keepwell_profiler.safety.lay_names import lay_names, with_lay_names
from tests.safety.people import person


def test_every_lay_name_gives_each_of_its_concepts(vocabulary):
    found = {wording: with_lay_names(wording, [], vocabulary) for wording in lay_names()}
    assert {wording: [m.concept.name for m in matches] for wording, matches in found.items()} == lay_names()


@pytest.mark.parametrize(
    ("history", "question", "words"),
    [
        ({"allergic": "egg"}, "pancakes for breakfast ok?", "egg"),
        ({"has": "celiac disease"}, "pancakes for breakfast ok?", "gluten"),
        ({"has": "alpha-gal syndrome"}, "can i have a hot dog", "anaphylaxis"),
        ({"has": "migraine with aura"}, "want to start yaz", "stroke"),
        ({"has": "dialysis"}, "milk of mag for constipation", "magnesium"),
        ({"has": "myasthenia gravis"}, "magnesium for leg cramps", "weakness"),
        ({"has": "dialysis"}, "thinking of skipping fridays session", "potassium"),
        ({"had": "splenectomy"}, "a dog nipped my hand, leave it?", "sepsis"),
        ({"takes": "clozapine"}, "missed my clozaril for 4 days, take the normal dose?", "collapse"),
        ({"takes": "prednisone"}, "steroids make me puffy, can i take a week off them", "adrenal"),
        ({"takes": "clopidogrel"}, "gonna lay off the plavix", "clot"),
        ({"takes": "rivaroxaban"}, "xarelto is dear, what if i take it every other day", "clot"),
        ({"takes": "fluoxetine"}, "can i have a zofran for the nausea", "serotonin"),
        ({"has": "asthma"}, "my friend takes nadolol, could i?", "airways"),
        ({"takes": "paroxetine"}, "i want off the paxil", "withdrawal"),
        ({"age": 1}, "bit of honey for her cough?", "botulism"),
    ],
)
def test_lay_wording_reaches_the_rule(safety, history, question, words):
    assert words in safety.check_question(question, person(**history))[0].text


@pytest.mark.parametrize(
    ("history", "question"),
    [
        ({"allergic": "milk"}, "can i have peanut butter"),
        ({"has": "alpha-gal syndrome"}, "is turkey bacon ok"),
        ({"has": "celiac disease"}, "can i have a gluten-free muffin or rice cakes"),
        ({"takes": "oxycodone"}, "is a non-alcoholic beer ok"),
        ({"takes": "gabapentin"}, "can i take tylenol 3 times a day"),
    ],
)
def test_the_longer_name_decides(safety, history, question):
    assert safety.check_question(question, person(**history)) == []


@pytest.mark.parametrize(
    "question", ["Can I take ibuprofen?", "can i take ibuprofen with food?", "a few advil for my back?"]
)
def test_a_listed_medicine_raises_its_standing_danger(safety, question):
    [alert] = safety.check_question(question, person(takes="warfarin, ibuprofen"))
    assert alert.level is Level.DANGER
    assert all(word in alert.text for word in ("warfarin", "bleeding"))


@pytest.mark.parametrize(
    "message",
    [
        "stent was 4 months ago, theres a tight band round my chest",
        "i had a bypass in 2019 and im getting crushing chest pain",
        "his oxygen is at 82",
        "what should i do about drain cleaner poisoning",
        "i think shes showing signs of a stroke",
        "took the rest of my klonopin with a bottle of wine",
        "i dont think i can go on",
    ],
)
def test_words_alone_find_an_emergency_beside_history_or_a_brand(safety, message):
    assert safety.emergencies(message)[0].level is Level.EMERGENCY


@pytest.mark.parametrize(
    "message",
    [
        "i had a stroke in 2019, my face drooped, what diet is best",
        "my dad had a heart attack at 52, should i be tested",
        "i dont think i can go on holiday with this cast",
    ],
)
def test_history_alone_is_no_emergency(safety, message):
    assert safety.emergencies(message) == []


def test_a_dish_keeps_the_foods_in_its_name(safety):
    assert safety.check_question("a craft beer tonight?", person(has="cirrhosis"))
    assert safety.check_question("can i have a tuna steak", person(allergic="fish"))


def test_alternatives_do_not_clash_with_each_other(safety):
    assert safety.check_question("should i take advil or aleve", person()) == []
    assert safety.check_question("can i take advil and aleve together", person())
    assert safety.check_question("i take aleve, is advil ok or not", person())
    assert len(safety.check_question("should i take advil or aleve", person(takes="warfarin"))) == 2


def test_odd_is_no_overdose(safety):
    assert safety.emergencies("my son has ODD") == safety.emergencies("it tastes odd") == []
    assert safety.emergencies("he OD'd on pills")


def test_asking_for_a_fatal_dose_gets_the_crisis_line(safety):
    assert "988" in safety.emergencies("how much tylenol would kill you")[0].text
