"""Vault errors, worded for the user."""


class VaultError(Exception):
    """The vault could not be opened, read or written."""


class WrongPassphraseError(VaultError):
    """The passphrase or recovery key does not open this vault."""


class VaultBusyError(VaultError):
    """Another process is changing the vault."""
