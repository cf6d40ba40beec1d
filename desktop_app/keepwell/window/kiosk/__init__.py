"""Kiosk mode: a supervisor that lasts, and for each visitor a process that is ended when they leave."""
