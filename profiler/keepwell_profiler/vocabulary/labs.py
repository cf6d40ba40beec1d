"""Lab tests and vital signs: units, conversions and usual adult ranges."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from keepwell_storage.records import Sex

Range = tuple[float | None, float | None]

_UNIT_SPELLINGS = (
    (r"[\s\[\]{}°^*.]|degrees?|deg|^[x×](?=10)", ""),
    (r"μ|mc(?=[gl])|micro", "u"),
    (r"^10e", "10"),
    (r"per(?!cent)", "/"),
    (r"(?:cu|c)mm|mm3", "ul"),
    (r"^(?:k|thou(?:s(?:and)?)?|103)/ul|^/nl", "109/l"),
    (r"^(?:m|mill?(?:ion)?|106)/ul", "1012/l"),
    (r"^cells", ""),
    (r"iu|units?", "u"),
    (r"/173_?(?:m2|sqm)?|creat(?:inine)?$", ""),
    (r"^(?:bpm|beats/min(?:ute)?|breaths/min(?:ute)?|count/min)$", "/min"),
    (r"^(?:lbs|pounds?|lb_av)$", "lb"),
    (r"^(?:kgs|kilos?|kilograms?)$", "kg"),
    (r"^(?:inch(?:es)?|in_i)$", "in"),
    (r"^cel(?:sius)?$", "c"),
    (r"^fahrenheit$", "f"),
    (r"^sec(?:ond)?s?$", "s"),
    (r"^percent$", "%"),
    (r"/h(?:ou)?r$", "/h"),
)


@lru_cache(maxsize=1024)
def unit_key(unit: str) -> str:
    """One spelling for a unit however it is printed: `K/µL`, `x10^3/uL` and `10*9/L` are the same."""
    key = unicodedata.normalize("NFKC", unit).lower()
    for pattern, replacement in _UNIT_SPELLINGS:
        key = re.sub(pattern, replacement, key)
    return key


@dataclass(frozen=True, slots=True)
class Conversion:
    unit: str
    factor: float
    offset: float = 0.0


@dataclass(frozen=True, slots=True)
class Lab:
    name: str
    unit: str
    usual: Range = (None, None)  # for any adult: the widest of the ranges by sex
    female: Range | None = None
    male: Range | None = None
    plausible: Range = (None, None)
    conversions: tuple[Conversion, ...] = ()
    loinc: tuple[str, ...] = ()
    vital: bool = False

    def usual_range(self, sex: Sex | None = None) -> Range:
        return (self.female if sex is Sex.FEMALE else self.male if sex is Sex.MALE else None) or self.usual

    def convert(self, value: float, unit: str) -> float | None:
        """The value in this lab's own unit, or None for a unit that it is not measured in."""
        key = unit_key(unit)
        return next((value * c.factor + c.offset for c in self._units() if unit_key(c.unit) == key), None)

    def likely_unit(self, value: float) -> str | None:
        """For a value printed with no unit: the first unit in which a living person could have it."""
        low, high = self.plausible
        if low is None or high is None:
            return self.unit
        return next((c.unit for c in self._units() if low <= value * c.factor + c.offset <= high), None)

    def _units(self) -> tuple[Conversion, ...]:
        return (Conversion(self.unit, 1.0), *self.conversions)


def parse_lab(name: str, line: str, vital: bool) -> tuple[Lab, str]:
    """A line of labs.yaml, as the lab and its other names."""
    unit, ranges, conversions, loinc, terms = (field.strip() for field in line.split("|"))
    labelled = {label: _range(text) for label, _, text in (r.strip().rpartition(" ") for r in ranges.split(","))}
    female, male = labelled.get("female"), labelled.get("male")
    usual = labelled.get("", (None, None))
    if female and male:
        usual = (min(female[0] or 0, male[0] or 0) or None, max(female[1] or 0, male[1] or 0) or None)
    others = (entry.split() for entry in conversions.split(",") if entry)
    converted = tuple(Conversion(other, *map(float, numbers)) for other, *numbers in others)
    plausible = labelled.get("possible", (None, None))
    return Lab(name, unit, usual, female, male, plausible, converted, tuple(loinc.split()), vital), terms


def _range(text: str) -> Range:
    low, _, high = text.partition("..")
    return (float(low) if low else None, float(high) if high else None)
