"""Answers a question from the rules, the record, the notes and the library."""
