"""Turns a file into text by page and coded entries, in memory."""
