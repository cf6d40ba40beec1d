"""Reads what a document says about its person: each concept with its status, detail and date."""
