"""The pages of an unlocked vault."""
