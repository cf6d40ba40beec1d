"""DailyMed drug labels (HL7 SPL). What a label tells patients and what it tells prescribers are two articles."""

import re
from collections.abc import Iterator
from dataclasses import replace

from keepwell_profiler.library.articles import Collection, Draft, Section
from keepwell_profiler.library.aspects import coded_aspect, heading_aspect
from keepwell_profiler.library.importing.markup import Element, line, lines
from keepwell_profiler.library.outline import outline
from keepwell_profiler.reading.webpage import shown_text

# LOINC codes
_OVER_THE_COUNTER = "34390-5"
_FOR_PATIENTS = {"42231-1", "42230-3", "59845-8"}  # medication guide, package insert, instructions for use
_NOT_PROSE = {"48780-1", "51945-4", "43683-2", "34093-5"}  # product data, carton, list of changes, references
_UNCLASSIFIED = "42229-5"
# A subsection is about what its section is about, unless its title names one of these.
_OWN_ASPECTS = {"missed dose", "overdose", "stopping", "pregnancy", "interactions", "storage"}

_CROSS_REFERENCE = re.compile(
    r" ?(?:\[ ?[Ss]ee [^\]]{0,200}\]|\( ?\d{1,2}(?:\.\d{1,2})?(?: ?, ?\d{1,2}\.\d{1,2})* ?\)(?= *$))", re.M
)


def recognises(root: Element) -> bool:
    return root.tag == "document" and root.find("setid") is not None


def read(root: Element) -> Iterator[Draft]:
    for bullet in root.iterfind(".//item/caption"):
        bullet.text = None
    set_id = _value(root, "setid", "root")
    generics = [name.lower() for name in lines(root, ".//genericmedicine/name")]
    brands = [name.lower() for name in lines(root, ".//manufacturedproduct/name", ".//manufacturedmedicine/name")]
    name = next(iter(generics + brands), line(root.find("title"))).capitalize()
    if brands and brands[0].split()[0] not in name.lower():
        name += f" ({brands[0].title()})"
    label = Draft(
        key=f"dailymed:{set_id}",
        collection=Collection.DAILYMED,
        title=name,
        sections=(),
        url=f"https://dailymed.nlm.nih.gov/dailymed/drugInfo.cfm?setid={set_id}",
        publisher="DailyMed",
        aliases=tuple(dict.fromkeys(generics + brands + _only_ingredient(root))),
        edition=re.sub(r"(\d{4})(\d\d)(\d\d).*", r"\1-\2-\3", _value(root, "effectivetime", "value")),
    )
    tops = root.findall("component/structuredbody/component/section")
    leaflet = [part for top in tops if _code(top) in _FOR_PATIENTS for part in _leaflet(top)]
    rest = [part for top in tops if _code(top) not in _FOR_PATIENTS for part in _sections(top, "", "")]
    rest.sort(key=lambda section: section.aspect != "uses")
    kind = "drug facts" if _code(root) == _OVER_THE_COUNTER else "prescribing information"
    yield replace(label, title=f"{name}: {kind}", sections=tuple(rest))
    if leaflet:
        leaflet.sort(key=lambda section: section.aspect != "overview")
        yield replace(label, key=f"{label.key}:patients", title=f"{name}: patient leaflet", sections=tuple(leaflet))


def _only_ingredient(root: Element) -> list[str]:
    """A combination is not found under the name of one of its parts, whose doses and risks differ."""
    moieties = {name.lower() for name in lines(root, ".//activemoiety/activemoiety/name")}
    return list(moieties) if len(moieties) == 1 else []


def _sections(section: Element, above: str, inherited: str) -> Iterator[Section]:
    code = _code(section)
    if code in _NOT_PROSE:
        return
    stated = "" if code == _UNCLASSIFIED else _value(section, "code", "displayname").removesuffix(" SECTION")
    title = (line(section.find("title")) or stated).lstrip("0123456789. ")
    title = title.capitalize() if title.isupper() else title
    heading = ": ".join(filter(None, (above, title)))
    titled = heading_aspect(title)
    stands_out = titled in _OWN_ASPECTS and inherited != "research"
    aspect = coded_aspect(code) or (titled if stands_out else inherited or titled)
    for path in ("excerpt/highlight/text", "text"):
        if (body := section.find(path)) is not None and (text := _prose(body)):
            # "Do not use if you have:" is the heading of its list, and is all that gives the list its sense.
            leads_in = code != _UNCLASSIFIED and above and (text[0] == "-" or text[0].islower())
            yield Section(heading, f"{title.rstrip(':')}:\n{text}" if leads_in else text, aspect)
    for inner in section.iterfind("component/section"):
        yield from _sections(inner, above or title, aspect)


def _leaflet(section: Element) -> Iterator[Section]:
    """Leaflets use tables for their frames, and bold questions for their headings."""
    for frame in section.iter("table", "tr", "td", "th"):
        frame.tag = "div"
    text = "\n".join(_prose(part) for part in section.iter("title", "text"))
    text = re.sub(r"(?m)^((?:What|Who|How) [^?\n]{3,140}\?) *(?=\S)", r"\1\n", text)
    text = re.sub(r"(?m)^(?:Do not (?:take|use)|Before (?:taking|using|you take)) .{3,200}:$", r"# \g<0>\n\g<0>", text)
    yield from outline(text, aspect=coded_aspect(_code(section)))


def _prose(element: Element) -> str:
    text = re.sub(r"(?m)^-\s+", "- ", _CROSS_REFERENCE.sub("", shown_text(element)))
    return re.sub(r"(?<=[a-z][:.])(?=[A-Z][a-z])", " ", text).strip()


def _code(element: Element) -> str:
    return _value(element, "code", "code")


def _value(element: Element, child: str, attribute: str) -> str:
    found = element.find(child)
    stated = {} if found is None else {str(name).lower(): str(value) for name, value in found.attrib.items()}
    return stated.get(attribute, "")
