"""Emergency signs and safety rules: the only origin of alerts."""
