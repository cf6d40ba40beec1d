"""Generated identifiers of several countries, planted in clinical text."""

import re

import pytest
from faker import Faker
from hypothesis import given
from hypothesis import strategies as st

ENGLISH = ["en_US", "en_GB", "en_IE", "en_CA", "en_AU"]
FAKERS = {locale: Faker(locale) for locale in [*ENGLISH, "en_IN", "de_DE", "es_MX", "pl_PL", "fi_FI", "tr_TR"]}
MEDICINE = "Has Crohn's disease. Takes warfarin 5 mg daily. HbA1c 7.4, BP 132/84."
NAME_FORMS = ["{given} {surname}", "{upper}, {given}", "{given} {upper}", "{initial}. {surname}"]
DATE_FORMS = ["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%Y-%m-%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%y"]
seeds = st.integers(0, 2**32)


def faker(locale, seed):
    FAKERS[locale].seed_instance(seed)
    return FAKERS[locale]


def assert_only_the_frame_is_left(result, frame):
    """Nothing survives but the wording round the planted values."""
    assert MEDICINE in result
    left = re.findall(r"\w+", re.sub(r"\[[^\]]*\]", " ", result))
    assert left == re.findall(r"\w+", re.sub(r"{\w+}", " ", frame))


@given(st.sampled_from(sorted(FAKERS)), seeds, st.sampled_from(NAME_FORMS))
def test_names(clean, locale, seed, form):
    fake = faker(locale, seed)
    given_name, surname = fake.first_name(), fake.last_name()
    name = form.format(given=given_name, surname=surname, upper=surname.upper(), initial=given_name[0])
    frame = f"Patient name: {{name}}\n{MEDICINE} Today {{surname}} reports no pain. Seen by Dr {{doctor}}."
    assert_only_the_frame_is_left(clean(frame.format(name=name, surname=surname, doctor=fake.last_name())), frame)


@pytest.mark.parametrize("locale", ENGLISH)
@given(seed=seeds, date_form=st.sampled_from(DATE_FORMS))
def test_numbers_and_dates(clean, locale, seed, date_form):
    fake = faker(locale, seed)
    frame = (
        f"Seen {{date}}. Tel {{phone}}, {{email}}. ID {{number}}. {MEDICINE} Paid by {{card}} or {{iban}} from {{ip}}."
    )
    text = frame.format(
        date=fake.date_object().replace(year=2021, day=17).strftime(date_form),
        phone=fake.phone_number(),
        email=fake.email(),
        number=fake.ssn(),
        card=fake.credit_card_number(),
        iban=fake.iban(),
        ip=fake.ipv4(),
    )
    assert_only_the_frame_is_left(clean(text), frame)


@pytest.mark.parametrize("locale", ENGLISH)
@given(seed=seeds, separator=st.sampled_from(["\n", ", "]))
def test_addresses(clean, locale, seed, separator):
    frame = f"Address: {{address}}\n\n{MEDICINE}"
    assert_only_the_frame_is_left(
        clean(frame.format(address=faker(locale, seed).address().replace("\n", separator))), frame
    )
