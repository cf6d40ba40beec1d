"""The line that every export carries, so that a later scan does not take it for evidence."""

EXPORT_NOTICE = "Exported from Keepwell"
