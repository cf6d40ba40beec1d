import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_profiler.sorting.identity import Footing
from keepwell_profiler.sorting.names import read_name, read_names
from keepwell_profiler.sorting.portions import sort
from keepwell_profiler.sorting.subjects import find_clues
from tests.sorting.shelf import document, mail


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("QUILLFEATHER, MARIT J   TSH 2.1", "Marit Quillfeather"),
        ("Mrs. Siobhán O'Dwyer", "Siobhán O'Dwyer"),
        ("O'DWYER, Siobhan (Mrs)", "Siobhan O'Dwyer"),
        ("MCALLISTER Fiona", "Fiona McAllister"),
        ("KOWALCZYK/DOROTA MS", "Dorota Kowalczyk"),
        ("Pieter van der Merwe DOB: 1/2/1960", "Pieter van der Merwe"),
        ("Harold T. Binns, Jr.", "Harold Binns Jr"),
        ("Binns Jr., Harold", "Harold Binns Jr"),
        ('Margaret "Peggy" Lowe', "Margaret Lowe"),
        ("MaritQuillfeather", "Marit Quillfeather"),
        ("jamal whitaker", "Jamal Whitaker"),
        ("Ana Ruiz-Peña Age: 44", "Ana Ruiz-Peña"),
        ("Carol Ward Date of birth 3 May 1950", "Carol Ward"),
        ("Wei Zhang, 54 F", "Wei Zhang"),
        ("Dolores Banks, RN", "Dolores Banks"),
        ("Christopher Guest", "Christopher Guest"),
        ("De La Cruz, Maria Elena", "Maria De La Cruz"),
        ("Garcia Moreno, Elizabeth A.", "Elizabeth Garcia Moreno"),
        ("Smith, J.", "J Smith"),
    ],
)
def test_a_name_is_read_in_any_usual_form(written, label):
    assert read_name(written).label == label


@pytest.mark.parametrize(
    "written",
    ["Ann and Tom Leeson", "Ann Leeson & Tom Leeson", "Ann Leeson, Tom Leeson", "LEESON/ANN MRS; LEESON/TOM MR"],
)
def test_a_couple_is_two_names(written):
    assert [name.label for name in read_names(written)] == ["Ann Leeson", "Tom Leeson"]


ABOUT_ANN = [
    "Dr Hugh Tarrant\nElm Surgery\n4 Elm Road\n\nDear Dr Tarrant,\n\nRe: Mrs Ann Leeson, DOB 14/03/1961\nShe is well.",
    "Dear Hugh\nRE: Ann LEESON\n9 Wattle St, Orange NSW 2800\nDOB: 14/03/1961\nThanks for referring Ann.",
    "LEESON, Ann (Mrs)   Born 14-Mar-1961   NHS No. 999 000 1111\nUsual GP: Dr Hugh Tarrant",
    "Ordering provider: Hugh Tarrant\nPatient Name: Ann Leeson Sex: F\nEmergency contact: Tom Leeson",
    "Surname: Leeson\nForename: Ann\nNext of kin\nSurname: Barker\nForename: Joan",
    "Last name | First name | Date of birth\nLeeson | Ann | 14/03/1961",
    "Patient | DOB | Physician\nAnn Leeson | 03/14/1961 | Hugh Tarrant",
    "Patient name | Ann Leeson | Provider | Hugh Tarrant\nAllergies | none | Room | 4",
    "Name: Ann Leeson\nDOB: 03/14/1961\n\nEmergency Contact\nName: Tom Leeson\nDOB: 01/02/1958",
    "Oak Family Practice\nName: Ann Leeson\nAllergies: latex",
    "I, Ann Leeson, appoint my husband Tom Leeson as my health care agent.",
    "PATIENT NAME\nAnn Leeson\nATTENDING\nHugh Tarrant, MD",
    "Patient Ann Leeson MRN 4410092\nSpouse: Tom Leeson, DOB 01/02/1958",
    "**Patient:** Ann Leeson\n**Doctor:** Hugh Tarrant",
    "Ann Leeson is a pleasant 64-year-old woman. Her son Mark Leeson is a 30-year-old with asthma.",
    "I had the pleasure of seeing Ms. Ann Leeson today.\nSincerely,\nHugh Tarrant, MD",
    "Subscriber: Tom Leeson\nPatient: Ann Leeson\nClaim 7781",
    "Member: Tom Leeson\nPatient: Ann Leeson\nExplanation of benefits",
    'This lease is between Victor Crane ("Landlord") and Ann Leeson ("Tenant").',
    "(1) The Landlord: Victor Crane\n(2) The Tenant: Miss Ann Leeson\nGuarantor: Joan Barker",
    "Account holder: Ann Leeson\nPrimary beneficiary: Tom Leeson\nYour adviser: Victor Crane",
    "Employee name: Ann Leeson\nManager name: Victor Crane",
    "Fernhill Bank\n\nMrs Ann Leeson\n9 Mill Lane\nDerby DE1 1AA\n\nDear Mrs Leeson,\nYour bond matures.\n\n"
    "Yours sincerely,\nVictor Crane\nBranch Manager",
    "Prairie Credit Union\nStatement\nANN M LEESON\n120 Birch Ave\nRegina SK S4P 3Y2\nOpening balance 10.00",
    "To the parent or guardian of: Ann Leeson\nHer vaccine is due.",
    "Ann Leeson\nDate of birth: 14 March 1961\nPPSN 1234567T",
    "Patient's name: Ann Leeson\nParent's name: Joan Barker\nPatient's doctor: Hugh Tarrant",
    "Name of patient ..... Ann Leeson\nSigned ..... Hugh Tarrant",
    "Rx 004512  Dr. Hugh Tarrant\nFor: LEESON, ANN\nWARFARIN 5 MG TABLET",
]


@pytest.mark.parametrize("text", ABOUT_ANN)
def test_the_subject_is_told_from_everyone_else(text):
    clues = find_clues(document(text))
    assert [subject.names[0].label for subject in clues.subjects] == ["Ann Leeson"]
    assert clues.footing is Footing.FIRM
    assert clues.subjects[0].birth in (None, datetime.date(1961, 3, 14))


@pytest.mark.parametrize(
    "text",
    [
        "I saw Karen Mills at the shops today. My knee hurt.",
        "Name: Vitamin D\nDose: 1000 IU",
        "Name | Dose\nAllegra | 180 mg\nFish Oil | 1 g",
        "Patient: alert and oriented\nPlan: rest",
        "Patient Information Leaflet\nPatient name: ________  DOB: ________",
        "Re: Annual Review\nYour review is due.",
        "Client: Acme Holdings Ltd\nInvoice 44",
        "Dr Hugh Tarrant\n4 Elm Road\nDerby DE1 1AA\n\nDear Dr Tarrant,\nMy asthma is worse.\nYours sincerely,\n"
        "Ann Leeson",
        "Ann Leeson\n9 Mill Lane\n\nMr Victor Crane\n2 High Street\n\nDear Mr Crane,\nMy boiler leaks.\nYours,\n"
        "Ann Leeson",
        "Family history\nMother: Joan Barker, born 2 May 1935, diabetes",
        "Passenger: Greta Olsen\nFlight 22",
        "Patient Portal Message\nPatient Education Materials",
        "Member: Gold Tier\nName: Everyday Saver",
    ],
)
def test_nobody_is_added_on_these_grounds(text):
    assert find_clues(document(text)).footing is not Footing.FIRM


def test_particulars_above_the_name_are_found():
    (subject,) = find_clues(
        document("MRN: 5512309\nDOB: 3/14/1961\nSex: F\n\nAnn Leeson is a 64 year old with gout.")
    ).subjects
    assert (subject.birth_year, subject.sex, subject.numbers) == (1961, "female", ("5512309",))


def test_a_relatives_birth_date_is_not_the_subjects():
    (subject,) = find_clues(document("Patient: Ann Leeson\nSpouse: Tom Leeson, DOB 01/02/1958")).subjects
    assert subject.birth is None


def test_marks_are_keyed_and_hold_nothing_raw():
    raw = document(ABOUT_ANN[0])
    (first,), (second,) = sort(raw, b"one").portions, sort(raw, b"two").portions
    assert {mark.digest for mark in first.marks} & {mark.digest for mark in second.marks} == {b""}
    assert b"leeson" not in (repr(first.marks).encode() + first.fingerprint).lower()


FRAGMENTS = [
    *"\n\n:|,>&/(",
    " ",
    "Patient",
    "Name",
    "DOB",
    "Ann",
    "Tom Leeson",
    "Mr",
    "and",
    "3/4/1950",
    "5 mg",
    "Dear",
]
FRAGMENTS += [
    "From: a@b.example",
    "To:",
    "On Monday 1, X wrote:",
    "Love",
    "Jr",
    "née",
    "\ud800",
    "your",
    "my",
    "Tenant",
]


@given(st.lists(st.lists(st.sampled_from(FRAGMENTS), max_size=40).map(" ".join), max_size=3), st.booleans())
def test_any_text_is_sorted_into_portions_with_distinct_parts(pages, as_mail):
    raw = mail("Ann Leeson <a@b.example>", "t@b.example", "\n".join(pages)) if as_mail else document(*pages)
    parts = [portion.document.part for portion in sort(raw, b"key").portions]
    assert parts
    assert len(set(parts)) == len(parts)
