"""Derives a profile from observations and edits."""
