from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.reading.document import Subject
from keepwell_profiler.sorting.people import add_person, find_person, rename_person
from keepwell_profiler.sorting.settling import settle
from keepwell_storage.records import Basis, State
from keepwell_storage.vault import Vault
from tests.sorting.shelf import ROOT, Shelf, document, mail

ANN = "Patient: Ann Leeson\nDOB: 03/14/1961\nSex: F\nMRN: 4410092\nTakes warfarin 5 mg."
TOM = "Patient: Thomas Leeson\nDOB: 11/22/1958\nSex: M\nTakes metformin 500 mg."
NOTE = "Allergy: latex. Blood pressure 130/80."
ANN_MAIL, TOM_MAIL, FRIEND = (
    "Ann Leeson <al@post.example>",
    "Tom Leeson <t@post.example>",
    "Joan Barker <j@post.example>",
)


@pytest.fixture
def shelf(vault):
    return Shelf(vault)


def in_every_order(files):
    for order in permutations(files):
        vault = Vault.in_memory()
        yield Shelf(vault).scan({name: files[name] for name in order})
        vault.close()


@pytest.mark.parametrize(
    "other",
    [
        "Patient: LEESON, ANN M\nTSH 2.1",
        "Patient: Annie Leeson\nTSH 2.1",
        "Patient: A. Leeson\nTSH 2.1",
        "Patient: Ann Leeson-Gray\nDOB: 14/03/1961",
        "MRN: 4410092\nTSH 2.1",
        "Dear Mrs Leeson,\nYour results are normal.\nYours sincerely,\nDr Hugh Tarrant",
        document("Patient:ANNLEESON\nDOB:03/14/1961", ocr=True),
        document("Patient: Ann Leeson\nDOB: 03/14/1967", ocr=True),
        document("Patient: Ann Leesan\nDOB: 03/14/1961", ocr=True),
        document("Patient: Ann Lees0n\nDOB: 03/14/1961", ocr=True),
        NOTE,
    ],
)
def test_forms_of_one_name_are_one_person(other):
    for shelf in in_every_order({"a": ANN, "b": other}):
        assert len(shelf.people()) == 1
        assert shelf.owners("a") == shelf.owners("b") == shelf.people()
        assert find_person("Ann Leeson", shelf.vault).birth_year == 1961


def test_a_misread_letter_makes_no_second_person():
    for shelf in in_every_order({"a": ANN, "b": document("Patient: Ann Leesom\nGout.", ocr=True)}):
        assert shelf.people() == ["Ann Leeson"]


def test_a_changed_surname_is_one_person_under_the_latest_name():
    files = {
        "old": "Date: 5 May 1985\nPatient: Ann Barker\nDOB: 14 March 1961",
        "new": "Date: 5 May 2025\nPatient: Ann Leeson\nDOB: 14 March 1961",
        "lease": "Date: 1 May 1984\nTenant: Ann Barker\nRent is due monthly.",
    }
    for shelf in in_every_order(files):
        assert len(shelf.people()) == 1
        assert find_person("Ann Barker", shelf.vault) == find_person("Ann Leeson", shelf.vault)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Harold Binns\nDOB: 02/13/1950", "Harold Binns\nDOB: 02/13/1980"),
        ("Harold Binns Sr.", "Harold Binns Jr."),
        ("Harold A. Binns", "Harold T. Binns"),
        ("Paul Binns", "Paula Binns"),
        ("Kara Binns\nDOB: 02/13/2010\nMRN: 771002", "Karl Binns\nDOB: 02/13/2010\nMRN: 771002"),
    ],
)
def test_namesakes_and_twins_stay_apart(first, second):
    for shelf in in_every_order({"a": f"Patient: {first}\nGout.", "b": f"Patient: {second}\nAsthma."}):
        assert len(shelf.people()) == 2
        assert shelf.documents("a")[0].owners.keys() != shelf.documents("b")[0].owners.keys()


def test_a_name_that_fits_two_namesakes_waits_whatever_the_order():
    files = {
        "father": "Patient: Harold Binns\nDOB: 02/13/1950\nMRN: 555123",
        "son": "Patient: Harold Binns\nDOB: 07/19/1980",
        "bare": "Patient: Harold Binns\nTakes warfarin.",
        "numbered": "Patient: Harold Binns\nMRN: 555123\nHas gout.",
    }
    for shelf in in_every_order(files):
        assert sorted(person.birth_year for person in shelf.vault.people.all()) == [1950, 1980]
        assert shelf.states("bare") == [State.REVIEW]
        assert shelf.documents("numbered")[0].owners.keys() == shelf.documents("father")[0].owners.keys()


def test_an_unnamed_note_goes_to_me_then_to_the_only_person_then_to_review(shelf):
    assert shelf.scan({"note": NOTE}).people() == ["me"]
    assert shelf.scan({"ann": ANN}).people() == shelf.owners("note") == ["Ann Leeson"]
    assert shelf.scan({"tom": TOM}).states("note") == [State.REVIEW]


def test_the_users_own_assignment_is_never_touched(shelf):
    shelf.scan({"note": NOTE, "ann": ANN})
    shelf.vault.documents.assign(shelf.documents("note")[0].id, [find_person("Ann", shelf.vault).id], Basis.USER)
    assert shelf.scan({"tom": TOM}).owners("note") == ["Ann Leeson"]


@pytest.mark.parametrize(
    "text",
    [
        "This 30-year-old man has gout.",
        "DOB: 01/30/1999\nHas gout.",
        "Patient: Mr Okafor\nHas gout.",
        "Dad's pills\nDonepezil 10 mg",
    ],
)
def test_the_only_person_is_not_given_what_cannot_be_theirs(shelf, text):
    assert shelf.scan({"ann": ANN, "other": text}).states("other") == [State.REVIEW]


def test_each_permitted_folder_has_its_own_only_person(vault):
    shelf = Shelf(vault)
    for name in ("one", "two"):
        vault.files.permit(ROOT / name)
    shelf.scan({"one/a": ANN, "one/note": NOTE, "two/t": TOM})
    assert shelf.owners("one/note") == ["Ann Leeson"]


def test_a_file_name_is_a_hint_that_never_outranks_the_text(shelf):
    shelf.scan({"Tom/a": ANN, "t": TOM, "Tom's readings.csv": NOTE, "Ann and Tom/list": "Takes aspirin 81 mg."})
    assert shelf.owners("Tom/a") == ["Ann Leeson"]
    assert shelf.owners("Tom's readings.csv") == ["Thomas Leeson"]
    assert shelf.states("Ann and Tom/list") == [State.REVIEW]


def test_a_diary_that_mentions_one_of_a_couple_is_the_others(shelf):
    diary = "I walked to the lake. My knee held up. Tom made soup, and I slept well."
    assert shelf.scan({"a": ANN, "t": TOM, "diary": diary}).owners("diary") == ["Ann Leeson"]


def test_a_joint_lease_counts_for_both_and_adds_nobody(shelf):
    lease = "Landlord: Victor Crane\nTenants: Ann Leeson, Tom Leeson and Joan Barker\nRent is $900."
    shelf.scan({"lease": lease, "a": ANN, "t": TOM})
    assert shelf.owners("lease") == shelf.people() == ["Ann Leeson", "Thomas Leeson"]


@pytest.mark.parametrize(
    "joint",
    [
        document("Patient: Ann Leeson\nDigoxin 125 mcg", "Continued.\nSenna", "Patient: Tom Leeson\nGliclazide 80 mg"),
        "Mill Pharmacy\nPatient: Ann Leeson\nDigoxin 125 mcg\nSenna\nPatient: Tom Leeson\nGliclazide 80 mg",
        "Patient | Drug\nAnn Leeson | Digoxin 125 mcg\nTom Leeson | Gliclazide 80 mg\nAnn Leeson | Senna",
        "Patients: Ann and Tom Leeson\n\nAnn\nDigoxin 125 mcg\nSenna\n\nTom\nGliclazide 80 mg",
        "Our pills\n\nANN\nDigoxin 125 mcg\nSenna\n\nTOM\nGliclazide 80 mg",
        "Ann's medicines:\nDigoxin 125 mcg\nSenna\nTom's medicines:\nGliclazide 80 mg",
        "Ann: Digoxin 125 mcg, Senna\nTom: Gliclazide 80 mg",
        "Mill Pharmacy\nLEESON, ANN  DOB 03/14/1961\nDigoxin 125 mcg\nSenna\nLEESON, THOMAS  DOB 11/22/1958\n"
        "Gliclazide 80 mg",
    ],
)
def test_a_joint_medical_paper_is_divided(shelf, joint):
    shelf.scan({"joint": joint, "a": ANN, "t": TOM})
    assert shelf.credited("Digoxin") == shelf.credited("Senna") == ["Ann Leeson"]
    assert shelf.credited("Gliclazide") == ["Thomas Leeson"]


def test_a_joint_medical_paper_that_cannot_be_divided_waits(shelf):
    shelf.scan({"joint": "Patients: Ann and Tom Leeson\nDigoxin 125 mcg\nGliclazide 80 mg", "a": ANN, "t": TOM})
    assert shelf.states("joint") == [State.REVIEW]


def test_a_reply_credits_each_voice_to_its_own_speaker(shelf):
    body = (
        "Hi Joan,\nAs you know, the gout is back. How is your lupus?\nLove,\nAnn\n"
        f"> On Sun, 1 Mar 2026 at 10:02, {FRIEND} wrote:\n> I started methotrexate. I hope your vertigo has eased."
    )
    shelf.scan({"reply": mail(ANN_MAIL, FRIEND, body), "a": ANN})
    assert shelf.people() == shelf.credited("gout") == shelf.credited("vertigo") == ["Ann Leeson"]
    assert shelf.credited("lupus") == shelf.credited("methotrexate") == []
    assert State.REVIEW not in shelf.states("reply")


def test_mail_between_a_couple(shelf):
    shelf.scan({"m": mail(TOM_MAIL, ANN_MAIL, "My gout is back. Do take your digoxin."), "a": ANN, "t": TOM})
    assert (shelf.credited("gout"), shelf.credited("digoxin")) == (["Thomas Leeson"], ["Ann Leeson"])


@pytest.mark.parametrize(
    ("sender", "ending"),
    [
        ("Dr Hugh Tarrant <h@elm.example>", ""),
        ("Hugh Tarrant <h@elm.example>", "Kind regards,\nHugh Tarrant\nPractice Nurse"),
        ("Hugh Tarrant <h@elm.example>", "Your dose stays the same. Your next test is in May.\nHugh"),
        ("noreply@elm.example", ""),
    ],
)
def test_a_clinicians_mail_is_the_patients(shelf, sender, ending):
    shelf.scan({"m": mail(sender, ANN_MAIL, f"Hello Ann,\nThe scan shows gallstones.\n{ending}"), "a": ANN, "t": TOM})
    assert shelf.credited("gallstones") == ["Ann Leeson"]


def test_an_attachment_follows_its_message_and_an_address_is_learnt(shelf):
    message = mail("Elm Clinic <a@elm.example>", ANN_MAIL, "Your report is attached.")
    bare = mail("Elm Clinic <a@elm.example>", "al@post.example", "The X-ray shows osteopenia.")
    shelf.scan({"bare": bare, "m": [message, document(NOTE, part="1 report", group="message")], "a": ANN, "t": TOM})
    assert shelf.credited("latex") == shelf.credited("osteopenia") == ["Ann Leeson"]


def test_in_a_folder_of_mail_alone_me_is_whoever_is_on_most_of_it(shelf):
    other = "Victor Crane <v@post.example>"
    shelf.scan({"1": mail(ANN_MAIL, FRIEND, "My gout is back."), "2": mail(other, ANN_MAIL, "My lupus is back.")})
    assert (shelf.credited("gout"), shelf.credited("lupus")) == (["me"], [])


def test_a_nameless_part_of_a_bulk_export_follows_its_record_id(shelf):
    named = document("Patient", format="fhir", subject=Subject(("Ann Leeson",), record_numbers=("p1",)))
    nameless = document("gout", format="fhir", subject=Subject(record_numbers=("p1",)))
    assert shelf.scan({"conditions": nameless, "patients": named, "t": TOM}).owners("conditions") == ["Ann Leeson"]


def test_an_erased_person_does_not_come_back_but_a_namesake_may_arrive(shelf):
    vault = shelf.scan({"a": ANN, "t": TOM}).vault
    ann = find_person("Ann", vault).id
    vault.tombstones.add(vault.people.marks(ann))
    vault.files.delete([ROOT / "a"])
    vault.people.delete(ann)
    shelf.scan({"again": ANN, "short": "Patient: Annie Leeson\nGout.", "tom": "Patient: Tom Leeson\nGout."})
    assert shelf.people() == shelf.owners("tom") == ["Thomas Leeson"]
    assert shelf.scan({"bare": "Eye record for Mrs A Leeson\nEarly cataract."}).documents("bare") == []
    assert shelf.documents("again") == shelf.documents("short") == []
    assert "Ann Leeson" in shelf.scan({"niece": "Patient: Ann Leeson\nDOB: 06/20/1995"}).people()


def test_a_person_goes_with_the_last_document_that_named_them(shelf):
    shelf.scan({"a": ANN, "t": TOM, "note": NOTE}).vault.files.delete([ROOT / "t"])
    settle(shelf.vault)
    assert shelf.people() == shelf.owners("note") == ["Ann Leeson"]


@pytest.mark.parametrize("typed", ["Ann", "Ann Leeson"])
def test_a_person_whom_the_user_added_gets_their_documents_and_keeps_their_label(shelf, typed):
    add_person(shelf.vault, typed)
    assert shelf.scan({"a": ANN}).people() == shelf.owners("a") == [typed]


def test_a_renamed_person_keeps_the_label_and_the_documents(shelf):
    rename_person(shelf.scan({"a": ANN}).vault, find_person(None, shelf.vault).id, "Mum")
    assert shelf.scan({"b": ANN + " Gout."}).people() == shelf.owners("b") == ["Mum"]


@pytest.mark.parametrize("typed", ["tom", "THOMAS", "Thomas J. Leeson", "Tom Leeson", "Leeson, Thomas", "#2"])
def test_find_person(shelf, typed):
    assert find_person(typed, shelf.scan({"a": ANN, "t": TOM}).vault).label == "Thomas Leeson"


@pytest.mark.parametrize(("typed", "message"), [(None, "several people"), ("Joan", "Nobody"), ("", "Nobody")])
def test_find_person_says_who_there_is(shelf, typed, message):
    with pytest.raises(KeepwellError, match=f"{message}.*Ann Leeson"):
        find_person(typed, shelf.scan({"a": ANN, "t": TOM}).vault)


def test_in_a_chat_each_speaker_keeps_their_own_news(shelf):
    chat = """03/02/2026, 09:01 - Joan Barker: I started methotrexate
03/02/2026, 09:02 - Ann Leeson: Oh no. How is your lupus?
03/02/2026, 09:02 - Ann Leeson: My gout is back
03/02/2026, 09:05 - Mum: I have shingles"""
    shelf.scan({"chat": chat, "a": ANN})
    assert shelf.credited("gout") == ["Ann Leeson"]
    assert shelf.credited("methotrexate") == shelf.credited("lupus") == shelf.credited("shingles") == []


def test_a_timed_log_is_not_a_chat(shelf):
    log = "03/02/2026, 09:01 - BP: 130/80\n03/02/2026, 09:02 - Pulse: 70\n03/03/2026, 09:01 - BP: 128/79"
    assert shelf.scan({"log": log, "a": ANN}).states("log") == [State.READ]


@pytest.mark.parametrize(
    "text",
    [
        "Dear Dr Tarrant\n\nAnn Leeson (14/03/1961)\n\nShe came with her husband Tom Leeson. Gout.\nYours\nDr Keane",
        "Mill Pathology\nLEESON, ANN M   F  65y   14/03/1961\nUrate 0.5",
        "Eye record for Mrs A Leeson\nEarly cataract.\nOptometrist: Helen Shaw",
        "Hugh Tarrant, MD\nOffice note\nMrs. Leeson returns with gout.",
        "Hugh Tarrant\nFamily Physician\n\nAnn Leeson was seen today for gout.",
        "FAX\nTo: Dr Hugh Tarrant\nFrom: City Imaging\nSubject: Ann Leeson\nCT shows a kidney stone.",
        "Ann Leeson\n\nWork experience\nTeacher\nReferees\nName: Sean Moran",
        "Made BETWEEN Colm Hynes (hereinafter called the Landlord) AND Ann Leeson (hereinafter called the Tenant).",
    ],
)
def test_a_known_person_is_recognised_without_a_label(shelf, text):
    shelf.scan({"paper": text, "a": ANN, "t": TOM})
    assert (shelf.owners("paper"), len(shelf.people())) == (["Ann Leeson"], 2)


@pytest.mark.parametrize(
    "text",
    [
        "Blood pressure\nDate | Tom | Ann\n01/02/2026 | 140/90 | 120/70",
        "Tom is frail now. I give him metformin 500 mg at 8. I check his sugar and I write it down. I worry.",
    ],
)
def test_what_could_be_either_of_a_couples_waits(shelf, text):
    assert shelf.scan({"paper": text, "a": ANN, "t": TOM}).states("paper") == [State.REVIEW]


FOLDER = {
    "ann": ANN,
    "annie": "Tenant: Annie Leeson\nRent is due monthly.",
    "tom": TOM,
    "tom again": "Patient: Tom Leeson\nGout.",
    "son": "Patient: Thomas Leeson\nDOB: 05/17/1990\nSex: M\nAsthma.",
    "note": NOTE,
    "letter": "Dear Mrs Leeson,\nYour results are normal.\nDr Hugh Tarrant",
    "mail": mail(ANN_MAIL, FRIEND, "My knee is better."),
}


def outcome(names, at_once):
    shelf = Shelf(Vault.in_memory())
    for batch in [names] if at_once else ([name] for name in names):
        shelf.scan({name: FOLDER[name] for name in batch})
    people = {person.id: (person.label, person.birth_year) for person in shelf.vault.people.all()}
    owners = {name: [people[one] for found in shelf.documents(name) for one in found.owners] for name in FOLDER}
    shelf.vault.close()
    return sorted(people.values()), owners


@settings(max_examples=12)
@given(st.permutations(list(FOLDER)), st.booleans())
def test_the_order_of_files_and_scans_makes_no_difference(names, at_once):
    people, owners = outcome(names, at_once)
    assert people == [("Ann Leeson", 1961), ("Thomas Leeson", 1958), ("Thomas Leeson", 1990)]
    assert owners["annie"] == owners["letter"] == owners["mail"] == owners["ann"] == [people[0]]
    assert (owners["tom"], owners["son"], owners["tom again"], owners["note"]) == ([people[1]], [people[2]], [], [])


def test_a_sentence_about_both_sides_stays_with_its_writer(shelf):
    body = "Swimming keeps me sane, and I'll show you how at your pool. My knee is better."
    assert shelf.scan({"m": mail(ANN_MAIL, FRIEND, body), "a": ANN}).credited("Swimming") == ["Ann Leeson"]


def test_a_friend_who_writes_from_work_keeps_their_own_news(shelf):
    body = "I am off sick. My lupus flared. I take prednisone now. I'm tired.\nBest,\nJoan Barker\nOffice Manager"
    assert shelf.scan({"m": mail(FRIEND, ANN_MAIL, body), "a": ANN}).credited("lupus") == []


@pytest.mark.parametrize(
    ("note", "born", "sex"),
    [
        ("Clinic. 72-year-old man with gout.", 1954, "male"),
        ("Review 3 May 2020\n31-year-old, 29 weeks pregnant. Takes iron.", 1989, "female"),
        ("Age: 8\nAsthma.", 2018, None),
        ("Gout. Drives a 5-year-old car. Her 80-year-old mother has dementia.", None, None),
        ("Gout. Her 80-year-old mother has dementia.", None, None),
    ],
)
def test_me_gets_an_age_and_a_sex_from_a_note(shelf, note, born, sex):
    (me,) = shelf.scan({"note": note}).vault.people.all()
    assert (me.birth_year, me.sex) == (born, sex)
