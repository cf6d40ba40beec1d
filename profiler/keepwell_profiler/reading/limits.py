"""How much one file may cost. docs/formats.md states these for users."""

MB = 1 << 20

STEP_SECONDS = 60  # for each item that `read_with_progress` yields
MEMORY_BYTES = 1536 * MB

FILE_BYTES = 200 * MB
STREAMED_BYTES = 8192 * MB  # mailboxes, archives, NDJSON and Apple Health exports are never held whole
DATA_BYTES = 5 * MB  # JSON or XML that is no health record is, past this size, a program's data and gives no text
TEXT_CHARACTERS = 20_000_000
PAGES = 5_000
OCR_PAGES = 500
PIXELS = 120_000_000
TABLE_COLUMNS = 500

ARCHIVE_BYTES = 1024 * MB
ARCHIVE_MEMBERS = 20_000
NESTING = 4

SUMMARY_DAYS = 90
SUMMARY_MONTHS = 120
