"""Reading speed by format, in CPU time, and the memory that a 1 GB Apple Health export takes.

Usage: python benchmarks/reading.py DATA   (the evaluation data, with documents/, households/, ccda/ and so on)
"""

import datetime
import gzip
import resource
import sys
import time
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from keepwell_profiler.reading import read_data, read_file
from keepwell_profiler.reading.document import RawDocument

MB = 1 << 20
KINDS = ("HeartRate", "StepCount", "ActiveEnergyBurned", "BodyMass", "OxygenSaturation")
RECORD = (
    ' <Record type="HKQuantityTypeIdentifier{}" sourceName="Watch" sourceVersion="10.1" device="&lt;&lt;HKDevice&gt;, '
    'name:Apple Watch&gt;" unit="count" creationDate="{when}" startDate="{when}" endDate="{when}" value="{value}">\n'
    '  <MetadataEntry key="HKMetadataKeyHeartRateMotionContext" value="0"/>\n </Record>\n'
)


def apple_health(folder: Path) -> None:
    export, when, count = folder / "export.xml", datetime.datetime(2014, 1, 1), 0
    with export.open("w") as out:
        out.write('<?xml version="1.0"?>\n<HealthData locale="en_US">\n')
        while count % 10_000 or out.tell() < 1024 * MB:
            when, count = when + datetime.timedelta(minutes=2), count + 1
            out.write(RECORD.format(KINDS[count % len(KINDS)], when=f"{when} +0000", value=60 + count % 37))
        out.write("</HealthData>\n")
    with zipfile.ZipFile(folder / "export.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(export, "apple_health_export/export.xml")
    for path in (export, folder / "export.zip"):
        started = time.process_time()
        (document,) = read_file(path)
        assert isinstance(document, RawDocument)
        speed = export.stat().st_size / MB / (time.process_time() - started)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        print(f"{path.name}: {speed:.0f} MB/s, peak {peak} MB, {sum(len(p.entries) for p in document.pages)} entries")


def samples(data: Path) -> Iterator[tuple[str, bytes]]:
    for pattern in ("documents/*.[pr][dt]f", "households/*/files/**/*.*", "ccda/*/*", "blue_button/sample.txt"):
        yield from ((path.name, path.read_bytes()) for path in sorted(data.glob(pattern)))
    for path in sorted(data.glob("patients_synthea/bundles/*.gz")):
        yield path.stem, gzip.decompress(path.read_bytes())


def formats(data: Path) -> None:
    totals: dict[str, list[tuple[int, int, float]]] = defaultdict(list)
    for name, content in samples(data):
        list(read_data(name, content))  # loads the format's library, which a scan does once
        started = time.process_time()
        documents = [item for item in read_data(name, content) if isinstance(item, RawDocument)]
        seconds = time.process_time() - started
        pages = [page for document in documents for page in document.pages]
        if documents:
            kind = documents[0].format if documents[0].format == "email" else documents[-1].format
            totals["ocr" if any(page.ocr for page in pages) else kind].append((len(pages), len(content), seconds))
    for kind, rows in sorted(totals.items()):
        count, size, seconds = map(sum, zip(*rows, strict=True))
        print(f"{kind:12} {len(rows):3} files {count / seconds:9.1f} pages/s {size / MB / seconds:7.2f} MB/s")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        apple_health(Path(scratch))  # first, while the peak memory is its alone
    formats(Path(sys.argv[1]))
