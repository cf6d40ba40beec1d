"""The shapes that identifiers take in letters, statements, tickets and chats."""

import pytest


@pytest.mark.parametrize(
    "marked",
    [
        "He drives for «Bluegum Coachlines».",
        "A resident of «Whispering Pines» since 2019.",
        "Records came from «Millstone Medical», then «OU Health».",
        "She made the team at «Moose Hollow High».",
        "Copy to The «Old Foundry Surgery».",
        "Go to «Our Lady of the Pines» at once.",
        "Rehab at «Wellspring» on Tuesdays.",
        "From: «Happy Teeth» <«hello@happyteeth.example»>",
        "«MyLakeshore»\nLog out",
        "Date | Details | Amount\n«2026-02-03» | «DAILY GRIND PAYROLL» | «12.00»",
        "«Harbour Hospital», «KILNAVOGUE»",
    ],
)
def test_firms_named_with_plain_words(removes, marked):
    removes(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "«3/18 Rosella Cct»\n«Yarrabin NSW 2998»",
        "Collect it from «14 NW Cedar».",
        "Write to «9 The Maltings, Cloonbrack».",
        "The shop on «Bridge St, Cloonbrack».",
        "«Bldg D, #12-A, 40 Old Quarry Trl»",
        "Ours is «Keizersgracht 10-II, 1015 CN Amsterdam».",
    ],
)
def test_addresses(removes, marked):
    removes(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "«Meera Power»: running late",
        "Our nurse «Assumpta» will ring.",
        "She trains under Coach «Bright».",
        "Cosigned «R. Strong» MD",
        "Ask «Seung-woo» or Dr «Luc St-Amand».",
        "«HALE/MARGOT» MS  seat 4C",
        "Grossed by: «K. Tootoosis»",
    ],
)
def test_people(removes, marked):
    removes(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "Booking «XKQWPT». Quote «XKQWPT» at the desk.",
        "Concession «301 552 774K»",
        "The car («BQT-71M») is due.",
        "Key safe «2280».",
        "Pay «IE11 ZZBK 9000 1712 3456 70» today.",
        "Dual-chamber ICD, S/N «PQR771204H»",
        "From «99-10-44», a/c «00771234».",
        "Seen «Christmas Eve» 2022.",
    ],
)
def test_numbers_and_days(removes, marked):
    removes(marked)


@pytest.mark.parametrize(
    "text",
    [
        "Hoehn and Yahr stage 2. Schirmer's test normal. HEART FAILURE (NYHA II).",
        "Ventolin Evohaler\nLANTUS SOLOSTAR\nAnnual Benefit Statement\nSenior Project Manager",
        "We are booked for New Zealand.",
        "HLA-B27 negative. SNOMED ID 44054006. BOOKING CONFIRMED.",
    ],
)
def test_terms_and_headings_stay(clean, text):
    assert clean(text) == text
