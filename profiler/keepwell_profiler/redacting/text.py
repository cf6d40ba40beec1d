"""De-identifies text with the medical vocabulary protected. These are jobs for a worker."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from keepwell_deid import DeidentificationError, Deidentified
from keepwell_profiler.errors import KeepwellError, ModelMissingError
from keepwell_profiler.models.folder import Part
from keepwell_profiler.redacting.words import Known
from keepwell_profiler.vocabulary import has_long_tail, load_vocabulary
from keepwell_profiler.worker import Worker
from keepwell_storage.records import SafeText

if TYPE_CHECKING:
    from keepwell_deid import Deidentifier


class RedactionError(KeepwellError):
    """De-identification did not finish, so none of the text may be used."""


def deidentifier() -> Worker:
    return Worker("De-identification")


@cache
def _engine(models: Path) -> "Deidentifier":
    Part.TAGGER.require(models)
    if not has_long_tail(models):
        raise ModelMissingError(f"The medical word index is missing from {models}. Run `keepwell setup`.")
    from keepwell_deid import Deidentifier

    vocabulary = load_vocabulary(models)
    try:
        return Deidentifier(models, lambda text: [(match.start, match.end) for match in vocabulary.find(text)])
    except DeidentificationError as error:
        raise ModelMissingError(str(error)) from None


def redact(models: Path, text: str, subject: Sequence[str], known: Known) -> Deidentified:
    """`subject` holds the names of the person whom the text is about."""
    try:
        return _engine(models).deidentify(
            text,
            patient_names=subject,
            known_names=known.names,
            always_remove=known.words.remove,
            always_keep=known.words.keep,
        )
    except DeidentificationError as error:
        raise RedactionError(str(error)) from None


def safe_text(models: Path, text: str, subject: Sequence[str], known: Known) -> SafeText:
    return SafeText(redact(models, text, subject, known).text)
