"""The papers of an invented couple, for the demo. Every person, place and number in them is made up."""

from pathlib import Path

FOLDER = Path(__file__).parent / "household"
MAIN_PERSON = "Nora Lindqvist"
