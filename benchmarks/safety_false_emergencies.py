"""How often public questions and complaints raise an emergency. Usage: safety_false_emergencies.py EVAL_FOLDER"""

import json
import sys
from contextlib import closing
from pathlib import Path

from keepwell_profiler.environment import models_folder
from keepwell_profiler.models import Models
from keepwell_profiler.safety.checks import Safety
from keepwell_profiler.vocabulary import load_vocabulary

FIELDS = {"qa_medication": "question", "qa_kqa": "question", "qa_liveqa": "message", "symptom2disease": "text"}


def main(data: Path) -> None:
    vocabulary = load_vocabulary(models_folder())
    with closing(Models(models_folder())) as models:
        checks = (Safety(vocabulary), Safety(vocabulary, models))
        for name, field in FIELDS.items():
            lines = (data / name / "records.jsonl").read_text("utf-8").splitlines()
            messages = {json.loads(line)[field] for line in lines}
            by_words, in_all = (sum(bool(check.emergencies(text)) for text in messages) for check in checks)
            print(f"{name}: {in_all} of {len(messages)} ({by_words} by words)")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
