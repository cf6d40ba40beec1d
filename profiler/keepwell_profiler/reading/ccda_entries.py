"""What the coded entries of one C-CDA section say. Vendors keep to the standard loosely, so each field has fallbacks."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from lxml.etree import _Element

from keepwell_profiler.reading.chart import bounds, coded, day, habit, measured, unit_name
from keepwell_storage.claims import Claim, Status

# Sections, by their LOINC codes.
_ALLERGIES = ("48765-2",)
_PROBLEMS = ("11450-4", "11535-2", "46241-6", "29548-5", "10219-4", "10218-6", "59769-0", "78375-3")
_PAST_ILLNESS = ("11348-0",)
_MEDICINES = ("10160-0", "10183-2", "75311-1", "42346-7")
_GIVEN = ("29549-3", "18610-6", "59774-0")
_IMMUNIZATIONS = ("11369-6",)
_RESULTS = ("30954-2", "8716-3")
_PROCEDURES = ("47519-4",)
_FAMILY = ("10157-6",)
_SOCIAL = ("29762-2",)
_LISTS = (*_ALLERGIES, *_PROBLEMS, *_MEDICINES, *_GIVEN, *_IMMUNIZATIONS, *_RESULTS, *_PROCEDURES, *_FAMILY)

# Entries, by the ends of their template identifiers in C-CDA and in the older CCD.
_ALLERGY = (".22.4.7", ".20.1.18", ".24.3.90")
_PROBLEM = (".22.4.4", ".20.1.28", ".22.4.65")
_REACTION = (".22.4.9", ".20.1.54")
_SMOKING = (".22.4.78", ".22.4.85")
_IMMUNIZATION = (".22.4.52",)

_STATUS_CODE = "33999-4"
_STATUS_VALUES = {"55561003": "active", "73425007": "inactive", "413322009": "resolved", "415684004": "rule out"}
_ENDED = re.compile(r"inactive|resolved|no longer|prior history|discontinued|stopped|completed|aborted|remission")
_ROW_STATUS = re.compile(r"active|inactive|resolved|discontinued|stopped|no longer active")
_GENERIC = re.compile(
    r"(?:problem|condition|diagnosis|finding|unknown|null|n/a|results?|no procedure\b.*)?", re.IGNORECASE
)
_STATEMENTS = ("{*}observation", "{*}substanceAdministration", "{*}supply", "{*}procedure", "{*}act")
_PREGNANT = "snomed:77386006"
_HOURS = {"h": 1, "d": 24, "wk": 168}
_HOW_OFTEN = {24: "daily", 12: "twice daily", 8: "three times daily", 6: "four times daily", 168: "weekly"}


@cache
def _path(path: str) -> str:
    return "/".join(f"{{*}}{step}" for step in path.split("/"))


def attribute(element: _Element | None, path: str, name: str) -> str:
    found = () if element is None else element.iterfind(_path(path))
    return next((value for inner in found if (value := inner.get(name, "").strip())), "")


def words(element: _Element | None) -> str:
    return "" if element is None else " ".join(" ".join(map(str, element.itertext())).split())


def _name(element: _Element | None) -> str:
    return "" if element is None else str(element.tag).rpartition("}")[2]


def _follows(statement: _Element, templates: tuple[str, ...]) -> bool:
    return any(template.get("root", "").endswith(templates) for template in statement.iterfind("{*}templateId"))


def _code(concept: _Element | None) -> str:
    codings = () if concept is None else (concept, *concept.iterfind("{*}translation"))
    return next(filter(None, (coded(c.get("codeSystem", ""), c.get("code", "")) for c in codings)), "")


def _time(statement: _Element, *ends: str) -> datetime.date | None:
    """Its own time, or that of the panel, concern or encounter around it."""
    for holder in (statement, *statement.iterancestors("{*}organizer", "{*}act", "{*}encounter")):
        for end in ends:
            if date := day(attribute(holder, f"effectiveTime{end}", "value")):
                return date
    return None


class Section:
    def __init__(self, element: _Element, marked: dict[str, _Element], written: datetime.date | None) -> None:
        self._element, self._marked, self._written = element, marked, written
        self._kind = attribute(element, "code", "code")
        self.is_list, self.is_results = self._kind in _LISTS, self._kind in _RESULTS
        blocks = (
            block for text in element.iterfind("{*}text") for block in text.iter("{*}tr", "{*}item", "{*}paragraph")
        )
        self.rows = {
            block: words(block).casefold()
            for block in blocks
            if _name(block.getparent()) not in ("td", "item")
            and (_name(block) != "tr" or block.find("{*}td") is not None)
        }
        self._rows_by_word: dict[str, list[_Element]] = defaultdict(list)
        for row, text in self.rows.items():
            for word in set(re.findall(r"\w+", text)):
                self._rows_by_word[word].append(row)
        self.covered: set[_Element] = set()  # the narrative's rows that say the same as an entry
        self._marks_active = bool(element.findall(_path("entry/substanceAdministration/statusCode[@code='active']")))

    def claims(self) -> list[Claim]:
        statements = (s for entry in self._element.iterfind("{*}entry") for s in entry.iter(*_STATEMENTS))
        return [claim for statement in statements for claim in self._claims(statement) if claim.value]

    def _claims(self, statement: _Element) -> Iterator[Claim]:
        holders = list(statement.iterancestors(*_STATEMENTS))
        inner = any(_name(holder) != "act" for holder in holders)
        name = _name(statement)
        if name in ("substanceAdministration", "supply"):
            claim = self._medicine(statement, holders)
        elif name == "procedure" and not self.is_results or (self._kind in _PROCEDURES and not holders):
            claim = self._procedure(statement)
        else:
            claim = self._observation(statement) if name == "observation" and not inner else None
        if claim is None:
            return
        self.covered.update(self._rows_of(statement, claim.value))
        if any(attribute(holder, "statusCode", "code") == "nullified" for holder in (statement, *holders)):
            return
        if statement.get("negationInd") == "true":
            if not self._is_relatives(statement):
                yield replace(claim, status=Status.ABSENT)
        elif self._is_relatives(statement):
            yield replace(claim, status=Status.FAMILY, detail=self._relative(statement), date=None, measurement=None)
        else:
            yield claim

    def _observation(self, statement: _Element) -> Claim | None:
        if statement.get("moodCode", "EVN") != "EVN":
            return None
        if self._kind in _ALLERGIES or _follows(statement, _ALLERGY):
            return self._allergy(statement)
        if self.is_results:
            return self._result(statement)
        value, date = statement.find("{*}value"), _time(statement, "", "/low")
        if _code(value) == _PREGNANT and self._kind in _SOCIAL:
            return Claim("condition", "Pregnancy", self._standing(statement, ""), code=_PREGNANT, date=date)
        if self._kind in (*_PROBLEMS, *_PAST_ILLNESS, *_FAMILY) or _follows(statement, _PROBLEM):
            name = self._wording(value) or self._own_text(statement) or self._wording(statement.find("{*}code"))
            status = self._standing(statement, name)
            date = _time(statement, "/high", "/low", "") if status is Status.PAST else _time(statement, "/low", "")
            return Claim("condition", name, status, code=_code(value), date=date)
        if asked := "smoking" if _follows(statement, _SMOKING) else habit(_code(statement.find("{*}code"))):
            answer = self._wording(value) or words(value)
            ended = _time(statement, "/high") and not re.search(r"(?i)former|ex-|never", answer)
            return Claim(asked, answer, Status.PAST if ended else Status.CURRENT, code=_code(value))
        return None

    def _allergy(self, statement: _Element) -> Claim:
        entity = statement.find(_path("participant/participantRole/playingEntity"))
        concept = None if entity is None else entity.find("{*}code")
        name = self._wording(concept) or ("" if entity is None else self._text(entity.find("{*}name")))
        if not name and statement.get("negationInd") == "true":
            name = "No known allergies"
        # Where there is no substance, the value names either it or only the kind of allergy.
        elif not name and not re.search(
            r"(?i)allergy$|propensity|adverse|substance", name := self._wording(statement.find("{*}value"))
        ):
            concept = statement.find("{*}value")
        elif not name or entity is None:
            name = ""
        reactions = [
            self._wording(inner.find("{*}value")) or self._own_text(inner)
            for inner in statement.iterfind(_path("entryRelationship/observation"))
            if _follows(inner, _REACTION) or inner.getparent().get("typeCode") == "MFST"  # type: ignore[union-attr]
        ]
        # An allergy's end time is often only the day it was noted, so nothing but its stated status ends it.
        status = (
            Status.PAST if _ENDED.search(self._stated(statement, name).replace("completed", "")) else Status.CURRENT
        )
        detail = ", ".join(dict.fromkeys(filter(None, reactions)))
        return Claim("allergy", name, status, detail=detail, code=_code(concept), date=_time(statement, "/low", ""))

    def _medicine(self, statement: _Element, holders: list[_Element]) -> Claim | None:
        material = statement.find(_path("*/manufacturedProduct/manufacturedMaterial"))
        if material is None:
            material = statement.find(_path("*/manufacturedProduct/manufacturedLabeledDrug"))
        if material is None:
            return None
        concept = material.find("{*}code")
        name = self._wording(concept) or words(material.find("{*}name"))
        code, began = _code(concept), _time(statement, "/low", "")
        # A supply is a refill of the medicine around it, and shares its fate.
        order = next((holder for holder in holders if _name(holder) == "substanceAdministration"), statement)
        planned = self._kind not in _MEDICINES and order.get("moodCode", "EVN") != "EVN"
        if self._kind in _IMMUNIZATIONS or code.startswith("cvx") or _follows(statement, _IMMUNIZATION):
            return Claim("immunization", name, Status.POSSIBLE if planned else Status.PAST, code=code, date=began)
        if order.get("negationInd") == "true":
            status = Status.ABSENT
        elif self._kind in (*_GIVEN, *_PROCEDURES, *_ALLERGIES):
            status = Status.PAST
        else:
            status = Status.POSSIBLE if planned else self._standing(order, name)
        date = _time(order, "/high", "/low", "") if status is Status.PAST else None
        return Claim("medication", name, status, detail=self._dose(order), code=code, date=date)

    def _dose(self, order: _Element) -> str:
        amount, unit = (attribute(order, "doseQuantity", name) for name in ("value", "unit"))
        parts = [f"{amount} {unit_name(unit)}" if amount and unit_name(unit) not in ("", "null", "unit") else ""]
        period, per = (attribute(order, "effectiveTime/period", name) for name in ("value", "unit"))
        if (every := measured(period, "")) and per in _HOURS:
            hours = round(every.value * _HOURS[per])
            parts.append(
                _HOW_OFTEN.get(hours, f"every {hours // 24} days" if hours % 24 == 0 else f"every {hours} hours")
            )
        parts.append("as needed" if attribute(order, "precondition/criterion/value", "code") else "")
        parts.append("(on hold)" if attribute(order, "statusCode", "code") in ("suspended", "held") else "")
        target = self._target(order.find("{*}text"))
        directions = "" if target in self.rows else self._own_text(order)
        return " ".join(filter(None, parts)) if parts[0] and parts[1] or not directions else directions

    def _procedure(self, statement: _Element) -> Claim:
        concept, stated = statement.find("{*}code"), attribute(statement, "statusCode", "code")
        status = Status.PAST if statement.get("moodCode", "EVN") == "EVN" else Status.POSSIBLE
        status = Status.ABSENT if stated == "cancelled" else status
        return Claim(
            "procedure", self._wording(concept), status, code=_code(concept), date=_time(statement, "", "/low")
        )

    def _result(self, statement: _Element) -> Claim | None:
        concept, value = statement.find("{*}code"), statement.find("{*}value")
        if value is None:
            return None
        answer = (
            value.get("value") or self._wording(value) or self._text(value) or attribute(value, "translation", "value")
        )
        unit = value.get("unit", "")
        for end, sign in (("low", ">"), ("high", "<")):  # a bound is given as an interval with one end
            if not answer and attribute(value, end, "value") not in ("", "0"):
                answer, unit = sign + attribute(value, end, "value"), attribute(value, end, "unit")
        usual = statement.find(_path("referenceRange/observationRange"))
        low, high = bounds(words(usual))
        low, high = attribute(usual, "value/low", "value") or low, attribute(usual, "value/high", "value") or high
        measurement = measured(answer, unit, low, high, attribute(statement, "interpretationCode", "code"))
        name, date = self._wording(concept) if answer else "", _time(statement, "", "/low")
        detail = "" if measurement else f"{answer} {unit_name(unit)}"
        return Claim("lab", name, detail=detail, code=_code(concept), date=date, measurement=measurement)

    def _standing(self, statement: _Element, name: str) -> Status:
        """Current or past. In release 1.1 every entry is "completed", so that word alone proves nothing."""
        stated, own = self._stated(statement, name), attribute(statement, "statusCode", "code")
        if "rule out" in stated:
            return Status.POSSIBLE
        if _ENDED.search(stated) or own in ("aborted", "cancelled"):
            return Status.PAST
        ended = day(attribute(statement, "effectiveTime/high", "value"))
        if stated or own == "active" and not ended:
            return Status.CURRENT
        if ended:
            return (
                Status.PAST
                if not self._written or ended < self._written + datetime.timedelta(own != "active")
                else Status.CURRENT
            )
        concern = next(statement.iterancestors("{*}act"), None)
        closed = self._kind in _PROBLEMS[:1] and attribute(concern, "statusCode", "code") in ("completed", "aborted")
        finished = _name(statement) == "substanceAdministration" and own == "completed" and self._marks_active
        return Status.PAST if closed or finished else Status.CURRENT

    def _stated(self, statement: _Element, name: str) -> str:
        """Its status in so many words: from a status observation, or from its row in the narrative."""
        for inner in statement.iterfind(_path("entryRelationship/observation")):
            if attribute(inner, "code", "code") == _STATUS_CODE:
                code, shown = attribute(inner, "value", "code"), attribute(inner, "value", "displayName")
                if stated := shown.lower() or _STATUS_VALUES.get(code):
                    return stated
        rows = self._rows_of(statement, name)
        cells = (words(cell).lower() for cell in rows[0]) if len(rows) == 1 else ()
        return next((cell for cell in cells if _ROW_STATUS.fullmatch(cell)), "")

    def _rows_of(self, statement: _Element, name: str) -> list[_Element]:
        targets = (self._target(link.getparent()) for link in statement.iter("{*}reference"))
        linked = [
            row
            for target in targets
            if target is not None
            for row in (target, *target.iterancestors())
            if row in self.rows
        ]
        if linked or self.is_results:
            return linked[:1]
        candidates = (self._rows_by_word.get(word, []) for word in re.findall(r"\w+", name.casefold()))
        return [row for row in min(candidates, key=len, default=[]) if name.casefold() in self.rows[row]]

    def _is_relatives(self, statement: _Element) -> bool:
        return self._kind in _FAMILY or bool(self._relative(statement))

    def _relative(self, statement: _Element) -> str:
        holders = (statement, *statement.iterancestors("{*}organizer", "{*}act", "{*}section"))
        relations = (holder.find(_path("subject/relatedSubject/code")) for holder in holders)
        found = next((code for code in relations if code is not None and code.get("code") != "ONESELF"), None)
        return "" if found is None else found.get("displayName", "relative").lower()

    def _wording(self, concept: _Element | None) -> str:
        if concept is None:
            return ""
        original = self._text(concept.find("{*}originalText"))
        names = (concept.get("displayName", ""), original, attribute(concept, "translation", "displayName"))
        return next((name.strip() for name in names if not _GENERIC.fullmatch(name.strip())), "")

    def _own_text(self, statement: _Element) -> str:
        target = self._target(text := statement.find("{*}text"))
        return words(target.find("{*}td")) if target is not None and _name(target) == "tr" else self._text(text)

    def _text(self, text: _Element | None) -> str:
        return words(text) or words(self._target(text))

    def _target(self, text: _Element | None) -> _Element | None:
        return self._marked.get(attribute(text, "reference", "value").lstrip("#"))
