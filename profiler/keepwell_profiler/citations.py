"""The public source of a rule, a note or an article."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Citation:
    title: str
    url: str = ""
