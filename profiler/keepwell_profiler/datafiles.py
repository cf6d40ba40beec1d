"""Loads the YAML files that hold vocabulary, rules, notes and prompts, and checks each against its schema."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

T = TypeVar("T")


def load_data(path: Path, schema: type[T]) -> T:
    """Scalars are read as text and converted by the schema, so that `no` and `on` stay words."""
    return TypeAdapter(schema).validate_python(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader))
