"""Errors whose text is fit to show: what happened, to what, and what to do next."""


class KeepwellError(Exception):
    """Something the user can mend. Never holds words from a document."""


class ModelMissingError(KeepwellError):
    """A model or index that `keepwell setup` makes is not there."""
