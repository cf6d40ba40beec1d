"""Whether two sets of traits are one person's."""

from collections.abc import Set
from enum import IntEnum

from keepwell_profiler.sorting.identity import Trait, Traits

_NAMING = (Trait.GIVEN, Trait.FAMILY)
_NOTHING: Set[bytes] = frozenset()


class Likeness(IntEnum):
    NONE = 0
    FAINT = 1  # part of a name, or a birth date alone
    AKIN = 2  # another form of the full name
    NAME = 3
    SURE = 4  # a name with a birth date, a record number or an e-mail address


def likeness(seen: Traits, known: Traits, *, household: bool = True) -> Likeness:
    """In a household a given name and a birth date are enough. Among a clinic's patients they meet by chance."""
    born, numbered = _same_birth(seen, known), _share(seen, known, Trait.NUMBER)
    backed = born or numbered or _share(seen, known, Trait.EMAIL)
    by_name = _name_likeness(seen, known)
    if not born and _differ(seen, known, Trait.BIRTH, Trait.YEAR):
        mistyped = numbered and by_name >= Likeness.AKIN and _share(seen, known, Trait.NEAR_BIRTH)
        return Likeness.SURE if mistyped else Likeness.NONE
    if by_name and backed:
        return Likeness.SURE
    if by_name:
        return Likeness.NONE if _namesakes(seen, known, by_name) else by_name
    if (backed or _share(seen, known, Trait.RECORD)) and not any(trait in seen for trait in _NAMING):
        return Likeness.FAINT
    changed = _same_given(seen, known) and ((born and household) or numbered) and not _differ(seen, known, Trait.SEX)
    # Twins have one birthday and, in some systems, one number; so the names must at least be swapped.
    garbled = born and numbered and _cross(seen, known, Trait.GIVEN, Trait.FAMILY)
    return Likeness.SURE if changed or garbled else _by_address(seen, known)


def could_be(seen: Traits, known: Traits) -> bool:
    """Whether nothing in a document that names nobody rules this person out."""
    return _same_birth(seen, known) or not _differ(seen, known, Trait.BIRTH, Trait.YEAR, Trait.SEX)


def keys(traits: Traits) -> set[bytes]:
    """The few digests under which anyone like this is to be found."""
    telling = [Trait.NAME, Trait.ALIAS, Trait.BIRTH, Trait.NUMBER, Trait.EMAIL]
    if Trait.NAME not in traits:
        telling += [*_NAMING, Trait.RECORD]
    elif Trait.SCANNED in traits:
        telling.append(Trait.NEAR_NAME)
    return {digest for trait in telling for digest in traits.get(trait, ())}


def names_somebody(traits: Traits) -> bool:
    return any(trait in traits for trait in (*_NAMING, Trait.EMAIL))


def _by_address(seen: Traits, known: Traits) -> Likeness:
    """Couples share mailboxes, so an address does not outweigh another full name."""
    return Likeness.FAINT if _share(seen, known, Trait.EMAIL) and Trait.NAME not in seen else Likeness.NONE


def _name_likeness(seen: Traits, known: Traits) -> Likeness:
    if _share(seen, known, Trait.NAME):
        return Likeness.NAME
    if Trait.NAME in seen and Trait.NAME in known:
        misread = _scanned(seen, known) and _share(seen, known, Trait.NEAR_NAME)
        return Likeness.AKIN if misread or _cross(seen, known, Trait.NAME, Trait.ALIAS) else Likeness.NONE
    if _cross(seen, known, Trait.GIVEN, Trait.NAME):  # OCR lost the space
        return Likeness.AKIN
    if Trait.GIVEN in seen and Trait.GIVEN in known:
        return Likeness.FAINT if _same_given(seen, known) else Likeness.NONE
    part = Trait.INITIAL if Trait.INITIAL in seen and Trait.INITIAL in known else Trait.FAMILY
    return Likeness.FAINT if _share(seen, known, part) else Likeness.NONE


def _namesakes(seen: Traits, known: Traits, by_name: Likeness) -> bool:
    if _differ(seen, known, Trait.GENERATION) or (_differ(seen, known, Trait.MIDDLE) and not _scanned(seen, known)):
        return True
    return by_name < Likeness.NAME and _differ(seen, known, Trait.SEX)


def _same_given(seen: Traits, known: Traits) -> bool:
    return _share(seen, known, Trait.GIVEN) or _cross(seen, known, Trait.GIVEN, Trait.NICKNAME)


def _same_birth(seen: Traits, known: Traits) -> bool:
    near = _scanned(seen, known) and _share(seen, known, Trait.NEAR_BIRTH) and _share(seen, known, Trait.NAME)
    return near or _share(seen, known, Trait.BIRTH)


def _scanned(seen: Traits, known: Traits) -> bool:
    return Trait.TYPED not in seen or Trait.TYPED not in known


def _share(seen: Traits, known: Traits, trait: Trait) -> bool:
    return not seen.get(trait, _NOTHING).isdisjoint(known.get(trait, _NOTHING))


def _cross(seen: Traits, known: Traits, first: Trait, second: Trait) -> bool:
    return any(a.get(first, _NOTHING) & b.get(second, _NOTHING) for a, b in ((seen, known), (known, seen)))


def _differ(seen: Traits, known: Traits, *traits: Trait) -> bool:
    return any(trait in seen and trait in known and not _share(seen, known, trait) for trait in traits)
