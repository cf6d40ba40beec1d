"""De-identification of English clinical and personal text."""
