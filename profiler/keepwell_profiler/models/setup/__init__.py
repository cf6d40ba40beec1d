"""Fetches and prepares the models: the one part of Keepwell that needs the network and torch."""
