CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    birth_year INTEGER,
    sex TEXT
);

-- Marks that identify a person whatever becomes of their documents, such as those of a name that the user typed.
CREATE TABLE person_marks (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (person, kind, digest)
) WITHOUT ROWID;
CREATE INDEX person_marks_by_digest ON person_marks (digest);

CREATE TABLE settings (
    person INTEGER REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL
);
CREATE UNIQUE INDEX settings_by_name ON settings (name, ifnull(person, 0));
CREATE INDEX settings_by_person ON settings (person);

-- Paths are the file system's own bytes, which need not be text.
CREATE TABLE folders (path BLOB PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL UNIQUE,
    size INTEGER NOT NULL,
    modified INTEGER NOT NULL,
    digest BLOB NOT NULL,
    stamp TEXT NOT NULL,
    missing INTEGER NOT NULL,
    password TEXT
);
CREATE INDEX files_by_digest ON files (digest);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    part TEXT NOT NULL,
    first_page INTEGER NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    domain TEXT,
    kind TEXT NOT NULL,
    date TEXT,
    overruled INTEGER NOT NULL,
    "group" TEXT NOT NULL,
    fingerprint BLOB NOT NULL
);
CREATE INDEX documents_by_file ON documents (file);
CREATE INDEX documents_by_state ON documents (state);

CREATE TABLE owners (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    basis TEXT NOT NULL,
    PRIMARY KEY (document, person)
) WITHOUT ROWID;
CREATE INDEX owners_by_person ON owners (person);

-- The document's stored text is clear of this name of this person.
CREATE TABLE clearances (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    label TEXT NOT NULL,
    PRIMARY KEY (document, person)
) WITHOUT ROWID;
CREATE INDEX clearances_by_person ON clearances (person);

CREATE TABLE marks (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    kind TEXT NOT NULL,
    digest BLOB NOT NULL,
    PRIMARY KEY (document, kind, digest)
) WITHOUT ROWID;
CREATE INDEX marks_by_digest ON marks (digest);

CREATE TABLE copies (
    copy INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    original INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    PRIMARY KEY (copy, original)
) WITHOUT ROWID;
CREATE INDEX copies_by_original ON copies (original);

CREATE TABLE pages (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    replaced TEXT NOT NULL
);
CREATE INDEX pages_by_document ON pages (document, number);

CREATE TABLE observations (
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    page INTEGER NOT NULL,
    quote TEXT NOT NULL,
    claim TEXT NOT NULL
);
CREATE INDEX observations_by_document ON observations (document);

CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    document INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
    page INTEGER NOT NULL,
    text TEXT NOT NULL,
    excerpt TEXT NOT NULL,
    theme TEXT NOT NULL,
    cued INTEGER NOT NULL,
    strength REAL NOT NULL,
    vector BLOB NOT NULL
);
CREATE INDEX passages_by_document ON passages (document);

-- Which documents have had their passages chosen, and by which embedder and rules.
CREATE TABLE embedded (
    document INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    stamp TEXT NOT NULL
);

-- Every pair that the model has compared, so that it is never asked twice.
CREATE TABLE findings (
    first INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    second INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    claim TEXT,
    PRIMARY KEY (first, second)
) WITHOUT ROWID;
CREATE INDEX findings_by_second ON findings (second);

-- The findings that count for a person. The first passage is the evidence; the second is what it agrees with.
CREATE TABLE standing_findings (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    first INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    second INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    claim TEXT NOT NULL
);
CREATE INDEX standing_findings_by_person ON standing_findings (person);
CREATE INDEX standing_findings_by_first ON standing_findings (first);
CREATE INDEX standing_findings_by_second ON standing_findings (second);

CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    edit TEXT NOT NULL
);
CREATE INDEX edits_by_person ON edits (person);

CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    asked TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL
);
CREATE INDEX history_by_person ON history (person);

CREATE TABLE history_sources (
    exchange INTEGER NOT NULL REFERENCES history ON DELETE CASCADE,
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    PRIMARY KEY (exchange, file)
) WITHOUT ROWID;
CREATE INDEX history_sources_by_file ON history_sources (file);

-- Keyed hashes of withdrawn files and erased people. Those of one person share a grave.
CREATE TABLE tombstones (
    digest BLOB NOT NULL,
    kind TEXT NOT NULL,
    grave INTEGER NOT NULL,
    PRIMARY KEY (digest, kind, grave)
) WITHOUT ROWID;
CREATE INDEX tombstones_by_grave ON tombstones (grave);
