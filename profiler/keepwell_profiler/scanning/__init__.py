"""Brings the vault up to date with the permitted folders."""
