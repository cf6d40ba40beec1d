"""Keepwell's core: a `Workspace`, and a subpackage for each stage from a folder to an answer."""

import os

# Each of these libraries reaches for the network unless told otherwise before it is imported.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_HUB_OFFLINE="1",
    TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS="",
    TLDEXTRACT_CACHE="",
)
