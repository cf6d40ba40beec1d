"""Downloads MedlinePlus whole. Asking for single topics would tell the publisher what someone has."""

import re
from collections.abc import Callable
from http.client import HTTPException
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.reading import limits

_FILE = re.compile(rb"""href=["']?([^"'\s>]{0,200}mplus_topics_compressed_(\d{4}-\d\d-\d\d)\.zip)""", re.IGNORECASE)
_CHUNK = 1 << 16
_SILENCE_SECONDS = 60
_BY_HAND = "You can also download the health topics XML in a browser and run `keepwell library add FILE`."


def download_topics(page: str, on_progress: Callable[[int, int | None], None]) -> bytes:
    """The newest ZIP of health topics that the page links to. Its name changes with each day's edition."""
    if urlsplit(page).scheme not in ("https", "http"):
        raise KeepwellError(f"{page} is not a web address. For a file, run `keepwell library add FILE`.")
    links = {date: link.decode("latin-1") for link, date in _FILE.findall(_get(page, lambda done, total: None))}
    if not links:
        raise KeepwellError(f"{page} lists no file of health topics. {_BY_HAND}")
    address = urljoin(page, links[max(links)])
    if urlsplit(address)[:2] != urlsplit(page)[:2]:
        raise KeepwellError(f"{page} points to another site, so nothing was downloaded. {_BY_HAND}")
    return _get(address, on_progress)


def _get(address: str, on_progress: Callable[[int, int | None], None]) -> bytes:
    data = bytearray()
    try:
        with urlopen(Request(address, headers={"User-Agent": "Keepwell"}), timeout=_SILENCE_SECONDS) as reply:
            total = reply.length
            while chunk := reply.read(_CHUNK):
                data += chunk
                if max(len(data), total or 0) > limits.FILE_BYTES:
                    raise KeepwellError(f"{address} is larger than {limits.FILE_BYTES // limits.MB} MB. {_BY_HAND}")
                on_progress(len(data), total)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise KeepwellError(f"Could not download {address} ({cause}). Check the connection. {_BY_HAND}") from None
    if len(data) < (total or 0):
        raise KeepwellError(f"The download of {address} was cut short, so nothing was added. Try again.")
    return bytes(data)
