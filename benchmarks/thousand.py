"""A scan of 1,000 PDFs, beside the time that pypdf and sentence-transformers take just to index them.

Usage: python benchmarks/thousand.py DATA [BASELINE...]
DATA holds notes_mtsamples. Given a baseline command, it is timed on a sample, and Keepwell's model pass on them all.
"""

import gzip
import json
import shutil
import sys
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

from running import KEEPWELL, measure

DOCUMENTS, SAMPLE = 1000, 5
PEOPLE = ("Ingrid Halvorsen    DOB: 14 March 1961", "Tomas Halvorsen    DOB: 2 July 1958")
INDEX = """
import pathlib, sys, pypdf, sentence_transformers
texts = [page.extract_text() for path in pathlib.Path(sys.argv[1]).iterdir() for page in pypdf.PdfReader(path).pages]
model = sentence_transformers.SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
model.encode([text[start : start + 1000] for text in texts for start in range(0, len(text), 1000)])
"""


def write_letters(data: Path, folder: Path) -> list[Path]:
    from reportlab.pdfgen.canvas import Canvas

    with gzip.open(data / "notes_mtsamples" / "records.jsonl.gz", "rt", encoding="utf-8") as records:
        notes = [json.loads(line)["text"] for line in records][-DOCUMENTS:]
    folder.mkdir()
    for number, note in enumerate(notes):
        heading = [f"Patient: {PEOPLE[number % 2]}", f"Date: {2000 + number // 40}-{1 + number % 12:02}-15", ""]
        lines, canvas = heading + textwrap.wrap(note, 95), Canvas(str(folder / f"{number:04}.pdf"))
        for first in range(0, len(lines), 60):
            page = canvas.beginText(50, 800)
            page.setFont("Helvetica", 10)
            page.textLines(lines[first : first + 60])
            canvas.drawText(page)
            canvas.showPage()
        canvas.save()
    return sorted(folder.iterdir())


def main(data: Path, baseline: list[str]) -> None:
    with TemporaryDirectory() as scratch:
        folder, home, sample = (Path(scratch, name) for name in ("letters", "vault", "sample"))
        letters = write_letters(data, folder)
        print("usable profile:", measure(home, *KEEPWELL, "scan", folder, "--no-model"))
        print("index alone:", measure(home, sys.executable, "-c", INDEX, folder))
        if baseline:
            print("the model's pass:", measure(home, *KEEPWELL, "scan"))
            sample.mkdir()
            for letter in letters[:: DOCUMENTS // SAMPLE]:
                shutil.copy(letter, sample)
            print(f"baseline on {SAMPLE} of them:", measure(Path(scratch, "plain"), *baseline, "scan", sample))
        print("rescan:", measure(home, *KEEPWELL, "scan", *(() if baseline else ("--no-model",))))
        print("profile:", measure(home, *KEEPWELL, "profile", "--person", "Ingrid", "--json"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
