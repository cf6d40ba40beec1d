"""Profiles for the safety tests, from a short description."""

import datetime
import re

from keepwell_profiler.profile.facts import Fact, Profile, Reading, Support
from keepwell_storage.claims import Domain, Measurement, Status
from keepwell_storage.records import Person, Sex

TODAY = datetime.date(2026, 12, 31)


def fact(attribute, value, status=Status.CURRENT, support=Support.CONFIRMED, **fields):
    return Fact(Domain.HEALTH, attribute, value, status, support, **fields)


def person(*facts, age=50, sex=Sex.FEMALE, takes="", has="", had="", allergic="", labs=""):
    lists = [("medication", takes), ("condition", has), ("allergy", allergic)]
    described = [fact(attribute, value) for attribute, values in lists for value in values.split(", ") if value]
    described += [fact("condition", value, Status.PAST) for value in had.split(", ") if value]
    for name, value in re.findall(r"(\w[^,=]*)=([\d.]+)", labs):
        reading = Reading(TODAY, Measurement(float(value)), None)
        described.append(fact("lab", name, detail=value, readings=(reading,)))
    return Profile(Person(1, "me", TODAY.year - age, sex), TODAY, (*described, *facts))
