"""Files texts in a vault as a scan does, without reading files or de-identifying."""

from pathlib import Path

from keepwell_profiler.reading.document import RawDocument, RawPage
from keepwell_profiler.sorting.assignment import assign, is_erased
from keepwell_profiler.sorting.independence import link_copies
from keepwell_profiler.sorting.portions import sort
from keepwell_profiler.sorting.settling import settle
from keepwell_storage.records import File, NewDocument, State

ROOT = Path("/papers").absolute()


def document(*pages, format="text", ocr=False, **fields):
    return RawDocument(format, tuple(RawPage(n, text, ocr=ocr) for n, text in enumerate(pages, 1)), **fields)


def mail(sender, to, body, subject="Hello"):
    text = f"From: {sender}\nTo: {to}\nDate: Mon, 2 Mar 2026 09:00:00 +0000\nSubject: {subject}\n\n{body}"
    return document(text, format="email", group="message")


class Shelf:
    def __init__(self, vault):
        self.vault = vault
        self.texts = {}
        vault.files.permit(ROOT)

    def scan(self, files):
        """`files` maps a name to a text, a document or a list of documents."""
        for name, content in files.items():
            file = self.vault.files.save(File(ROOT / name, 0, 0))
            for raw in content if isinstance(content, list) else [content]:
                for portion in sort(document(raw) if isinstance(raw, str) else raw, self.vault.mark_key).portions:
                    if not is_erased(portion, self.vault):
                        self._store(file, portion)
        settle(self.vault)
        return self

    def _store(self, file, portion):
        found, raw = portion.classification, portion.document
        new = NewDocument(
            State.READ if found.useful else State.USELESS,
            found.reason,
            raw.part,
            group=raw.group,
            domain=found.domain,
            date=found.date,
            marks=portion.marks,
            fingerprint=portion.fingerprint,
        )
        number = self.vault.documents.add(file, new)
        self.texts[number] = "\n".join(page.text for page in raw.pages)
        assign(number, portion, self.vault)
        link_copies(number, self.vault)

    def documents(self, name):
        return self.vault.documents.of_file(ROOT / name)

    def people(self):
        return sorted(person.label for person in self.vault.people.all())

    def owners(self, name):
        return sorted({self.vault.people.get(one).label for found in self.documents(name) for one in found.owners})

    def states(self, name):
        return [found.state for found in self.documents(name)]

    def credited(self, word):
        """Those who own a portion with this word in it."""
        holding = (self.vault.documents.get(number) for number, text in self.texts.items() if word in text)
        return sorted({self.vault.people.get(one).label for found in holding for one in found.owners})

    def witnesses(self):
        people = self.vault.people.all()
        return len({source.witness for p in people for source in self.vault.evidence.sources(p.id).values()})
