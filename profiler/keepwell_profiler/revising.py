"""What must follow when the user changes which documents count, or for whom."""

from collections.abc import Iterator
from contextlib import contextmanager

from keepwell_profiler.corroborating.corroborate import recount
from keepwell_profiler.models import Models
from keepwell_profiler.sorting.settling import settle
from keepwell_storage.vault import Vault


@contextmanager
def revising(vault: Vault, models: Models) -> Iterator[None]:
    """One transaction, after which neither the vault's log nor a model's memory holds what was removed."""
    with vault.erasing():
        yield
        settle(vault)
        recount(vault)
    models.close()
