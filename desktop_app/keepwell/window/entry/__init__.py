"""The screens before the vault is open: first run, unlocking and restoring."""
