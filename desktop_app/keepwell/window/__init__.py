"""The desktop window: the other face of the Workspace."""
