"""A profile as files that the user takes elsewhere."""
