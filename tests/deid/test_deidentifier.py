import logging
import re
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keepwell_deid import DeidentificationError, Deidentifier, Kind, prepare
from keepwell_deid import deidentifier as cascade
from keepwell_deid.gazetteer import Gazetteer
from keepwell_deid.recognizers.stage import Recognizer

FRAGMENTS = [
    *("Dr ", "Ines Kovac", "Name: ", "12 Oak Road", "Leeds", "3 March", "2024", "07700 900456", "Mercy Hospital"),
    *("$1,200 pay", "aged 93", "a@b.ie", "has", "É", "İ", "ß", "\u0301", "'s", "(", ")", "-", ".", ", ", " ", " "),
    *("\n", "\r\n", "\f", " | ", "\t"),
]
jumbles = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), max_size=30).map("".join)


@given(jumbles)
def test_replacements_account_for_every_change_and_leave_the_layout(deidentifier, text):
    result = deidentifier.deidentify(text)
    source_at = at = 0
    for each in result.replacements:
        assert source_at <= each.source_start < each.source_end
        assert text[source_at : each.source_start] == result.text[at : each.start]
        source_at, at = each.source_end, each.end
    assert text[source_at:] == result.text[at:]
    assert re.findall(r"[\n\f|]", result.text) == re.findall(r"[\n\f|]", text)
    assert result.excerpt(0, len(text)) == result.text


def test_an_excerpt_never_holds_part_of_an_identifier(deidentifier):
    text = "Mrs Ines Kovac takes warfarin. Ring 07700 900456."
    result = deidentifier.deidentify(text)
    assert result.excerpt(text.index("Kovac"), text.index(".")) == "[PERSON] takes warfarin"
    assert result.excerpt(text.index("warfarin"), text.index("456")) == "warfarin. Ring [PHONE]"
    assert [each.is_name for each in result.replacements] == [True, False]


def test_the_users_own_word_lists(clean):
    text = "Project  bluebird, with Mr Kovac of Mercy Hospital: kovac@example.org"
    assert clean(text, always_remove=["project Bluebird"], always_keep=["Mercy Hospital", "kovac", "bluebird"]) == (
        "[REMOVED], with Mr Kovac of Mercy Hospital: [EMAIL]"
    )


def test_a_long_text_loses_nothing_at_its_cuts_and_needs_little_memory(deidentifier):
    prose = "The knee is better and she walks well.\n" * 1000
    between = f"llfeather rang.\n{prose}"[: cascade.PIECE - 10] + "\nMarit Qui"
    text = "marit rang.\n".rjust(cascade.PIECE - 9) + "Marit Qui" + between * 125 + "llfeather\nAllergy: latex"
    assert len(text) > 2_500_000
    assert text[2 * cascade.PIECE - 9 :].startswith("Marit Quillfeather")
    result = deidentifier.deidentify(text).text
    assert not re.search("marit|qui|feather", result, re.IGNORECASE)
    assert result.endswith("\nAllergy: latex")

    def peak(length):
        tracemalloc.start()
        deidentifier.deidentify(text[: length * cascade.PIECE])
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(6) < 1.5 * peak(3)


def test_headings_reach_the_end_of_a_long_table(clean):
    result = clean("MRN | Test | Result\n" + "4471 | sodium level, morning sample | 139\n" * 600)
    assert "4471" not in result
    assert result.count("| 139") == 600


def test_a_failing_recognizer_gives_no_text_and_quotes_none(models_folder):
    def broken(text):
        raise ValueError(text)

    with pytest.raises(DeidentificationError) as failure:
        Deidentifier(models_folder, broken).deidentify("Then Quillfeather came.")
    assert "Quillfeather" not in str(failure.value)
    assert failure.value.__cause__ is None


def test_running_out_of_time_is_a_failure(deidentifier, monkeypatch):
    monkeypatch.setattr(cascade, "SECONDS_A_PIECE", -1)
    with pytest.raises(DeidentificationError, match="Timeout"):
        deidentifier.deidentify("Mrs Kovac")


def test_a_text_past_the_limit_is_refused(deidentifier):
    with pytest.raises(DeidentificationError, match="Split it"):
        deidentifier.deidentify(" " * (cascade.MOST_CHARACTERS + 1))


def test_missing_models_name_the_remedy(tmp_path):
    with pytest.raises(DeidentificationError, match="keepwell setup"):
        Deidentifier(tmp_path)


def test_preparing_builds_the_index_of_towns(tmp_path):
    prepare(tmp_path)
    gazetteer = Gazetteer(tmp_path)
    assert gazetteer.town("Saint Paul") == gazetteer.town("st. paul") is not None
    assert gazetteer.town("Chicago").regions == ("Illinois", "United States")
    assert gazetteer.town("Quillfeather") is None


def test_logs_hold_nothing_of_the_text(deidentifier, caplog):
    with caplog.at_level(logging.DEBUG):
        assert deidentifier.deidentify("Mrs Quillfeather").replacements[0].kind is Kind.PERSON
    assert "Quillfeather" not in caplog.text


ALONE = """
import sys
from pathlib import Path

attempts = []
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        attempts.append(event)
        raise OSError(event)
sys.addaudithook(refuse)

from keepwell_deid import Deidentifier
print(Deidentifier(Path(sys.argv[1])).deidentify("Write to marit.q@clinic.local. Nkechi takes Allegra.").text)
assert not attempts
assert not {"torch", "transformers", "keepwell_profiler", "keepwell_storage"} & set(sys.modules)
"""


def test_it_works_alone_with_no_network_and_writes_nothing(models_folder, tmp_path, monkeypatch):
    home = tmp_path / "empty"
    home.mkdir()
    for variable in ("HOME", "XDG_CACHE_HOME", "TMPDIR"):
        monkeypatch.setenv(variable, str(home))
    run = subprocess.run([sys.executable, "-c", ALONE, models_folder], capture_output=True, text=True, check=True)
    assert run.stdout == "Write to [EMAIL]. [PERSON] takes Allegra.\n"
    assert not list(home.iterdir())


def test_our_recognizers_leave_stock_presidio_usable_in_the_same_process():
    from presidio_analyzer import predefined_recognizers

    assert not {each.__name__ for each in Recognizer.__subclasses__()} & set(dir(predefined_recognizers))
