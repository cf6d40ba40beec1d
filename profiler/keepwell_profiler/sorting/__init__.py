"""Sorts what was read: useful or not, whose it is, and what it is a copy of."""
