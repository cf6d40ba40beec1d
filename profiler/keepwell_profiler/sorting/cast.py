"""Tells apart the people that one document names."""

from collections.abc import Iterable
from itertools import chain

from keepwell_profiler.sorting.identity import Identity, Trait, Traits, identity_marks, traits_of
from keepwell_profiler.sorting.likeness import keys, likeness


class Cast:
    """The different people that one document names, each with all that it says of them."""

    def __init__(self) -> None:
        self.members: list[Identity] = []
        self._traits: list[Traits] = []
        self._holders: dict[bytes, set[int]] = {}
        self._partly_named: set[int] = set()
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
        candidates = self._partly_named.union(*(self._holders.get(digest, ()) for digest in keys(traits)))
        grade, place = max(((likeness(traits, self._traits[at]), at) for at in candidates), default=(0, 0))
        if grade:
            self.members[place] = united(self.members[place], identity)
            self._traits[place] = _traits(self.members[place])
        else:
            place = len(self.members)
            self.members.append(identity)
            self._traits.append(traits)
            self._partly_named.update([] if Trait.NAME in traits else [place])
        for digest in chain.from_iterable(traits.values()):
            self._holders.setdefault(digest, set()).add(place)
        return place


def _traits(identity: Identity) -> Traits:
    return traits_of(identity_marks(identity, b""))


def united(first: Identity, second: Identity) -> Identity:
    return Identity(
        names=tuple(sorted(dict.fromkeys([*first.names, *second.names]), key=lambda name: not name.full)),
        birth=first.birth or second.birth,
        rough_birth_year=first.rough_birth_year or second.rough_birth_year,
        guessed_birth_year=first.guessed_birth_year or second.guessed_birth_year,
        stated_sex=first.stated_sex or second.stated_sex,
        numbers=tuple(dict.fromkeys([*first.numbers, *second.numbers])),
        email=first.email or second.email,
    )
