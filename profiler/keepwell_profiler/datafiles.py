"""Loads the YAML files that hold vocabulary, rules, notes and prompts, and checks each against its schema."""

import hashlib
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

T = TypeVar("T")


def load_data(path: Path, schema: type[T]) -> T:
    """Scalars are read as text and converted by the schema, so that `no` and `on` stay words."""
    return TypeAdapter(schema).validate_python(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader))


@cache
def folders_digest(*folders: Path) -> str:
    """Changes with the code and data in these folders, so that what they made can be made again."""
    files = (
        path for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in (".py", ".yaml", ".txt")
    )
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
