from pathlib import Path

import pytest

LINES = Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines()
CASES = [line.rpartition(" =>")[::2] for line in LINES if line and not line.startswith("# ")]


def label(claim):
    return "allergy" if claim.attribute == "allergy" and claim.status == "current" else claim.status.value


@pytest.mark.parametrize(("text", "verdicts"), CASES, ids=[text for text, _ in CASES])
def test_phrasing(text, verdicts, claims, vocabulary):
    groups = (group.split(":") for group in verdicts.split(";") if group.strip())
    expected = {(status.strip(), name.strip()) for status, names in groups for name in names.split(",")}
    found = claims(text.replace("\\n", "\n"))

    def fits(claim, status, name):
        known = vocabulary.lookup(name)
        return label(claim) == status and (name.lower() in claim.value.lower() or (known and known.name == claim.value))

    missing = {pair for pair in expected if not any(fits(claim, *pair) for claim in found)}
    invented = {
        (label(claim), claim.value)
        for claim in found
        if claim.attribute in ("condition", "medication", "allergy")
        and claim.status in ("current", "past")
        and not any(fits(claim, *pair) for pair in expected)
    }
    assert not (missing or invented), f"missing {missing}, invented {invented}"
