import datetime
from dataclasses import replace

import pytest

from keepwell_profiler.library.articles import Strategy
from keepwell_profiler.library.recommending import Recommender
from keepwell_profiler.profile.facts import Fact, Profile, Support
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.claims import Claim, Domain, Status
from keepwell_storage.records import Observation, Sex, Source

TODAY = datetime.date(2026, 12, 31)


def fact(value, attribute="condition", status=Status.CURRENT, **more):
    return Fact(Domain.HEALTH, attribute, value, status, Support.CONFIRMED, **more)


def ended(value, date):
    evidence = Observation(Claim("condition", value, Status.PAST, date=date), "", 1, Source(1, "letter", 1, TODAY))
    return fact(value, status=Status.PAST, evidence=(evidence,), last_seen=TODAY)


@pytest.fixture
def person(vault):
    return vault.people.add("Orla", 1961, Sex.FEMALE)


@pytest.fixture
def recommender(library, vault, models_folder):
    return Recommender(library, vault.settings, load_vocabulary(models_folder))


@pytest.fixture
def reading(recommender, person):
    def reading(*facts, summary="", born=1961, **options):
        profile = Profile(replace(person, birth_year=born), TODAY, facts, summary=summary)
        return {each.article.title: each.reason for each in recommender.recommend(profile, **options)}

    return reading


def test_reading_fits_the_facts_and_says_why(reading):
    assert reading(fact("hypertension")) == dict.fromkeys(
        ["High Blood Pressure", "DASH Eating Plan", "Sodium"], "Your profile lists hypertension."
    )


@pytest.mark.parametrize(
    "ignored",
    [
        fact("gout", status=Status.ABSENT),
        fact("gout", status=Status.FAMILY),
        fact("gout", status=Status.POSSIBLE),
        fact("gout", hidden=True),
        ended("pneumonia", datetime.date(2009, 1, 1)),
        ended("pneumonia", None),
        fact("pneumonia", last_seen=datetime.date(2019, 1, 1)),
        fact("metformin", "medication", Status.PAST),
    ],
)
def test_some_facts_lead_to_no_reading(reading, ignored):
    assert reading(ignored) == {}


def test_a_recent_illness_still_counts(reading):
    assert list(reading(ended("pneumonia", datetime.date(2026, 10, 1)))) == ["Pneumonia"]


def test_an_allergy_never_brings_the_medicines_leaflet(reading):
    assert list(reading(fact("metformin", "allergy"))) == ["Drug Reactions"]
    assert next(iter(reading(fact("metformin", "medication")))).endswith("patient leaflet")


def test_general_advice_that_could_harm_is_left_out(reading):
    assert "DASH Eating Plan" not in reading(fact("hypertension"), fact("chronic kidney disease", hidden=True))


def test_articles_for_children_go_to_children(reading):
    assert "Asthma in Children" not in reading(fact("asthma"))
    assert "Asthma in Children" in reading(fact("asthma"), born=2018)


def test_one_condition_does_not_crowd_out_the_rest(reading):
    found = list(reading(fact("type 2 diabetes"), fact("gout"), fact("asthma")))
    assert set(found[:3]) == {"Diabetes Type 2", "Gout", "Asthma"}
    assert sum(title.startswith("Diabet") for title in found) == 3
    assert "Diabetes Type 1" not in found


def test_the_summary_steers(reading):
    facts = fact("gout"), fact("asthma")
    assert next(iter(reading(*facts, summary="Her painful toe joint troubles her most."))) == "Gout"
    assert next(iter(reading(*facts, summary="Her wheezing troubles her most."))) == "Asthma"
    assert "Vegetarian Diet" in reading(summary="She is interested in a vegetarian diet.")
    assert "Gout" not in reading(*facts, summary="She does not want to read about gout.")


def test_ratings_steer_and_can_be_taken_back(reading, recommender, library, person):
    articles = {article.title: article for article in library.articles()}
    recommender.rate(person.id, articles["Diabetes Type 2"], True)
    assert reading()["Diabetic Diet"] == "You liked “Diabetes Type 2”."
    assert "Diabetes Type 2" not in reading(fact("type 2 diabetes"))
    recommender.rate(person.id, articles["Diabetes Type 2"], None)
    for liked, first in ((True, "High Blood Pressure"), (False, "Gout")):
        recommender.rate(person.id, articles["How to Prevent High Blood Pressure"], liked)
        assert next(iter(reading(fact("hypertension"), fact("gout")))) == first
    recommender.rate(person.id, articles["How to Prevent High Blood Pressure"], None)
    assert recommender.ratings(person.id) == {}


def test_a_prompting_strategy_reorders_but_adds_nothing(reading):
    assert reading(fact("gout"), strategy=Strategy.BOTH) == reading(fact("gout"))
