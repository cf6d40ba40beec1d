"""ZIP archives, and the size check for the office formats that are ZIP inside."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from keepwell_profiler.reading import limits
from keepwell_profiler.reading.document import RawDocument, Reading, Unread
from keepwell_profiler.reading.formats import is_supported, placed, read_part
from keepwell_profiler.reading.source import PasswordError, Source, UnreadableError

_AES = 99
_ENCRYPTED = 1
_WHOLE = "export"
_COMPANIONS = 4  # a PDF, a web page, an index and a read-me


def read(source: Source) -> Iterator[Reading]:
    # A ZIP is read by seeking, which is slow inside another one.
    with ZipFile(BytesIO(source.data()) if source.depth else source.stream) as archive:
        members = [member for member in archive.infolist() if not member.is_dir() and not _is_litter(member)]
        source.allowance.spend(0, len(members))
        archive.setpassword((source.password or "").encode())
        heads = {member: _head(archive, member) for member in members if _path(member).suffix == ".xml"}
        exports = {member for member, head in heads.items() if b"HealthData" in head}
        # Apple's export_cda.xml repeats the export beside it, at the same great size.
        repeats = {member for member in heads if exports and _path(member).name == "export_cda.xml"}
        opened = {member for member in members if is_supported(member.filename)} - repeats
        source.allowance.spend(sum(member.file_size for member in opened - exports), 0)
        one_visit = _is_one_visit(members, heads) or bool(exports)
        for member in members:
            # A stylesheet's rendering of a record lies beside it under the same name.
            group = _WHOLE if one_visit else str(_path(member).with_suffix(""))
            if member in opened:
                yield from _read_member(source, archive, member, group)
            else:
                yield RawDocument("other", (), member.filename)


def open_package(source: Source) -> BytesIO:
    """An office file, once it is known not to expand past the limit."""
    package = BytesIO(data := source.data())
    if data.startswith(b"\xd0\xcf") and "EncryptedPackage".encode("utf-16-le") in data:
        raise UnreadableError("It is locked with a password. Save a copy without one, or as a PDF.")
    with ZipFile(package) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
            raise UnreadableError(f"It expands past the limit of {limits.FILE_BYTES // limits.MB} MB. Split it.")
    return package


def _read_member(source: Source, archive: ZipFile, member: ZipInfo, group: str) -> Iterator[Reading]:
    name = member.filename
    try:
        stream = archive.open(member)
    except Exception:
        yield from placed([_why_shut(member, source)], name)
        return
    with stream:
        for item in read_part(source.member(name, stream, member.file_size), name):
            yield (
                replace(item, group=group)
                if isinstance(item, RawDocument) and not item.group and item.part == name
                else item
            )


def _why_shut(member: ZipInfo, source: Source) -> Unread:
    if member.flag_bits & _ENCRYPTED and member.compress_type != _AES:
        return Unread(str(PasswordError(source.password)), needs_password=True)
    return Unread("It is damaged, or packed or locked in a way that Keepwell cannot undo. Unpack the archive first.")


def _head(archive: ZipFile, member: ZipInfo) -> bytes:
    try:
        with archive.open(member) as stream:
            return stream.read(4096)
    except Exception:
        return b""  # reading the member itself gives the reason


def _is_one_visit(members: list[ZipInfo], heads: dict[ZipInfo, bytes]) -> bool:
    """A portal's download: one clinical document, and at most one rendering of it in each format."""
    suffixes = [_path(member).suffix for member in members if is_supported(member.filename)]
    records = sum(b"ClinicalDocument" in head for head in heads.values())
    return records == 1 and suffixes.count(".pdf") <= 1 and sum(s != ".xml" for s in suffixes) <= _COMPANIONS


def _is_litter(member: ZipInfo) -> bool:
    return member.filename.startswith("__MACOSX/") or _path(member).name in (".ds_store", "thumbs.db")


def _path(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.lower())
