"""Perplexity, processor time and memory of chat models: python benchmarks/chat_model.py TEXT_FILE MODEL.gguf"""

import sys
import time
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil

from keepwell_profiler.models import Message, Role, engine

TOKENS, BATCH = 384, 32
NOTES = """Notes:
1. Statins lower cholesterol and are usually taken once a day.
2. Muscle aches are the side effect that people report most often; tell your doctor if they are severe.
3. Grapefruit juice raises the level of some statins in the blood.
Using only the notes, answer in three sentences: what should I know about my statin?"""


def read(model, text):
    tokens, losses = model.template.tokens(text)[: TOKENS + 1], []
    started = time.process_time()
    for start in range(0, TOKENS, BATCH):
        model._feed(tokens[start : start + BATCH], all_logits=True)
        rows = np.stack([model._logits(row) for row in range(BATCH)])
        losses += list(np.logaddexp.reduce(rows, axis=1) - rows[range(BATCH), tokens[start + 1 : start + BATCH + 1]])
    return f"perplexity {np.exp(np.mean(losses)):.2f}, reads {TOKENS / (time.process_time() - started):.0f} tokens/s"


def write(model):
    times = [time.process_time() for piece in model.write([Message(Role.USER, NOTES)], 60, "") if piece.text]
    return f"{(len(times) - 1) / (times[-1] - times[0]):.1f} tokens/s"


if __name__ == "__main__":
    model = engine.Engine(Path(sys.argv[2]))
    print(read(model, Path(sys.argv[1]).read_text("utf-8")[:4000]))
    print("writes, guessing from the prompt:", write(model))
    with patch.object(engine, "guess_next", return_value=[]):
        print("writes, without:", write(model))
    print(psutil.Process().memory_info().rss >> 20, "MB")
