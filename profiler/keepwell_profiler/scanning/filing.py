"""Stores what one file gave, in one transaction, in place of what it gave before."""

from collections.abc import Sequence
from dataclasses import replace

from keepwell_profiler.redacting.names import words_in
from keepwell_profiler.scanning.intake import Taken
from keepwell_profiler.scanning.withdrawal import bury, is_withdrawn
from keepwell_profiler.sorting.assignment import assign, is_erased
from keepwell_profiler.sorting.independence import link_copies
from keepwell_profiler.sorting.portions import Portion
from keepwell_storage.records import Basis, Document, File, Person, State
from keepwell_storage.vault import Vault


def file_documents(vault: Vault, file: File, taken: Sequence[Taken], cleared_of: Sequence[Person] = ()) -> None:
    with vault.transaction():
        if is_withdrawn(vault, file):  # while it was being read
            return
        wanted = [item for item in taken if not (item.portion and is_erased(item.portion, vault))]
        if not wanted:  # even its name may tell whose it is
            bury(vault, [file])
            return
        old = vault.documents.of_file(file.path)
        chosen = {(d.part, d.first_page): d.owners for d in old if Basis.USER in d.owners.values()}
        number = vault.files.save(replace(file, stamp="") if any(item.try_again for item in taken) else file)
        read = []
        for item in wanted:
            document = vault.documents.add(number, item.document)
            if not item.portion:
                continue
            read.append(document)
            if owners := chosen.get((item.document.part, item.document.first_page)):
                vault.documents.assign(document, owners, Basis.USER)
            else:
                assign(document, item.portion, vault)
            vault.clearances.add(document, [*cleared_of, *_named_owners(vault, document, item.portion)])
        # The old documents go last: until now their marks were needed to recognise their people.
        vault.documents.delete(d.id for d in old if not _outlives(d, taken))
        for document in read:
            link_copies(document, vault)


def _named_owners(vault: Vault, document: int, portion: Portion) -> list[Person]:
    """Those whose whole name the document gave, so that de-identification had it."""
    named = words_in(" ".join(portion.clues.names))
    owners = map(vault.people.get, vault.documents.get(document).owners)
    return [person for person in owners if words_in(person.label) <= named]


def _outlives(old: Document, taken: Sequence[Taken]) -> bool:
    """A file that can no longer be read, wholly or in part, keeps what was learnt from it."""
    unread = {item.document.part for item in taken if item.document.state is State.NOT_READ}
    read = {item.document.part for item in taken if item.document.state is not State.NOT_READ}
    return old.state.holds_text and old.part not in read and any(old.part.startswith(part) for part in unread)
