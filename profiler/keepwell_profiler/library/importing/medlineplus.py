"""MedlinePlus health topics, in the XML that the National Library of Medicine publishes."""

import re
from collections.abc import Iterator

from keepwell_profiler.library.articles import Collection, Draft
from keepwell_profiler.library.importing.markup import Element, lines
from keepwell_profiler.library.outline import outline
from keepwell_profiler.reading.webpage import html_text

PUBLISHER = "MedlinePlus, National Library of Medicine"


def recognises(root: Element) -> bool:
    return root.tag == "health-topics"


def read(root: Element) -> Iterator[Draft]:
    """The English topics. The file holds each again in Spanish."""
    edition = re.sub(r"(\d\d)/(\d\d)/(\d{4}).*", r"\3-\1-\2", root.get("date-generated", ""))
    for topic in root.iterfind("health-topic"):
        if topic.get("language", "English") == "English":
            summary = re.sub(r"<h\d>", r"\g<0># ", topic.findtext("full-summary") or "")
            yield Draft(
                key=f"medlineplus:{topic.get('id') or topic.get('title')}",
                collection=Collection.MEDLINEPLUS,
                title=topic.get("title", ""),
                sections=outline(html_text(summary)),
                url=topic.get("url", ""),
                publisher=PUBLISHER,
                aliases=lines(topic, "also-called", "see-reference", "mesh-heading/descriptor"),
                edition=edition,
            )
