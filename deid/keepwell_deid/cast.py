"""Works out which mentions in a document are one person, and gives each person one placeholder."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from keepwell_deid.lexicon import nicknames_of
from keepwell_deid.results import Kind
from keepwell_deid.roster import name_parts

_MOST_NAMESAKES = 20


@dataclass(eq=False)
class _Person:
    parts: set[str]
    role: Kind


class Cast:
    def __init__(self, patient_names: Iterable[str], mentions: Iterable[tuple[Kind, str]]) -> None:
        self._holders: defaultdict[str, list[_Person]] = defaultdict(list)
        parts = {part for name in patient_names for part in name_parts(name)}
        self._patient = self._enrol(parts, Kind.PATIENT) if parts else None
        in_order = list(dict.fromkeys(mentions))
        # Full names first, so that a lone surname has someone to belong to.
        fullest_first = sorted(in_order, key=lambda each: (len(name_parts(each[1])) < 2, each[0] is not Kind.PATIENT))
        people = {mention: self._place(*mention) for mention in fullest_first}
        counts: Counter[Kind] = Counter()
        labels: dict[_Person, tuple[Kind, str]] = {}
        for person in dict.fromkeys([*filter(None, [self._patient]), *(people[mention] for mention in in_order)]):
            counts[person.role] += 1
            number = f"_{counts[person.role]}" if counts[person.role] > 1 else ""
            labels[person] = person.role, f"[{person.role}{number}]"
        self._labels = {mention: labels[person] for mention, person in people.items()}

    def role(self, kind: Kind, name: str) -> Kind:
        return self._labels[kind, name][0]

    def placeholder(self, kind: Kind, name: str) -> str:
        return self._labels[kind, name][1]

    def _enrol(self, parts: set[str], role: Kind) -> _Person:
        person = _Person(parts, role)
        for part in parts:
            if len(self._holders[part]) < _MOST_NAMESAKES:
                self._holders[part].append(person)
        return person

    def _place(self, kind: Kind, name: str) -> _Person:
        parts = set(name_parts(name)) or {name.replace(".", "").replace(" ", "").lower()}
        spellings = sorted(parts) + sorted(nickname for part in parts for nickname in nicknames_of(part))
        for person in (holder for part in spellings for holder in self._holders.get(part, ())):
            shared = sum(bool(({part} | nicknames_of(part)) & person.parts) for part in parts)
            # "Dr Bell" is not the patient Bell, but "Dr Ann Bell" may be.
            role_fits = Kind.PERSON in (kind, person.role) or kind is person.role or shared > 1
            if role_fits and shared >= min(len(parts), 2):
                person.parts |= parts
                person.role = kind if person.role is Kind.PERSON else person.role
                return person
        return self._enrol(parts, kind)
