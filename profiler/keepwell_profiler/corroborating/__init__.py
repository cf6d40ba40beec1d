"""The meta-prompt: finds what a person's independent documents have in common, beyond what the rules read."""
