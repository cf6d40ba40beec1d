import pytest


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Seen 3 March 2024 at 09:30, and in May 2019.", "Seen [2024] at 09:30, and in [2019]."),
        ("Logged 2024-03-05T08:30:12Z", "Logged [2024]"),
        ("Gout since 2019.", "Gout since 2019."),
        (
            "Due on 3/14, or 2nd June, or on the 14th, or in October.",
            "Due on [DATE], or [DATE], or on the [DATE], or in [DATE].",
        ),
        ("DOB 14/2/51", "DOB [1951]"),
        ("DOB 14/2/31", "DOB [before 1937]"),
        ("Born in 1930.", "Born in [before 1937]."),
        ("A 93-year-old, aged 101, ninety-two years old.", "A 90+-year-old, aged 90+, 90+ years old."),
        (
            "An 89-year-old. Her sister is 95. Weight is 95 kg. HR 95.",
            "An 89-year-old. Her sister is 90+. Weight is 95 kg. HR 95.",
        ),
        ("Age | Pulse | Note\n94 | 94 | well", "Age | Pulse | Note\n90+ | 94 | well"),
        ("Earns $78,000 a year. Bought a $40 cuff.", "Earns [$75,000-100,000] a year. Bought a $40 cuff."),
        ("Salary £39k, balance €12.50", "Salary [£25,000-50,000], balance [under €100]"),
        ("Savings of $2.5 million", "Savings of [over $1,000,000]"),
        ("Item | Rate | Balance\nSaver | 3.60% | 4,220.18", "Item | Rate | Balance\nSaver | 3.60% | [2,500-5,000]"),
        ("Fluid balance 1,200 mL", "Fluid balance 1,200 mL"),
    ],
)
def test_what_is_safe_to_keep_is_kept(clean, text, result):
    assert clean(text) == result
