"""What one person's documents say: pages, observations, passages and the model's findings, each with its source."""

from collections.abc import Iterable
from dataclasses import astuple

from keepwell_storage.claims import Claim
from keepwell_storage.database import Database, codec, to_json
from keepwell_storage.documents import Documents
from keepwell_storage.records import Finding, NewPassage, Observation, Passage, Source, SourcePage

_BOTH_THEIRS = """JOIN passages AS a ON a.id = first JOIN owners AS a_owner ON a_owner.document = a.document
    JOIN passages AS b ON b.id = second JOIN owners AS b_owner ON b_owner.document = b.document
    WHERE a_owner.person = ?1 AND +b_owner.person = ?1"""


class Evidence:
    def __init__(self, database: Database, documents: Documents) -> None:
        self._database = database
        self._documents = documents

    def sources(self, person: int) -> dict[int, Source]:
        """The person's documents by id."""
        documents = self._documents.of_person(person)
        witnesses = _lowest_linked(self._links(person))
        return {
            d.id: Source(d.id, d.file, witnesses.get(d.id, d.id), d.date, d.domain, d.kind, d.missing, d.part)
            for d in documents
        }

    def _links(self, person: int) -> list[tuple[int, int]]:
        copies = "SELECT copy, original FROM copies JOIN owners ON document = copy WHERE person = ?1"
        groups = """SELECT id, min(id) OVER (PARTITION BY file, "group") FROM documents
            JOIN owners ON document = id WHERE person = ?1 AND "group" != ''"""
        return [(first, second) for first, second in self._database.rows(f"{copies} UNION ALL {groups}", person)]

    def observations(self, person: int) -> list[Observation]:
        """What the rules read, and what the model found in each of a pair of passages."""
        with self._database.snapshot():
            sources = self.sources(person)
            rows = self._database.rows(
                f"""SELECT document, page, quote, claim FROM observations JOIN owners USING (document) WHERE person = ?1
                UNION ALL SELECT DISTINCT a.document, a.page, a.text, claim FROM standing_findings AS standing
                {_BOTH_THEIRS} AND standing.person = ?1""",
                person,
            )
        return [
            Observation(codec(Claim).validate_json(claim), quote, page, sources[document])
            for document, page, quote, claim in rows
        ]

    def pages(self, person: int, unembedded: str | None = None) -> list[SourcePage]:
        """All their pages or, given a stamp, those of documents whose passages were not chosen under it."""
        with self._database.snapshot():
            sources = self.sources(person)
            rows = self._database.rows(
                """SELECT document, number, text FROM owners JOIN pages USING (document) WHERE person = ?
                AND NOT EXISTS (SELECT 1 FROM embedded WHERE document = owners.document AND stamp = ?)
                ORDER BY document, number""",
                *(person, unembedded),
            )
        return [SourcePage(sources[document], number, text) for document, number, text in rows]

    def set_passages(self, document: int, stamp: str, passages: Iterable[NewPassage]) -> None:
        """Replace a document's passages. Findings on the old ones go."""
        with self._database.transaction():
            self._database.run("DELETE FROM passages WHERE document = ?", document)
            self._database.run("INSERT OR REPLACE INTO embedded VALUES (?, ?)", document, stamp)
            rows = ((document, *astuple(passage)) for passage in passages)
            self._database.run_each("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def passages(self, person: int) -> list[Passage]:
        with self._database.snapshot():
            sources = self.sources(person)
            rows = self._database.rows(
                """SELECT id, document, (SELECT count(*) > 1 FROM owners WHERE document = passages.document),
                page, text, excerpt, theme, cued, strength, vector
                FROM passages JOIN owners USING (document) WHERE person = ? ORDER BY id""",
                person,
            )
        return [
            Passage(*rest, id=number, source=sources[document], shared=bool(shared))
            for number, document, shared, *rest in rows
        ]

    def outline(self, person: int) -> list[tuple[int, ...]]:
        """Changes whenever `passages` would, and costs far less."""
        with self._database.snapshot():
            witnesses = _lowest_linked(self._links(person))
            rows = self._database.rows(
                """SELECT document, max(id), (SELECT count(*) FROM owners WHERE document = passages.document)
                FROM passages JOIN owners USING (document) WHERE person = ? GROUP BY document ORDER BY document""",
                person,
            )
        return [(document, last, owners, witnesses.get(document) or document) for document, last, owners in rows]

    def findings(self, person: int) -> list[Finding]:
        rows = self._database.rows(f"SELECT first, second, claim FROM findings {_BOTH_THEIRS}", person)
        return [Finding(first, second, claim and codec(Claim).validate_json(claim)) for first, second, claim in rows]

    def add_finding(self, finding: Finding) -> None:
        self._database.run("INSERT OR REPLACE INTO findings VALUES (?, ?, ?)", *_row(finding))

    def set_standing(self, person: int, findings: Iterable[Finding]) -> None:
        """Each finding's first passage becomes an observation, for as long as both are the person's."""
        with self._database.transaction():
            self._database.run("DELETE FROM standing_findings WHERE person = ?", person)
            rows = ((person, *_row(finding)) for finding in findings)
            self._database.run_each("INSERT INTO standing_findings VALUES (?, ?, ?, ?)", rows)


def _row(finding: Finding) -> tuple[int, int, str | None]:
    return finding.first, finding.second, to_json(Claim, finding.claim) if finding.claim else None


def _lowest_linked(links: Iterable[tuple[int, int]]) -> dict[int, int]:
    """For each linked document, the lowest id that a chain of links joins it to."""
    parents: dict[int, int] = {}

    def root(document: int) -> int:
        while (parent := parents.setdefault(document, document)) != document:
            parents[document] = document = parents[parent]
        return document

    for link in links:
        lower, higher = sorted(map(root, link))
        parents[higher] = lower
    return {document: root(document) for document in parents}
