"""Flags a measurement by its range, and writes it out."""

from keepwell_storage.claims import Flag, Measurement

SYSTOLIC, DIASTOLIC = "systolic blood pressure", "diastolic blood pressure"


def flag_by_range(measurement: Measurement) -> Flag | None:
    """None with no range, or where a bound such as ">60" leaves it open."""
    value, low, high, comparator = measurement.value, measurement.low, measurement.high, measurement.comparator
    if low is None and high is None:
        return None
    if high is not None and (value > high or (value == high and comparator == ">")):
        return None if comparator == "<" else Flag.HIGH
    if low is not None and (value < low or (value == low and comparator == "<")):
        return None if comparator == ">" else Flag.LOW
    return Flag.NORMAL


def written(measurement: Measurement) -> str:
    """As in "5.2 mmol/L (high)"."""
    gap = "" if measurement.unit in ("", "%") else " "
    flag = f" ({measurement.flag})" if measurement.flag in (Flag.LOW, Flag.HIGH) else ""
    return f"{measurement.comparator}{round(measurement.value, 4):.10g}{gap}{measurement.unit}{flag}"
