"""Tells apart the people that one document names."""

from collections.abc import Iterable

from keepwell_profiler.sorting.identity import Identity, Traits, identity_marks, traits_of
from keepwell_profiler.sorting.likeness import likeness


class Cast:
    """The different people that one document names, each with all that it says of them."""

    def __init__(self) -> None:
        self.members: list[Identity] = []
        self._traits: list[Traits] = []
        self._places: dict[Identity, int] = {}

    def of(self, identities: Iterable[Identity]) -> list[Identity]:
        for identity in identities:
            self.place(identity)
        return self.members

    def place(self, identity: Identity) -> int:
        if identity not in self._places:
            self._places[identity] = self._admit(identity)
        return self._places[identity]

    def _admit(self, identity: Identity) -> int:
        traits = _traits(identity)
        grade, place = max(((likeness(traits, known), at) for at, known in enumerate(self._traits)), default=(0, 0))
        if not grade:
            self.members.append(identity)
            self._traits.append(traits)
            return len(self.members) - 1
        self.members[place] = united(self.members[place], identity)
        self._traits[place] = _traits(self.members[place])
        return place


def _traits(identity: Identity) -> Traits:
    return traits_of(identity_marks(identity, b""))


def united(first: Identity, second: Identity) -> Identity:
    return Identity(
        names=tuple(sorted(dict.fromkeys([*first.names, *second.names]), key=lambda name: not name.full)),
        birth=first.birth or second.birth,
        rough_birth_year=first.rough_birth_year or second.rough_birth_year,
        stated_sex=first.stated_sex or second.stated_sex,
        numbers=tuple(dict.fromkeys([*first.numbers, *second.numbers])),
        email=first.email or second.email,
    )
