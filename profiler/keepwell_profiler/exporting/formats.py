"""The formats in which a whole profile can be exported."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from keepwell_profiler.profile.facts import Profile
    from keepwell_profiler.vocabulary import Vocabulary


class Format(StrEnum):
    JSON = "json"
    MARKDOWN = "markdown"
    FHIR = "fhir"


def export_profile(profile: "Profile", chosen: Format, vocabulary: "Vocabulary") -> str:
    from keepwell_profiler.exporting.fhir import as_fhir
    from keepwell_profiler.exporting.markdown import as_markdown
    from keepwell_profiler.exporting.rows import profile_row
    from keepwell_profiler.sorting.notice import EXPORT_NOTICE

    if chosen is Format.MARKDOWN:
        return as_markdown(profile)
    data = as_fhir(profile, vocabulary) if chosen is Format.FHIR else {"exported": EXPORT_NOTICE} | profile_row(profile)
    return json.dumps(data, indent=1, default=str) + "\n"
