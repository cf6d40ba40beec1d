"""The two faces of Keepwell: the command line and the window."""
