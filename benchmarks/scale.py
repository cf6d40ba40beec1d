"""How cost grows with a clinic's size, and what a home folder of irrelevant files costs.

Usage: python benchmarks/scale.py [PATIENTS...]   (100 and 1000 by default; each has 20 generated visit notes)
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from faker import Faker
from running import KEEPWELL, measure

VISITS, IRRELEVANT_FILES = 20, 200_000
TREATED = {
    "hypertension": "amlodipine 5 mg",
    "type 2 diabetes": "metformin 500 mg",
    "asthma": "albuterol 90 mcg",
    "hypothyroidism": "levothyroxine 50 mcg",
    "atrial fibrillation": "apixaban 5 mg",
    "gout": "allopurinol 100 mg",
    "depression": "sertraline 50 mg",
}
COMPLAINTS = ("cough", "headache", "back pain", "fatigue", "dizziness", "rash", "nausea", "knee pain")


def write_clinic(folder: Path, patients: int) -> str:
    """Returns the first patient's name."""
    fake, chance = Faker("en_US"), random.Random(1)
    fake.seed_instance(1)
    names = []
    for patient in range(patients):
        names.append(f"{fake.first_name()} {fake.unique.last_name()}")
        heading = (
            f"Patient: {names[-1]}   DOB: {fake.date_of_birth(minimum_age=30):%B %d, %Y}   MRN: {700000 + patient}"
        )
        conditions = chance.sample(sorted(TREATED), 3)
        (folder / str(patient)).mkdir(parents=True)
        for visit in range(VISITS):
            complaint, denied = chance.sample(COMPLAINTS, 2)
            date = f"{2006 + visit}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"
            (folder / str(patient) / f"{visit}.txt").write_text(
                f"Visit note\n{heading}\nDate of visit: {date}\n"
                f"Reports {complaint} for {chance.randint(2, 9)} days. Denies {denied}.\n"
                f"Problems: {', '.join(conditions)}.\nMedications: {', '.join(TREATED[c] for c in conditions)}.\n"
                f"BP {chance.randint(110, 160)}/{chance.randint(65, 95)}. "
                f"Creatinine {chance.uniform(0.7, 1.5):.2f} mg/dL.\n"
            )
    return names[0]


def write_home(folder: Path) -> None:
    for number in range(IRRELEVANT_FILES):
        if number % 200 == 0:
            (inner := folder / f"project {number}").mkdir(parents=True)
        (inner / f"{number}{('.py', '.mp3', '.js', '.o', '.mov')[number % 5]}").touch()


def main(sizes: list[int]) -> None:
    for patients in sizes:
        with TemporaryDirectory() as scratch:
            folder, home = Path(scratch, "clinic"), Path(scratch, "vault")
            person = ("--person", write_clinic(folder, patients))
            print(f"{patients} patients\n  scan:", measure(home, *KEEPWELL, "scan", folder, "--no-model"))
            print(f"  vault: {(home / 'vault.db').stat().st_size / 1e6:.1f} MB")
            print("  rescan:", measure(home, *KEEPWELL, "scan", "--no-model"))
            print("  profile:", measure(home, *KEEPWELL, "profile", *person))
            print("  ask:", measure(home, *KEEPWELL, "ask", "What do I take?", "--no-model", *person))
    with TemporaryDirectory() as scratch:
        write_home(folder := Path(scratch, "home"))
        for scan in ("first", "second"):
            cost = measure(Path(scratch, "vault"), *KEEPWELL, "scan", folder, "--no-model")
            print(f"{IRRELEVANT_FILES} irrelevant files, {scan} scan:", cost)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [100, 1000])
