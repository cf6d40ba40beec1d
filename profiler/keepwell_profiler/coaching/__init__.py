"""Learns from feedback how a person likes to be answered, and plans their week."""
