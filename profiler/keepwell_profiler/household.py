"""What the user can do with people: find, add, rename, merge, erase."""

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.scanning.withdrawal import bury
from keepwell_profiler.sorting.people import ME, add_person, find_person, rename_person
from keepwell_profiler.sorting.settling import settle
from keepwell_storage.records import Person, Sex
from keepwell_storage.vault import Vault


class Household:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def all(self) -> list[Person]:
        return self._vault.people.all()

    def find(self, name: str | None = None) -> Person:
        """By full name or an unambiguous first name. With no name, the only person."""
        return find_person(name, self._vault)

    def find_or_start(self, name: str | None = None) -> Person:
        """As `find`, but an empty vault gains its first person, who can then begin from their own words."""
        return self.find(name) if self._vault.people.all(limit=1) else self.add(name or ME)

    def add(self, name: str, birth_year: int | None = None, sex: Sex | None = None) -> Person:
        with self._vault.writer, self._vault.transaction():
            person = add_person(self._vault, name, birth_year, sex)
            settle(self._vault)
        return person

    def rename(self, person: int, name: str) -> None:
        with self._vault.writer, self._vault.transaction():
            rename_person(self._vault, person, name)
            settle(self._vault)

    def merge(self, person: int, into: int) -> None:
        if person == into:
            raise KeepwellError("Those are the same person already. Name two different people.")
        with self._vault.writer, self._vault.transaction():
            self._vault.people.merge(person, into)
            settle(self._vault)

    def erase(self, person: int) -> None:
        """Remove their documents, edits and history, and keep later scans from bringing them back.

        A document that they share, such as a joint lease, stays with its other owners.
        """
        vault = self._vault
        with vault.erasing():
            vault.tombstones.add(vault.people.marks(person))
            theirs = [document for document in vault.documents.of_person(person) if len(document.owners) == 1]
            vault.documents.delete(document.id for document in theirs)
            for path in {document.path for document in theirs}:
                if not any(document.state.holds_text for document in vault.documents.of_file(path)):
                    bury(vault, vault.files.under(path))
            vault.people.delete(person)
            settle(vault)
