"""Finds the concepts that a cue bears on among those that precede it."""

from collections.abc import Sequence

from keepwell_profiler.observing.cues import Cue, Effect
from keepwell_profiler.observing.grammar import ANAPHORS, AUXILIARIES, FILLERS, JOINERS, PLURALS, PREPOSITIONS, VERBS
from keepwell_profiler.observing.pieces import CONJUNCTIONS, FURTHEST, Piece, Target


def behind(pieces: Sequence[Piece], index: int, cue: Cue, earlier: Sequence[Target]) -> list[Target]:
    gap = depth = 0
    crossed = False
    bare = True  # nothing but auxiliaries so far, so the cue has no subject of its own
    for at in range(_before_aside(pieces, index), max(-1, index - FURTHEST), -1):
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
            crossing = piece.text in CONJUNCTIONS or piece.text == "|" or piece.has(Effect.BREAK)
            crossing = crossing and piece.text not in ("only", "just")
            if (crossing and not (bare and cue.reach > 3)) or (cue.reach <= 1 and piece.text in PREPOSITIONS):
                return []
            if crossing and piece.text not in (",", "-") and not _may_cross(pieces, at, index, cue):
                return []
            crossed = crossed or crossing
            gap += piece.text not in FILLERS and piece.text[0].isalpha()
            bare = (bare and not crossing and _is_empty(piece)) or crossing
            if gap > cue.reach:
                return []
    if index == 0 and len(pieces) > 1 and pieces[1].text == "|":  # the status is in the first column
        return _row_heads(pieces, cue)
    return _referred_to(pieces, index, cue, earlier)


def _before_aside(pieces: Sequence[Piece], index: int) -> int:
    """Where to begin looking back: in "myeloma, which we feared, was ruled out", before the clause in commas."""
    at = index - 1
    while at > 0 and pieces[at].text in AUXILIARIES:
        at -= 1
    if at > 0 and pieces[at].text == ",":
        opening = next((i for i in range(at - 1, max(0, at - FURTHEST), -1) if pieces[i].text == ","), None)
        if opening is not None and pieces[opening + 1].text == "which":
            return opening - 1
    return index - 1


def _is_empty(piece: Piece) -> bool:
    return not piece.text[0].isalpha() or AUXILIARIES.issuperset(piece.text.split())


def _may_cross(pieces: Sequence[Piece], at: int, index: int, cue: Cue) -> bool:
    if cue.effect in (Effect.STOPPED, Effect.RESOLVED, Effect.REPLACED, Effect.STARTED, Effect.AVOID):
        return True
    if cue.effect is Effect.EXCLUDED or (cue.effect is Effect.ALLERGIC and not cue.lists):
        return True
    return pieces[at].text == "which" or any(piece.text in ANAPHORS for piece in pieces[at + 1 : index])


def _is_aside(pieces: Sequence[Piece], at: int, cue: Cue) -> bool:
    """In "lisinopril for hypertension was stopped" the verb's subject is further back."""
    target = pieces[at].target
    if at == 0 or target is None or target.kinds & cue.kinds:
        return False
    return any(piece.text in PREPOSITIONS or piece.has(Effect.ASIDE) for piece in pieces[max(0, at - 2) : at])


def _row_heads(pieces: Sequence[Piece], cue: Cue) -> list[Target]:
    """A cell that holds only a status is said of the row's first concept that it can be said of."""
    first = next(
        (at for at, piece in enumerate(pieces) if piece.target and piece.target.kinds & cue.kinds), len(pieces)
    )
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
    for piece in reversed(pieces[max(0, at - FURTHEST) : index]):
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
    if cue.effect not in (
        Effect.STOPPED,
        Effect.RESOLVED,
        Effect.EXCLUDED,
        Effect.NEGATIVE,
        Effect.REPLACED,
        Effect.AVOID,
    ):
        return []
    if any(piece.target and piece.target.kinds & cue.kinds for piece in pieces[index + 1 : index + 3]):
        return []  # "Stopped: digoxin" has its own
    if any(piece.text not in AUXILIARIES and piece.text[0].isalpha() for piece in pieces[:index]):
        return []
    return [target for target in earlier if target.kinds & cue.kinds][-1:]
