"""Makes sure that a known person's names leave all their documents, whichever was read first."""

from collections.abc import Iterable
from pathlib import Path

from keepwell_profiler.redacting.names import name_words, words_in
from keepwell_profiler.sorting.people import ME
from keepwell_profiler.sorting.roster import HOUSEHOLD
from keepwell_storage.records import Person
from keepwell_storage.vault import Vault


def people_to_remove(vault: Vault, owners: Iterable[int]) -> tuple[Person, ...]:
    """Whose names to take out of a text that belongs to these people."""
    # A household turns up in each other's papers. In a clinic, every patient's name would take ordinary words.
    people = vault.people.all(limit=HOUSEHOLD + 1)
    if len(people) > HOUSEHOLD:
        people = [vault.people.get(owner) for owner in set(owners)]
    return tuple(person for person in people if person.label != ME)


def files_naming_an_owner(vault: Vault) -> set[Path]:
    """Files that were read before their owner's name was known, and whose stored text holds a word of it."""
    files = set()
    with vault.transaction():
        for document, owner in vault.clearances.lacking():
            person = vault.people.get(owner)
            name = name_words(person.label) if person.label != ME else frozenset()
            if any(name & words_in(page.text) for page in vault.documents.pages(document)):
                files.add(vault.documents.get(document).path)
            else:
                vault.clearances.add(document, [person])
    return files
