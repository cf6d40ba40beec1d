"""De-identification of English clinical and personal text, on Presidio. It never uses the network."""

from importlib import import_module
from typing import TYPE_CHECKING

from keepwell_deid.results import DeidentificationError, Deidentified, Kind, Replacement

if TYPE_CHECKING:
    from keepwell_deid.deidentifier import Deidentifier
    from keepwell_deid.gazetteer import prepare

__all__ = ["DeidentificationError", "Deidentified", "Deidentifier", "Kind", "Replacement", "prepare"]
_LOADED_ON_USE = {"Deidentifier": "deidentifier", "prepare": "gazetteer"}


def __getattr__(name: str) -> object:
    """Presidio takes seconds to import, which users of `dates` and `lexicon` should not pay."""
    if name not in _LOADED_ON_USE:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
