"""Looks up who in the vault, or among the erased, is like an identity. It never goes through everyone."""

from collections.abc import Callable, Iterable

from keepwell_profiler.sorting.identity import Trait, Traits, traits_of
from keepwell_profiler.sorting.likeness import Likeness, keys, likeness
from keepwell_storage.records import Mark
from keepwell_storage.vault import Vault

HOUSEHOLD = 12  # the most people that a vault may hold and still be taken for a family's


class Roster:
    """Remembers what it has read, so make a new one after the people change."""

    def __init__(self, holding: Callable[[set[bytes]], Iterable[int]], marks: Callable[[int], set[Mark]], size: int):
        self._holding = holding
        self._marks = marks
        self._household = size <= HOUSEHOLD
        self._traits: dict[int, Traits] = {}

    @classmethod
    def living(cls, vault: Vault) -> "Roster":
        return cls(vault.people.holding, lambda person: vault.people.marks(person, Trait), vault.people.count())

    @classmethod
    def erased(cls, vault: Vault) -> "Roster":
        return cls(vault.tombstones.holding, vault.tombstones.marks, vault.people.count())

    def traits(self, person: int) -> Traits:
        if person not in self._traits:
            self._traits[person] = traits_of(self._marks(person))
        return self._traits[person]

    def alike(self, seen: Traits) -> dict[int, Likeness]:
        # Someone whom the user added by a first name alone is to be found only under that.
        sought = keys(seen) | set(seen.get(Trait.GIVEN, ()) if self._household else ())
        grades = {one: likeness(seen, self.traits(one), household=self._household) for one in self._holding(sought)}
        return {person: grade for person, grade in grades.items() if grade}

    def likest(self, seen: Traits) -> tuple[Likeness, list[int]]:
        grades = self.alike(seen)
        best = max(grades.values(), default=Likeness.NONE)
        return best, sorted(person for person, grade in grades.items() if grade is best)
