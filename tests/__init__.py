"""A package, so that worker processes find this `tests` and not one that a dependency installs."""
