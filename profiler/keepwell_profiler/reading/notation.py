"""The one way in which every reader writes pages, table rows, tick boxes and raised text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from charset_normalizer import from_bytes

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import RawPage
from keepwell_profiler.reading.source import UnreadableError

CELL = " | "
PAGE_BREAK = "\f"

_LAYOUT_CELL_CHARACTERS = 400
_PLAIN = str.maketrans(
    {
        **dict.fromkeys([*range(9), *range(14, 32), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], ""),
        **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
        **dict.fromkeys([0x0B, 0x0C, 0x0D, 0x85, 0x2028, 0x2029], "\n"),
        **dict.fromkeys([0x2010, 0x2011, 0x2212], "-"),
        **{code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F))},
        # The private-use codes are the boxes and bullets of Wingdings and Symbol.
        **dict.fromkeys(map(ord, "☐□❑❏◻⬜\uf0a8\uf06f\uf071\uf072"), "[ ]"),
        **dict.fromkeys(map(ord, "☑☒⊠✅🗹🗷\uf0fe\uf0fd\uf078"), "[x]"),
        **dict.fromkeys(map(ord, "\uf0b7\uf0a7"), "•"),
        0xF0FC: "✓",
    }
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_TYPED_TICK = re.compile(r"\[ ?[xX✓✔✗✘] ?\]")
_POWER_OF_TEN = re.compile(r"(?<![\d.]10)(?<=10)[⁰¹²³⁴⁵⁶⁷⁸⁹]+(?= ?/)")
_LIST_MARK = re.compile(r"[-*•–·▪◦o●○■◆►➢✓]|\(?(?:\d{1,2}|[a-z])[.)]|\[[x ]\]|[☐☑☒\uf000-\uf0ff]")


# Symbol fonts put their signs at the codes of letters, or at those codes plus 0xF000.
_SYMBOL_FONTS = {
    "wingdings2": {"£": "☐", "*": "☐", "R": "☑", "Q": "☒", "S": "☒", "T": "☒", "P": "✓"},
    "wingdings": {
        "¨": "☐",
        "o": "☐",
        "q": "☐",
        "r": "☐",
        "\x89": "☐",
        "þ": "☑",
        "ý": "☒",
        "x": "☒",
        "ü": "✓",
        "§": "•",
        "Ø": "•",
    },
    "symbol": {"³": "≥", "£": "≤", "m": "µ", "°": "°", "±": "±", "´": "×", "\xad": "↑", "¯": "↓", "·": "•"},
}
MAYBE_SYMBOLS = frozenset({*_SYMBOL_FONTS["wingdings2"], *_SYMBOL_FONTS["wingdings"]})


def symbol(font: str, character: str) -> str:
    name, code = re.sub(r"[\s-]", "", font.lower()), ord(character)
    signs = next((signs for family, signs in _SYMBOL_FONTS.items() if family in name), {})
    return signs.get(chr(code - 0xF000) if 0xF000 <= code <= 0xF0FF else character, character)


def decode(data: bytes) -> str:
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=10)
    best = min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset, default=None)
    if best is None or (text := str(best).rstrip("\0")).count("\0") > 1 + len(text) / 10:
        raise UnreadableError("It is not text in a known encoding. Save it as UTF-8.")
    return text.replace("\0", "")


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", _COLOUR_CODE.sub("", text).replace("\r\n", "\n")).translate(_PLAIN)
    text = _POWER_OF_TEN.sub(lambda power: "^" + unicodedata.normalize("NFKC", power[0]), text)
    return re.sub(r"\n{3,}", "\n\n", _TYPED_TICK.sub("[x]", text)).strip("\n")


def pages(text: str) -> tuple[RawPage, ...]:
    check_length(len(text))
    texts = [tidy(page) for page in text.replace("\r\n", "\n").split(PAGE_BREAK) if page.strip()]
    return tuple(RawPage(number, page) for number, page in enumerate(texts or [""], 1))


def check_length(characters: int) -> None:
    if characters > limits.TEXT_CHARACTERS:
        raise UnreadableError(f"It holds more than {limits.TEXT_CHARACTERS:,} characters. Split it into smaller files.")


def tick(ticked: bool) -> str:
    return "[x]" if ticked else "[ ]"


def is_list_mark(text: str) -> bool:
    return bool(_LIST_MARK.fullmatch(text))


def raised(before: str, text: str) -> str:
    """What to write for a superscript. A footnote's number is left out, as it would join the result before it."""
    mark, before = text.strip(), before[-8:].rpartition("\n")[2]
    if re.fullmatch(r"[-−]?\d+", mark) and re.search(r"(?:[x×*] ?10|(?<![\d.])10)$", before):
        # A bare result of 10 may carry a footnote, but counts are given in powers of three.
        if re.search(r"[x×*] ?10$", before) or mark in ("3", "6", "9", "12"):
            return f"^{text.lstrip()}"
    elif mark in ("st", "nd", "rd", "th", "+", "2+", "®") or (
        mark in ("2", "3") and re.search(r"(?<![a-z])[cm]?m$", before)
    ):
        return text
    if re.fullmatch(r"[\d,–-]+", mark) and before.strip():
        return " " * text.endswith(" ")
    return f" {mark} " if before.strip() else f"{mark} "


def row(cells: Sequence[str]) -> str:
    """One line. A row that is only labels and their values reads "Label: value"."""
    cells = [_one_line(cell) for cell in cells]
    labels, values = cells[::2], cells[1::2]
    if len(labels) == len(values) and all(c.endswith(":") for c in labels) and not any(c.endswith(":") for c in values):
        cells = [f"{label} {value}".strip() for label, value in zip(labels, values, strict=True)]
    return CELL.join(cells)


def loose_row(pieces: Iterable[str]) -> str:
    """A line of pieces set apart by tabs or gaps, outside any table: labels and list marks join what follows."""
    cells: list[str] = []
    for piece in filter(None, map(str.strip, pieces)):
        if cells and (is_list_mark(cells[-1]) or piece[0] == ":" or (cells[-1][-1] == ":" and ": " not in f"{piece} ")):
            cells[-1] += f" {piece}"
        else:
            cells.append(piece)
    return CELL.join(cells)


def untabbed(text: str) -> str:
    """Lines with the same number of tabs as a neighbour are a table's rows; other tabs only space things out."""
    if "\t" not in text:
        return text
    lines = text.split("\n")
    tabs = [0, *(line.count("\t") for line in lines), 0]
    for index, line in enumerate(lines):
        if count := tabs[index + 1]:
            cells = line.split("\t")
            in_table = count > 1 and count in (tabs[index], tabs[index + 2]) and not is_list_mark(cells[0])
            lines[index] = row(cells) if in_table and sum(map(bool, cells)) > 1 else loose_row(cells)
    return "\n".join(lines)


def table(rows: Iterable[Sequence[str]]) -> str:
    """Empty rows and columns go. Cells that only lay out a page, as in an e-mail, are written one after another."""
    filled = [cells for cells in ([cell.strip() for cell in cells] for cells in rows) if any(cells)]
    used = sorted({index for cells in filled for index, cell in enumerate(cells) if cell})
    if len(used) > limits.TABLE_COLUMNS:
        raise UnreadableError(f"A table in it has more than {limits.TABLE_COLUMNS} columns. Keep those that you need.")
    lines, above_header = [], True
    for cells in filled:
        texts = list(filter(None, cells))
        above_header = above_header and len(texts) == 1
        if above_header or len(cells) == 1 or any(map(_is_layout, texts)):
            lines += texts
        else:
            lines.append(row([cells[index] if index < len(cells) else "" for index in used]))
    return "\n".join(lines)


def _is_layout(cell: str) -> bool:
    return "\n" in cell and (CELL in cell or len(cell) > _LAYOUT_CELL_CHARACTERS)


def _one_line(cell: str) -> str:
    if "\n" in cell:
        cell = "\n".join(filter(None, map(str.strip, cell.splitlines())))
        cell = re.sub(r"(?<![.,:;])\n(?![a-z(])", "; ", cell)
    return " ".join(cell.replace("|", "/").split())
