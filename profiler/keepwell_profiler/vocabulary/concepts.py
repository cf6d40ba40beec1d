"""A medical concept, and a place where a text names one."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    CONDITION = "condition"
    SYMPTOM = "symptom"
    MEDICATION = "medication"
    DRUG_CLASS = "drug_class"
    PROCEDURE = "procedure"
    LAB = "lab"
    SUBSTANCE = "substance"


@dataclass(frozen=True, slots=True)
class Concept:
    kind: Kind
    name: str
    broader: frozenset[str] = frozenset()  # transitive; a combination has the classes of all its ingredients
    ingredients: tuple[str, ...] = ()  # of a combination; empty for a single medicine
    icd10: str = ""
    chronic: bool | None = None  # False: an illness that passes, or a medicine normally taken as a short course
    core: bool = True

    def is_a(self, name: str) -> bool:
        """Whether this is the named concept, falls under it, or has it as an ingredient."""
        return name == self.name or name in self.broader or name in self.ingredients


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int
    concept: Concept
    needs_context: bool = False  # the wording is also an everyday word, a name or another abbreviation
    misspelt: bool = False
