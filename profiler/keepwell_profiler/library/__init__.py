"""The public library: articles by medical publishers, their search, and reading for a profile."""
