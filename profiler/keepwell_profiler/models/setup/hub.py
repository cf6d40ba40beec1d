"""Finds a model's files on the Hugging Face hub, and downloads them so that an interruption loses nothing."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path, PurePosixPath

import httpx2
from huggingface_hub import HfApi, get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.errors import HfHubHTTPError, HFValidationError
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models.folder import Checksum, Manifest, Part

_QUANTISATIONS = ("q4_k_m", "iq4_nl", "q4_k_s", "q4_0", "q5_k_m", "q8_0")
_MODEL_FILE = re.compile(r"(?:\d_\w+/)?[\w.-]+\.(?:json|txt|model|jinja|safetensors)")
_GGUF_FILE = re.compile(r"(?!.*(?:mmproj|-of-\d+\.gguf))(?:[\w-][\w.-]*/)*[\w.+-]+\.gguf")
_CHUNK_BYTES = 1 << 20
_STALL_SECONDS = 60
_TRIES = 4


@dataclass(frozen=True, slots=True)
class Download:
    url: str
    path: Path
    size: int
    sha256: str  # the hub gives none for small files

    @property
    def partial(self) -> Path:
        return self.path.with_name(f"{self.path.name}.partial")

    @property
    def bytes_held(self) -> int:
        return next((path.stat().st_size for path in (self.path, self.partial) if path.exists()), 0)


def locate(part: Part, goal: Manifest, downloads: Path) -> tuple[str, Path, list[Download]]:
    """The revision, the folder to download to, and the files, smallest first."""
    owner, _, rest = goal.source.partition("/")
    model, _, named_file = rest.partition("/")
    repository = f"{owner}/{model}"
    with _explained(goal.source):
        found = HfApi().model_info(repository, revision=goal.revision or None, timeout=_STALL_SECONDS)
        revision, names = found.sha or "main", [sibling.rfilename for sibling in found.siblings or ()]
        folder = downloads / re.sub(r"\W", "-", f"{repository} {revision}")
        files = []
        for name in _choose(part, goal.source, names, named_file):
            url = hf_hub_url(repository, name, revision=revision)
            about = get_hf_file_metadata(url, timeout=_STALL_SECONDS)
            sha256 = about.etag if about.etag and len(about.etag) == 64 else ""
            files.append(Download(url, folder.joinpath(*PurePosixPath(name).parts), about.size or 0, sha256))
    return revision, folder, sorted(files, key=lambda file: file.size)


def fetch(file: Download) -> Iterator[int]:
    """Yields the bytes held. The hub's own downloader starts a file afresh after each interruption."""
    if file.path.exists():
        return
    file.path.parent.mkdir(parents=True, exist_ok=True)
    file.partial.touch()
    with _explained(file.path.name):
        for tries_left in reversed(range(_TRIES)):
            try:
                if file.bytes_held < file.size:
                    yield from _continue(file)
            except httpx2.TransportError:
                if not tries_left:
                    raise
    got = Checksum.of(file.partial)
    if got.size != file.size or file.sha256 not in ("", got.sha256):
        file.partial.unlink()
        raise KeepwellError(f"{file.path.name} was damaged on its way here. Run `keepwell setup` again.")
    file.partial.replace(file.path)


def _continue(file: Download) -> Iterator[int]:
    headers = build_hf_headers() | {"Accept-Encoding": "identity", "Range": f"bytes={file.bytes_held}-"}
    with get_session().stream("GET", file.url, headers=headers, timeout=_STALL_SECONDS, follow_redirects=True) as reply:
        hf_raise_for_status(reply)
        with file.partial.open("ab" if reply.status_code == HTTPStatus.PARTIAL_CONTENT else "wb") as partial:
            for chunk in reply.iter_bytes(_CHUNK_BYTES):
                partial.write(chunk)
                yield partial.tell()


def _choose(part: Part, source: str, names: list[str], named_file: str) -> list[str]:
    ggufs = [name for name in names if _GGUF_FILE.fullmatch(name)] if part is Part.CHAT else []
    if named_file:
        ggufs = [name for name in ggufs if name == named_file]
    usual = [name for quantisation in _QUANTISATIONS for name in ggufs if quantisation in name.lower()]
    if usual or len(ggufs) == 1:
        return (usual or ggufs)[:1]
    if ggufs:
        raise KeepwellError(f"{source} holds several GGUF files. Name one, as in {source}/{ggufs[0]}.")
    files = [name for name in names if _MODEL_FILE.fullmatch(name)]
    if named_file or not any(name.endswith(".safetensors") for name in files):
        kinds = "a GGUF file in one piece, or safetensors" if part is Part.CHAT else "safetensors"
        raise KeepwellError(f"{source} has no weights that Keepwell can use ({kinds}). Name another model.")
    return files


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except HFValidationError:
        raise KeepwellError(f"{what} is neither a path nor a hub id such as owner/model. Check the name.") from None
    except HfHubHTTPError as error:
        status = error.response.status_code
        advice = "Check the name; a gated model needs HF_TOKEN" if status in (401, 403, 404) else "Try again later"
        raise KeepwellError(f"The model hub would not give {what} (HTTP {status}). {advice}.") from None
    except httpx2.HTTPError:
        raise KeepwellError(
            f"The model hub could not be reached for {what}. Connect and run `keepwell setup` again, which resumes; "
            "or copy a models folder with `keepwell setup --from FOLDER`."
        ) from None
