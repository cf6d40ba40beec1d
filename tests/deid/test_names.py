import pytest

from keepwell_deid import lexicon


@pytest.mark.parametrize(
    "marked",
    [
        "«Orla Wilson» has Wilson disease and Bell's palsy. Takes Allegra. Seen by Dr. «Bell».",
        "PATIENT: «QUILLFEATHER, MARIT J»   TSH 2.1 mIU/L\nLater «marit» felt dizzy.",
        "Mr «Parkinson» has Parkinson's disease. History of Parkinson's. «Parkinson» agrees.",
        "«JOHN BAKER» IS 54. BAKER CYST ON THE LEFT. MR BRAIN NORMAL. MS FLARE. SEEN BY DR «LOW».",
        "Electronically signed by: «BLACK, STEPHEN R» MD",
        'Letter for «Walter "Walt" J. Kowalczyk Jr» today.',
        "cc: Dr «A. B. van der Merwe»; Mrs «Ó Súilleabháin»",
        "«Mohammed bin Rashid al-Farsi» met «José María García López», «Иван Петров» and «王伟».",
        "saw dr «okonkwo» about my knee, «priya» drove me. the bill was huge.",
        "My friend «Comfort» rang. I told «Will» about it. Will recheck.",
        "Name | Relationship | Phone\n«Young, Grace» | Daughter | none\n«Sunny Day» | Friend | none",
        "Last name | «Best» | First name | «Summer»\nI walk best in summer. «Summer» says so.",
        "Kind regards,\n«Thandiwe»",
        "Checked by: «JS»",
        "NAME: «Harold Wilkinson». «Haro1d Wi1kins0n» and «Wilkinsen» and «hwilkinson» and «H.W.» are he.",
        "Mrs «Ines Kovac» sent «kovac_ines»_scan.pdf",
        "«Abe604 Veum823» is a 40 year-old.",
        "«Nkechi» was tired.",
        "Our guests were «Lopes», «Okafor» and «Miller».",
        "Mrs «White» is well. White cell count 12. «White» attended alone.",
    ],
)
def test_names_go_and_their_namesakes_stay(removes, marked):
    assert removes(marked)


@pytest.mark.parametrize(
    "text",
    [
        "Glasgow Coma Scale 15. Braden 18. Murphy's sign negative. Foley in place. Hx Crohn's, Graves', Sjogren's.",
        "Philadelphia chromosome negative. Factor V Leiden. Stevens-Johnson syndrome. Lou Gehrig's disease.",
        "H. Pylori negative; C. Diff negative. St John's Wort stopped.",
        "Black stools. Frank blood. May need Norco. Mark site. Max dose. Hope to discharge.",
        "A Balfour retractor was placed and the ampulla of Vater was seen.",
        "can i take ibuprofin with my eliquis? ive been on metforman, Lisinipril and Ozempik. is Mounjarro ok?",
        "Takes Zamzorix 10 mg and uses Clenil and Ventolin inhalers.",
        "Name | Dose | Route\nMetformin | 500 mg | oral\nZamzorix 10 mg | daily | oral",
        "Mother: Alzheimer's disease. Father: Hodgkin lymphoma.",
        "METOPROLOL SUCC ER 50MG TAB | Nifedipine MR 20 mg | Omeprazole DR 20 mg | Recurrent Falls",
        "I saw the Dr. He said that the dietitian will ring.",
        "An African American Baptist who speaks Spanish and works as a baker.",
    ],
)
def test_medicine_and_plain_words_stay(clean, text):
    assert clean(text) == text


def test_each_person_keeps_one_placeholder(clean):
    text = "Ines Kovac saw Dr Amy Roe and Dr Lund with her son Petar. Kovac thanked Roe. Petar drove Ines."
    assert clean(text, patient_names=["Ines Kovac"]) == (
        "[PATIENT] saw Dr [CLINICIAN] and Dr [CLINICIAN_2] with her son [RELATIVE]. "
        "[PATIENT] thanked [CLINICIAN]. [RELATIVE] drove [PATIENT]."
    )


def test_known_names_go_where_nothing_else_would_show_them(clean):
    text = "Cook rang. STONE, at 9. Peg will cook; kidney stone passed."
    assert clean(text, patient_names=["Margaret Stone"], known_names=["Al Cook"]) == (
        "[PERSON] rang. [PATIENT], at 9. [PATIENT] will cook; kidney stone passed."
    )


def test_the_word_lists():
    assert lexicon.is_given_name("SIOBHÁN")
    assert lexicon.is_surname("O’Brien")
    assert all(map(lexicon.is_ordinary_word, ["bell", "paediatric", "metformin", "walked"]))
    assert not lexicon.is_ordinary_word("Wilson")
    assert "margaret" in lexicon.nicknames_of("Peggy")
    assert "peggy" in lexicon.nicknames_of("Margaret")
