from keepwell_storage.claims import Action, Claim, Edit, Status
from tests.profile.said import day, fact, profile, values

MADE = day("2026-06-01")
THYROID = ("2026-01-01", "Levothyroxine 750 mcg. Allergy: codeine. BP 150/95.")


def edit(action, attribute, value, **claim):
    return Edit(action, attribute, value, MADE, Claim(attribute, claim.pop("to", value), **claim) if claim else None)


def test_a_correction_and_an_addition_outlive_a_rescan():
    edits = [
        edit(Action.CORRECT, "medication", "levothyroxine", detail="75 mcg"),
        edit(Action.ADD, "medication", "fish oil", status=Status.CURRENT),
    ]
    found = profile(THYROID, ("2026-02-01", "Levothyroxine 750 mcg"), edits=edits)
    medicines = [f for f in found.facts if f.attribute == "medication"]
    assert [f.support for f in medicines] == ["user", "user"]
    assert (fact(found, "levothyroxine").detail, len(fact(found, "levothyroxine").evidence)) == ("75 mcg", 2)


def test_a_later_document_is_shown_against_an_edit_and_does_not_undo_it():
    edits = [edit(Action.CORRECT, "medication", "Synthroid", status=Status.PAST)]
    found = fact(profile(THYROID, ("2026-09-01", "Continue levothyroxine."), edits=edits), "levothyroxine")
    assert (found.status, found.stop_uncertain, [o.source.file for o in found.conflicts]) == ("past", True, ["2.txt"])


def test_only_the_user_removes_an_allergy_and_can_take_that_back():
    rejection = edit(Action.REJECT, "allergy", "codeine")
    assert values(profile(THYROID, edits=[rejection]), "allergy") == {}
    assert (
        fact(profile(THYROID, edits=[rejection, edit(Action.CONFIRM, "allergy", "codeine")]), "codeine").support
        == "user"
    )


def test_a_hidden_fact_stays_in_the_profile():
    assert fact(profile(THYROID, edits=[edit(Action.HIDE, "allergy", "codeine")]), "codeine").hidden


def test_a_correction_can_rename():
    found = profile(THYROID, edits=[edit(Action.CORRECT, "allergy", "codeine", to="morphine")])
    assert values(found, "allergy") == {"morphine": "current"}


def test_an_edit_follows_a_fact_that_a_new_file_narrows():
    documents = ("2026-01-01", "She has diabetes."), ("2026-09-01", "Type 2 diabetes.")
    assert fact(profile(*documents, edits=[edit(Action.HIDE, "condition", "diabetes")]), "type 2 diabetes").hidden


def test_a_generalised_attribute_can_be_rejected():
    assert values(profile(THYROID, edits=[edit(Action.REJECT, "blood_pressure", "high")]), "blood_pressure") == {}
