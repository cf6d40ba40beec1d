"""Turns publishers' files and folders of handouts into articles, one module a format."""
