"""An e-mail: its headers and body, with earlier messages marked as quoted, then each attachment."""

import mimetypes
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from typing import cast

from keepwell_profiler.reading.document import RawDocument, Reading
from keepwell_profiler.reading.formats import is_supported, read_part
from keepwell_profiler.reading.notation import decode, pages
from keepwell_profiler.reading.source import Source, UnreadableError
from keepwell_profiler.reading.text import plain
from keepwell_profiler.reading.webpage import html_text, quoted

_GROUP = "message"
_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_ATTRIBUTION = re.compile(r"^On [^\n]{5,200}(?:\n(?!>)[^\n]{0,200})?\bwrote: *$", re.MULTILINE)
_EARLIER = re.compile(
    r"^ *-{2,20} ?(?:Original|Forwarded) Message ?-{2,20}|^Begin forwarded message:"
    r"|^\*?From:[^\n]*\n{1,2}(?:\*?(?:To|Cc|Subject):[^\n]*\n){0,3}\*?(?:Sent|Date):",
    re.MULTILINE | re.IGNORECASE,
)


def read(source: Source) -> Iterator[Reading]:
    message = message_from_bytes(source.data().removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)
    if message.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"):
        raise UnreadableError("The message is encrypted. Open it in your mail program and print it to PDF.")
    parts = list(_parts(message))
    saved_page = source.suffix in (".mht", ".mhtml")
    body = "\n\n".join(_text(part) for part in parts if _is_body(part))
    sent = getattr(message["Date"], "datetime", None)
    if saved_page:
        yield RawDocument("html", pages(body))
        return
    headers = "\n".join(f"{name}: {_header(message, name)}" for name in _HEADERS if name in message)
    yield RawDocument("email", pages(f"{headers}\n\n{_mark_earlier(body)}"), group=_GROUP, date=sent and sent.date())
    for number, part in enumerate((part for part in parts if not _is_body(part)), 1):
        name = attachment_name(part.get_filename() or "attachment", part.get_content_type())
        yield from read_part(source.attachment(name, _bytes(part)), f"{number} {name}", _GROUP)


def attachment_name(name: str, content_type: str) -> str:
    """A name that says how to read the attachment, where its own does not."""
    kind = content_type.partition(";")[0].strip().lower()
    if is_supported(name) or (kind == "text/plain" and "." in name):
        return name
    suffix = next((f".{known}" for known in ("xml", "json", "rtf") if kind.endswith((f"/{known}", f"+{known}"))), "")
    return name + (suffix or mimetypes.guess_extension(kind) or "")


def _header(message: EmailMessage, name: str) -> str:
    try:
        return str(message[name])
    except (ValueError, IndexError, AttributeError):  # the address parser fails on some real senders
        return next(str(value) for key, value in message.raw_items() if key.lower() == name.lower())


def _parts(part: MIMEPart) -> Iterator[MIMEPart]:
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
    elif part.get_content_subtype() == "alternative":
        # The last alternative is the richest: it keeps tables, and the plain one may only say "view in HTML".
        choices = [list(_parts(choice)) for choice in part.iter_parts()]
        worded = [parts for parts in choices if any(_is_body(p) and _text(p).strip() for p in parts)]
        yield from (worded or choices or [[]])[-1]
    else:
        for inner in part.iter_parts():
            yield from _parts(inner)


def _is_body(part: MIMEPart) -> bool:
    worded = part.get_content_type() in ("text/plain", "text/html") or part.get_content_maintype() == "multipart"
    return worded and not part.is_attachment() and not part.get_filename()


def _bytes(part: MIMEPart) -> bytes:
    if part.is_multipart():
        return b"".join(inner.as_bytes() for inner in cast(list[MIMEPart], part.get_payload()))
    return cast(bytes, part.get_payload(decode=True) or b"")


def _text(part: MIMEPart) -> str:
    data = _bytes(part)
    try:
        # What mail programs call Latin-1 is Windows' wider form of it.
        stated = part.get_content_charset("utf-8")
        text = data.decode("cp1252" if stated == "iso-8859-1" else stated)
    except (LookupError, UnicodeError):  # senders misstate their encoding
        text = decode(data)
    if part.get_content_subtype() == "html":
        return html_text(text)
    text = text.replace("\r\n", "\n")
    if str(part.get_param("format")).lower() == "flowed":
        text = re.sub(r"(?<!\n--) \n(?=[^>\n])", "" if part.get_param("delsp") == "yes" else " ", text)
    return plain(text)


def _mark_earlier(body: str) -> str:
    starts = [found.start() for found in [_EARLIER.search(body)] if found]
    # After "wrote:" with no marks at all, everything is the earlier message. With marks, replies may lie between.
    starts += [
        m.start() for m in _ATTRIBUTION.finditer(body) if not body[m.end() : m.end() + 20].lstrip().startswith(">")
    ]
    start = min(starts, default=len(body))
    own = _ATTRIBUTION.sub(lambda line: quoted(line[0]), body[:start])
    return re.sub(r"(?m)^>[> ]*(?=[^\d.]|$)|^(?:> )+", "> ", own + (quoted(body[start:]) if starts else ""))
