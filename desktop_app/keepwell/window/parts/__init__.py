"""Widgets that know nothing of the vault, and that never read text as markup."""
