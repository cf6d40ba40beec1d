"""Reads the core vocabulary from its data files. docs/vocabulary.md describes their lines."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.vocabulary.concepts import Concept, Kind
from keepwell_profiler.vocabulary.labs import Lab, parse_lab

DATA = Path(__file__).parent / "data"
_COURSES = {"chronic": True, "acute": False, "either": None}
Sections = dict[str, dict[str, str]]


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    concept: Concept
    needs_context: bool
    cased: bool


@dataclass(frozen=True, slots=True)
class Naming:
    salts: str
    stems: dict[str, str]
    not_medicines: str
    not_conditions: str


@dataclass(frozen=True, slots=True)
class _Classes:
    families: dict[str, str]
    risks: dict[str, str]
    short_course: str


def listed(text: str) -> list[str]:
    """The items of a comma-separated line."""
    return [item for part in text.split(",") if (item := part.strip())]


def _bare(term: str) -> str:
    return term.rstrip("?!")


def _ancestors(name: str, parents: Mapping[str, list[str]]) -> frozenset[str]:
    return frozenset(found for parent in parents.get(name, ()) for found in (parent, *_ancestors(parent, parents)))


def _sections(pattern: str) -> Iterator[tuple[str, str, str]]:
    for path in sorted(DATA.glob(pattern)):
        for section, entries in load_data(path, Sections).items():
            for name, line in entries.items():
                yield section, name, line


class Core:
    def __init__(self) -> None:
        self.terms: list[Term] = []
        self.concepts: list[Concept] = []
        self.labs: dict[str, Lab] = {}
        self.naming = load_data(DATA / "naming.yaml", Naming)
        self._read_medicines()
        self._read_problems()
        self._read_grouped("procedures.yaml", Kind.PROCEDURE)
        self._read_grouped("substances.yaml", Kind.SUBSTANCE)
        for section, name, line in _sections("labs.yaml"):
            lab, terms = parse_lab(_bare(name), line, vital=section == "vital signs")
            self.labs[lab.name] = lab
            self._add(Concept(Kind.LAB, lab.name), [name, *listed(terms)])

    def _add(self, concept: Concept, terms: list[str]) -> None:
        self.concepts.append(concept)
        for term in terms:
            text = _bare(term)
            self.terms.append(Term(text, concept, term.endswith("?"), text != term and not text.islower()))

    def _read_medicines(self) -> None:
        classes = load_data(DATA / "classes.yaml", _Classes)
        medicines = list(_sections("medicines/*.yaml"))
        parents: dict[str, list[str]] = defaultdict(list)
        for name, line in classes.families.items():
            parents[_bare(name)] += listed(line.partition("|")[0])
        for risk, members in {**classes.risks, "": classes.short_course}.items():
            for member in listed(members):
                parents[member].append(risk)
        for section, name, _ in medicines:
            parents[_bare(name)] += [*name.split("/")] if section == "combinations" else listed(section)

        def concept(kind: Kind, name: str, ingredients: tuple[str, ...] = ()) -> Concept:
            broader = _ancestors(name, parents)
            chronic = False if "" in broader else None
            return Concept(kind, name, broader - {"", *ingredients}, ingredients, chronic=chronic)

        for section, name, line in medicines:
            parts = tuple(name.split("/")) if section == "combinations" else ()
            swapped = ["/".join(reversed(parts))] if len(parts) == 2 else []
            self._add(concept(Kind.MEDICATION, _bare(name), parts), [name, *listed(line), *swapped])
        for name, line in classes.families.items():
            self._add(concept(Kind.DRUG_CLASS, _bare(name)), [name, *listed(line.partition("|")[2])])
        for name in classes.risks:
            self._add(concept(Kind.DRUG_CLASS, name), [name])

    def _read_problems(self) -> None:
        entries = [(Kind.CONDITION, *entry) for entry in _sections("conditions/*.yaml")]
        entries += [(Kind.SYMPTOM, "either", name, line) for _, name, line in _sections("symptoms.yaml")]
        parents = {_bare(name): listed(line.partition("|")[0].partition("<")[2]) for _, _, name, line in entries}
        for kind, course, name, line in entries:
            head, _, terms = line.partition("|")
            broader, code = _ancestors(_bare(name), parents), head.partition("<")[0].strip(" -")
            self._add(Concept(kind, _bare(name), broader, (), code, _COURSES[course]), [name, *listed(terms)])

    def _read_grouped(self, file: str, kind: Kind) -> None:
        entries = list(_sections(file))
        parents = {_bare(name): [] if section == "general" else listed(section) for section, name, _ in entries}
        for _, name, line in entries:
            self._add(Concept(kind, _bare(name), _ancestors(_bare(name), parents)), [name, *listed(line)])
