"""What the user can do with people: find, add, rename, merge, erase."""

from functools import partial

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Models
from keepwell_profiler.revising import revising
from keepwell_profiler.scanning.withdrawal import bury
from keepwell_profiler.sorting.people import ME, add_person, find_person, rename_person
from keepwell_storage.records import Person, Sex
from keepwell_storage.vault import Vault


class Household:
    def __init__(self, vault: Vault, models: Models) -> None:
        self._vault = vault
        self._revising = partial(revising, vault, models)

    def all(self) -> list[Person]:
        return self._vault.people.all()

    def find(self, name: str | None = None) -> Person:
        """By full name or an unambiguous first name. With no name, the only person."""
        return find_person(name, self._vault)

    def find_or_start(self, name: str | None = None) -> Person:
        """As `find`, but an empty vault gains its first person, who can then begin from their own words."""
        return self.find(name) if self._vault.people.all(limit=1) else self.add(name or ME)

    def add(self, name: str, birth_year: int | None = None, sex: Sex | None = None) -> Person:
        with self._revising():
            return add_person(self._vault, name, birth_year, sex)

    def rename(self, person: int, name: str) -> None:
        with self._revising():
            rename_person(self._vault, person, name)

    def merge(self, person: int, into: int) -> None:
        if person == into:
            raise KeepwellError("Those are the same person already. Name two different people.")
        with self._revising():
            self._vault.people.merge(person, into)

    def erase(self, person: int) -> None:
        """Remove their documents, edits and history, and keep later scans from bringing them back.

        A document that they share, such as a joint lease, stays with its other owners.
        """
        vault = self._vault
        with self._revising():
            vault.tombstones.add(vault.people.marks(person))
            theirs = [document for document in vault.documents.of_person(person) if len(document.owners) == 1]
            vault.documents.delete(document.id for document in theirs)
            for path in {document.path for document in theirs}:
                if not any(document.state.holds_text for document in vault.documents.of_file(path)):
                    bury(vault, vault.files.under(path))
            vault.people.delete(person)
