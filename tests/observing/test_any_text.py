import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keepwell_profiler.observing import observe, read_concepts
from keepwell_profiler.observing.sentences import sentences
from keepwell_profiler.reading.document import RawDocument, RawPage

PARTS = st.sampled_from(
    [
        *("no", "not", "if", "stopped", "allergic to", "Allergies:", "mother", "she", "my", "Tom's", "switched to"),
        *("gout", "warfarin", "potassium", "BP", "weight", "pregnant", "repeat", "EDD", "Result", "Date", "Yes", "No"),
        *("5", "mg", "120/80", "999 years ago", "in 999 years", "for 3 days", "31/12/9999", "29 Feb", "2019", "İ", "ß"),
        *("|", "\n", "\n\n", "(", ")", ",", ".", ":", "?", "-", "[x]", "[ ]", ">", "and", "²", "٣"),
    ]
)
TEXTS = st.lists(PARTS, max_size=30).map(" ".join) | st.text(max_size=60)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Seen by Dr. J. Bell. Takes 2.5 mg b.i.d. with food.",
            ["Seen by Dr. J. Bell.", "Takes 2.5 mg b.i.d. with food."],
        ),
        ("Low vitamin D. No gout.", ["Low vitamin D.", "No gout."]),
        ("1. Asthma\n2. Gout", ["1. Asthma", "2. Gout"]),
        ("There is no sign of\ngout. She is well.", ["There is no sign of\ngout.", "She is well."]),
        ("Na | 139. Fine | x\nK | 4", ["Na | 139. Fine | x", "K | 4"]),
        ("Asthma? No. Gout? Yes.", ["Asthma? No.", "Gout? Yes."]),
    ],
)
def test_sentences(text, expected):
    assert [text[start:end] for start, end in sentences(text)] == expected


@given(TEXTS)
def test_sentences_are_in_order_and_lose_no_word(text):
    spans = sentences(text)
    assert spans == sorted(spans)
    assert [c for start, end in spans for c in text[start:end] if c.isalnum()] == [c for c in text if c.isalnum()]


@settings(max_examples=300)
@given(TEXTS, st.sampled_from([None, datetime.date(2024, 2, 29)]))
def test_any_text_gives_mentions_that_lie_within_their_quotes(vocabulary, text, date):
    read_concepts(text, vocabulary)
    for mention in observe(RawDocument("text", (RawPage(1, text),)), vocabulary, date):
        assert 0 <= mention.quote_start <= mention.start < mention.end <= mention.quote_end <= len(text)
