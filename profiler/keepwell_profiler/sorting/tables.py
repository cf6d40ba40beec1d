"""Finds the row of labels that stands over each row of a table."""

import re


def table_headers(lines: list[str]) -> list[str]:
    """For each line, the first row of its table, or nothing if it is no later row of a table with labels."""
    headers: list[str] = []
    top, bars = "", 0
    for line in lines:
        continues = bars > 0 and line.count("|") == bars
        headers.append(top if continues else "")
        if not continues:
            top, bars = "" if re.search(r"[\d:]", line) else line, line.count("|")
    return headers
