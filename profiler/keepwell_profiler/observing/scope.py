"""Works out which concepts of a sentence each cue bears on."""

from collections.abc import Iterator, Sequence

from keepwell_profiler.observing.cues import (
    ADVERBIALS,
    ANAPHORS,
    AUXILIARIES,
    DEGREES,
    FILLERS,
    JOINERS,
    MEDICINES,
    PLURALS,
    PREPOSITIONS,
    PRONOUNS,
    USES,
    VERBS,
    Cue,
    Effect,
)
from keepwell_profiler.observing.pieces import Piece, Target
from keepwell_profiler.vocabulary import Kind

_SHAPING = frozenset({Effect.BREAK, Effect.ASIDE, Effect.INERT, Effect.SEEN})
_WHOLE_CLAUSE = frozenset({Effect.DISBELIEVED, Effect.WONDERED, Effect.CONDITIONAL, Effect.GENERAL})
_DOING = USES | {Effect.SWAPPED, Effect.REPLACED, Effect.ALLERGIC}
_ASSERTING = frozenset({Effect.PRESENT, Effect.DENIED, Effect.EXCLUDED})
_ENDED_BY = {
    Effect.DENIED: _DOING - {Effect.ALLERGIC, Effect.GIVEN} | {Effect.PRESENT, Effect.CONDITIONAL, Effect.CONSIDERED},
    Effect.EXCLUDED: _DOING | {Effect.PRESENT, Effect.SUSPECTED},
    Effect.SUSPECTED: _DOING - {Effect.ALLERGIC} | {Effect.DENIED, Effect.EXCLUDED},
    Effect.NAMED: _DOING | {Effect.PRESENT},
    Effect.CONSIDERED: USES | {Effect.DENIED},
    Effect.PRESENT: _ASSERTING | {Effect.SUSPECTED, Effect.NAMED, Effect.HISTORY, Effect.FORMER},
    Effect.HISTORY: frozenset({Effect.PRESENT}),
    Effect.HAD: frozenset({Effect.PRESENT, Effect.HISTORY}),
    Effect.FORMER: frozenset({Effect.PRESENT, Effect.HISTORY}),
    **dict.fromkeys(_DOING, _DOING | {Effect.DENIED, Effect.CONSIDERED}),
}
_NEXT_ITEM_ONLY = frozenset({Effect.FORMER, Effect.LASTING})
_NEEDS_JOINER = frozenset({Effect.STOPPED, Effect.SUSPECTED, Effect.GIVEN, Effect.CHANGED, Effect.NAMED})
_CONJUNCTIONS = frozenset({",", "and", "-", "&"})
_PASSIVE = frozenset({"is", "are", "was", "were", "be", "been"})
_LOOKAHEAD = 40


def apply_cues(pieces: Sequence[Piece], earlier: Sequence[Target] = ()) -> None:
    """Marks the targets. A cue with nothing to bear on, as in "This was stopped", bears on `earlier` ones."""
    for index, piece in enumerate(pieces):
        if piece.cues:
            _apply(pieces, index, earlier)


def _apply(pieces: Sequence[Piece], index: int, earlier: Sequence[Target]) -> None:
    acting = [cue for cue in pieces[index].cues if cue.effect not in _SHAPING]
    backward = {cue.effect for cue in acting if not cue.ahead}
    for cue in acting:
        if cue.effect is Effect.SWAPPED:
            _swap(pieces, index, cue)
        elif cue.effect is Effect.REPLACED:
            _replace(pieces, index, cue, earlier)
        elif not cue.ahead:
            verb = cue.effect in USES and " " not in pieces[index].text
            both_ways = verb or any(other.ahead and other.effect is cue.effect for other in acting)
            if not both_ways or not _has_object(pieces, index, cue):
                _mark(_behind(pieces, index, cue, earlier), _conditioned(pieces, index, cue.effect))
        elif cue.effect not in backward or _has_object(pieces, index, cue) or not _behind(pieces, index, cue, ()):
            nested = index > 0 and pieces[index - 1].has(*USES)  # "missed a dose of"
            _mark(list(_ahead(pieces, index, cue)), _conditioned(pieces, index, cue.effect), nested)


def _mark(targets: Sequence[Target], effect: Effect, nested: bool = False) -> None:
    for target in targets:
        target.effects.add(effect)
        if (
            effect in USES
            and not (effect is Effect.TAKING and target.use)
            and not (nested and effect is Effect.GIVEN and target.use)
        ):
            target.use = effect


def _conditioned(pieces: Sequence[Piece], index: int, effect: Effect) -> Effect:
    """ "Add it if..." is not a start, and "stop it if..." or "stop it two days before" is not a stop."""
    if effect not in (Effect.STARTED, Effect.STOPPED) or pieces[index].text.split()[0].endswith(("ed", "began")):
        return effect
    following = pieces[index + 1 : index + 14]
    for piece, after in zip(following, [*following[1:], None], strict=False):
        if piece.text in (",", "and", ";", "|") or (piece.has(*USES) and piece.text not in ("on", "on the")):
            break
        if piece.has(Effect.CONDITIONAL):
            return Effect.CONSIDERED if effect is Effect.STARTED else Effect.TAKING
        later = piece.text in ("in", "for", "at", "after") and after is not None and after.text == "#"
        pause = later or piece.text in ("before", "prior to", "when", "once", "until", "during", "while")
        if effect is Effect.STOPPED and pause and pieces[index].text in ("stop", "discontinue", "stop taking"):
            return Effect.TAKING
    return effect


def _has_object(pieces: Sequence[Piece], index: int, cue: Cue) -> bool:
    if index + 1 == len(pieces):
        return False
    following = pieces[index + 1]
    if following.target:
        return bool(following.target.kinds & cue.kinds)
    word = following.text.split()[0]
    if following.has(Effect.BREAK, Effect.ASIDE):
        return False
    if index and pieces[index - 1].text in _PASSIVE and word not in ("on", "with", "a", "an", "#"):
        return (
            any(piece.target and piece.target.kinds & cue.kinds for piece in pieces[index + 1 : index + 3])
            and word not in ADVERBIALS
        )
    if word in ("#", "this", "that", "with") and any(
        p.target and p.target.kinds & cue.kinds for p in pieces[index + 2 : index + 5]
    ):
        return not any(piece.cues or piece.text in _CONJUNCTIONS for piece in pieces[index + 2 : index + 5])
    return word[0].isalpha() and word not in ADVERBIALS


def _ahead(pieces: Sequence[Piece], index: int, cue: Cue) -> Iterator[Target]:
    gap = depth = 0
    aside = False
    last: Target | None = None
    for at in range(index + 1, len(pieces)):
        piece = pieces[at]
        depth += (piece.text == "(") - (piece.text == ")")
        if depth < 0 or gap > cue.reach or (depth == 0 and _ends(pieces, at, cue, last)):
            return
        if target := piece.target:
            known = cue.effect is Effect.DENIED and gap > 0 and pieces[at - 1].text == "the"
            if target.kinds & cue.kinds and not (aside or known) and _accepts(target, cue, gap, depth, last):
                yield target
            gap, last = 0, last if depth or target.kinds == {Kind.LAB} else target
            if cue.reach == 0:
                return
        elif depth == 0 and (piece.text in JOINERS or piece.text == ","):
            aside = aside and piece.text not in ("or", "nor") and cue.effect is not Effect.ALLERGIC
            aside = aside and not (last and cue.effect in USES)
            gap = min(gap, 1) if cue.effect is Effect.DENIED else gap
        elif depth == 0:
            aside = aside or _sets_aside(piece, cue, last)
            gap += piece.text not in FILLERS and piece.text[0].isalpha()


def _accepts(target: Target, cue: Cue, gap: int, depth: int, last: Target | None) -> bool:
    if cue.effect in (Effect.DENIED, Effect.EXCLUDED, Effect.SUSPECTED) and target.kinds <= MEDICINES:
        return gap <= 1 and not (target.owned and last)
    if cue.effect in (Effect.DENIED, Effect.SUSPECTED, Effect.NAMED, Effect.CONSIDERED, Effect.CONDITIONAL):
        if target.owned and not target.kinds & MEDICINES:
            return False
        return not (depth and last and last.kinds.isdisjoint(target.kinds))
    return True


def _sets_aside(piece: Piece, cue: Cue, last: Target | None) -> bool:
    if cue.effect in _WHOLE_CLAUSE:
        return False
    if cue.effect in (Effect.STOPPED, Effect.AVOID, Effect.ALLERGIC) or last:
        return piece.has(Effect.ASIDE) or piece.text in PREPOSITIONS
    return piece.has(Effect.ASIDE) and cue.effect not in USES


def _ends(pieces: Sequence[Piece], at: int, cue: Cue, last: Target | None) -> bool:
    piece, previous = pieces[at], pieces[at - 1]
    if piece.target:
        return False
    if cue.effect is Effect.GENERAL:
        return piece.text in ("but", ";", "however")
    if piece.text == "|" or (piece.has(Effect.BREAK) and not previous.cues):
        return not (piece.text == ";" and cue.effect is Effect.ALLERGIC and not _starts_clause(pieces, at))
    if cue.effect in _WHOLE_CLAUSE:
        return cue.effect is not Effect.CONDITIONAL and piece.text in _CONJUNCTIONS and _starts_clause(pieces, at)
    if piece.text in _CONJUNCTIONS:
        if cue.effect is Effect.NAMED and any(p.text in ("were", "are") for p in pieces[at : at + 5]):
            return False
        return _starts_clause(pieces, at) or _leaves_list(pieces, at, cue, last)
    if cue in piece.cues and cue.effect is Effect.DENIED and cue.reach > 0:
        return True  # it takes over
    if previous.text in ("or", "nor"):
        return False
    if piece.text == ":":
        return last is not None or (not previous.cues and cue.effect is Effect.DENIED and previous.text != "following")
    enders = _ENDED_BY.get(cue.effect, ())
    return any(other.ahead and other.effect in enders for other in piece.cues) and _takes_over(pieces, at, cue, last)


def _takes_over(pieces: Sequence[Piece], at: int, cue: Cue, last: Target | None) -> bool:
    """ "On" and the like are cues only when a medicine follows: "no pain on walking or cough"."""
    ahead = [other for other in pieces[at].cues if other.ahead]
    if cue.effect is Effect.DENIED and last is None and pieces[at].has(Effect.PRESENT):
        return pieces[at - 1].text in _CONJUNCTIONS or pieces[at - 1].text in PRONOUNS  # not "no sign of known..."
    if cue.effect is Effect.CONSIDERED and not pieces[at].has(Effect.DENIED):
        return pieces[at - 1].text in _CONJUNCTIONS and not pieces[at].text.split()[0].endswith("ing")
    if all(other.kinds <= MEDICINES for other in ahead):
        following = (piece.target for piece in pieces[at + 1 : at + 6] if piece.target)
        target = next(following, None)
        weak = pieces[at - 1].cues and ahead[0].effect in (Effect.TAKING, Effect.GIVEN) and cue.effect in USES
        return target is not None and bool(target.kinds & MEDICINES) and not weak
    return True


def _starts_clause(pieces: Sequence[Piece], at: int) -> bool:
    """Whether a statement of its own, and not a further item, follows the comma or "and"."""
    chunk: list[Piece] = []
    for piece in pieces[at + 1 : at + 9]:
        if piece.text in (",", "or", "nor", "(") or piece.has(Effect.BREAK) or (piece.text == "and" and chunk):
            break
        chunk.append(piece)
    if not chunk or any(piece.has(Effect.SEEN) for piece in chunk):
        return False
    if chunk[0].text.split()[0] in PRONOUNS:
        return True
    return any(
        piece.text.split()[0] in VERBS
        or (place and any(not c.ahead and c.effect is Effect.PRESENT for c in piece.cues))
        for place, piece in enumerate(chunk)
    )


def _leaves_list(pieces: Sequence[Piece], at: int, cue: Cue, last: Target | None) -> bool:
    if cue.effect in _NEXT_ITEM_ONLY or cue.reach == 0:
        return pieces[at].text != "and" or cue.reach == 0
    if pieces[at].text == "-":
        return last is not None and cue.effect not in (Effect.ALLERGIC, Effect.TAKING)
    if pieces[at].text != ",":
        return False
    rest = _rest_of_list(pieces, at)
    if any(piece.text in JOINERS for piece in rest):
        return False
    if cue.effect in _NEEDS_JOINER:
        return True
    if cue.effect not in (Effect.DENIED, Effect.EXCLUDED, Effect.CONSIDERED) or not rest:
        return False
    if last and _heads_list(pieces, at):
        return False
    following = next((piece.target for piece in rest if piece.target), None)
    if last is None or following is None or rest[0].text in DEGREES:
        return rest[0].text in DEGREES or (following is not None and Kind.SYMPTOM not in following.kinds)
    return Kind.SYMPTOM not in following.kinds and _another_sort(last, following)


def _heads_list(pieces: Sequence[Piece], at: int) -> bool:
    """ "Denies" and "no history of" go on over commas, where a bare "no" may not."""
    nearest = next((piece for piece in reversed(pieces[:at]) if piece.has(Effect.DENIED, Effect.HISTORY)), None)
    return nearest is not None and (nearest.has(Effect.HISTORY) or nearest.text.startswith(("den", "neg")))


def _another_sort(last: Target, following: Target) -> bool:
    if last.kinds.isdisjoint(following.kinds):
        return bool(following.kinds & MEDICINES) or any(match.concept.chronic for match in following.matches)
    return False


def _rest_of_list(pieces: Sequence[Piece], at: int) -> Sequence[Piece]:
    rest = pieces[at + 1 : at + _LOOKAHEAD]
    for place, piece in enumerate(rest):
        if piece.has(Effect.BREAK, Effect.DENIED) or piece.text == "|" or piece.text in PRONOUNS:
            return rest[:place]
    return rest


def _behind(pieces: Sequence[Piece], index: int, cue: Cue, earlier: Sequence[Target]) -> list[Target]:
    gap = depth = 0
    crossed = False
    bare = True  # nothing but auxiliaries so far, so the cue has no subject of its own
    for at in range(index - 1, max(-1, index - _LOOKAHEAD), -1):
        piece = pieces[at]
        depth = max(0, depth + (piece.text == ")") - (piece.text == "("))
        if piece.target and not depth:
            if piece.target.kinds & cue.kinds and not _is_aside(pieces, at, cue):
                return _with_list(pieces, at, index, cue)
            if bare and not crossed and not _is_aside(pieces, at, cue):
                return []
        elif piece.text == "|" and bare:
            return _row_heads(pieces[:at], cue)
        elif not depth:
            crossing = piece.text in _CONJUNCTIONS or piece.text == "|" or piece.has(Effect.BREAK)
            crossing = crossing and piece.text not in ("only", "just")
            if (crossing and not (bare and cue.reach > 3)) or (cue.reach <= 1 and piece.text in PREPOSITIONS):
                return []
            if crossing and piece.text not in (",", "-") and not _may_cross(pieces, at, index, cue):
                return []
            crossed = crossed or crossing
            gap += piece.text not in FILLERS and piece.text[0].isalpha()
            bare = (bare and not crossing and (piece.text in AUXILIARIES or not piece.text[0].isalpha())) or crossing
            if gap > cue.reach:
                return []
    return _referred_to(pieces, index, cue, earlier)


def _may_cross(pieces: Sequence[Piece], at: int, index: int, cue: Cue) -> bool:
    if cue.effect in (Effect.STOPPED, Effect.RESOLVED, Effect.REPLACED, Effect.STARTED, Effect.AVOID):
        return True
    if cue.effect in (Effect.EXCLUDED, Effect.ALLERGIC) and not cue.lists:
        return True
    return pieces[at].text == "which" or any(piece.text in ANAPHORS for piece in pieces[at + 1 : index])


def _is_aside(pieces: Sequence[Piece], at: int, cue: Cue) -> bool:
    """In "lisinopril for hypertension was stopped" the verb's subject is further back."""
    target = pieces[at].target
    if at == 0 or target is None or target.kinds & cue.kinds:
        return False
    return any(piece.text in PREPOSITIONS or piece.has(Effect.ASIDE) for piece in pieces[max(0, at - 2) : at])


def _row_heads(pieces: Sequence[Piece], cue: Cue) -> list[Target]:
    """A cell that holds only a status is said of the row's first concept."""
    first = next((at for at, piece in enumerate(pieces) if piece.target), len(pieces))
    heads = []
    for piece in pieces[first:]:
        if piece.text == "|":
            break
        if piece.target and piece.target.kinds & cue.kinds:
            heads.append(piece.target)
    return heads


def _with_list(pieces: Sequence[Piece], at: int, index: int, cue: Cue) -> list[Target]:
    """The target at `at`, and those listed or bracketed with it where the cue is said of them all."""
    plural = any(word in PLURALS for piece in pieces[at + 1 : index + 1] for word in piece.text.split())
    singular = any(piece.text in ("is", "was", "has", "(", ",") for piece in pieces[at + 1 : index])
    targets: list[Target] = []
    joined = plural and cue.effect is not Effect.ALLERGIC
    linked, gap = True, 0
    for piece in reversed(pieces[max(0, at - _LOOKAHEAD) : index]):
        if piece.target and piece.target.kinds & cue.kinds:
            own = targets and _is_said_apart(piece.target, targets[0])
            if piece.start <= pieces[at].start and (not linked or (own and not _same(piece.target, targets[-1]))):
                break
            targets.append(piece.target)
            linked, gap = piece.start > pieces[at].start, 0
        elif piece.start < pieces[at].start:
            joined = joined or (piece.text in JOINERS and (cue.lists or not singular))
            linked = linked or piece.text == "(" or (joined and (piece.text in JOINERS or piece.text == ","))
            gap += piece.text not in FILLERS and piece.text[0].isalpha()
            if gap > 2 or piece.cues or piece.text == "|" or piece.text in VERBS:
                break
    return targets


def _is_said_apart(target: Target, last: Target) -> bool:
    asserted = Effect.PRESENT in target.effects and Effect.PRESENT not in last.effects
    return asserted or target.use not in (None, last.use)


def _same(first: Target, second: Target) -> bool:
    return [m.concept for m in first.matches[:1]] == [m.concept for m in second.matches[:1]]


def _referred_to(pieces: Sequence[Piece], index: int, cue: Cue, earlier: Sequence[Target]) -> list[Target]:
    if cue.effect not in (Effect.STOPPED, Effect.RESOLVED, Effect.EXCLUDED, Effect.REPLACED, Effect.AVOID):
        return []
    if any(piece.text not in AUXILIARIES and piece.text[0].isalpha() for piece in pieces[:index]):
        return []
    return [target for target in earlier if target.kinds & cue.kinds][-1:]


def _swap(pieces: Sequence[Piece], index: int, cue: Cue) -> None:
    """ "Change A to B" stops A; "change A to 5 mg" does not."""
    old = next(_ahead(pieces, index, cue), None)
    if old is None:
        return
    rest = [piece for piece in pieces[index : index + 18] if piece.start >= old.end]
    link = next((at for at, piece in enumerate(rest) if piece.text in ("to", "for", "with", "onto")), len(rest))
    new = _medicine_at(rest, link + 1)
    gone = new is not None or pieces[index].text.endswith("from")
    _mark([old], Effect.STOPPED if gone else Effect.CHANGED)
    _mark([new] if new else [], Effect.STARTED)


def _replace(pieces: Sequence[Piece], index: int, cue: Cue, earlier: Sequence[Target]) -> None:
    new = _medicine_at(pieces, index + 1)
    crossed = any(piece.text == "and" for piece in pieces[max(0, index - 3) : index])
    old = [t for t in _behind(pieces, index, cue, earlier) if not (crossed and t.use is Effect.TAKING)]
    if new or pieces[index].text.startswith("replaced"):
        _mark(old, Effect.STOPPED)
        _mark([new] if new else [], Effect.STARTED)
    elif pieces[index].text[0].isalpha():
        _mark([target for target in old if target.use is not Effect.STOPPED], Effect.CHANGED)


def _medicine_at(pieces: Sequence[Piece], at: int) -> Target | None:
    for piece in pieces[at : at + 4]:
        if piece.target or piece.text in _CONJUNCTIONS:
            return piece.target if piece.target and piece.target.kinds & MEDICINES else None
    return None
