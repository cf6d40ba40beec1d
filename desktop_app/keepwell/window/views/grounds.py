"""What backs a fact or an alert: its support, its quotes and the documents that they come from."""

from collections.abc import Sequence
from pathlib import PurePath

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from keepwell.window.look.theme import Tone
from keepwell.window.parts.layout import Card, Flow, Line, Stack, discard
from keepwell.window.parts.plain import Badge, Button, Label, Role, capitalised
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell.window.views.editing import status_names
from keepwell.window.views.pages import PagesText
from keepwell.window.views.sources import source_link
from keepwell_profiler.answering.terms import split
from keepwell_profiler.profile import wording
from keepwell_profiler.profile.facts import Fact, Support
from keepwell_profiler.safety.alerts import Alert, Level
from keepwell_storage.records import Observation

_QUOTES_AT_ONCE = 6


def standing(fact: Fact) -> tuple[str, Tone]:
    """Each has its own sign and words, so colour is never needed to tell them apart."""
    if fact.conflicts and fact.support is not Support.USER:
        return QCoreApplication.translate("Grounds", "≠ Conflict"), Tone.CAUTION
    return {
        Support.CONFIRMED: (QCoreApplication.translate("Grounds", "✓ Confirmed"), Tone.GOOD),
        Support.SINGLE: (QCoreApplication.translate("Grounds", "○ Seen once"), Tone.PLAIN),
        Support.USER: (QCoreApplication.translate("Grounds", "◆ From you"), Tone.GOOD),
    }[fact.support]


def title(fact: Fact) -> str:
    """For where no heading says what kind of fact it is: an allergy must never read as a medicine."""
    if fact.attribute == "allergy":
        return QCoreApplication.translate("Grounds", "Allergy to {0}").format(fact.value)
    return capitalised(wording.name(fact))


class Quotes(Stack):
    """Each quote, with a link that opens its document at that place."""

    def __init__(self, session: Session, evidence: Sequence[Observation]) -> None:
        super().__init__(gap=12)
        self._session = session
        self._extend(evidence)

    def _extend(self, evidence: Sequence[Observation]) -> None:
        self.add(*map(self._quote, evidence[:_QUOTES_AT_ONCE]))
        if rest := evidence[_QUOTES_AT_ONCE:]:

            def extend() -> None:
                discard(more)
                self._extend(rest)

            self.add(more := Flow(Button(self.tr("Show more ({0:,} left)").format(len(rest)), extend)))

    def _quote(self, seen: Observation) -> QWidget:
        link = Button(wording.cite(seen), lambda: open_quote(self, self._session, seen), "link")
        return Stack(Label(seen.quote.strip(), "quote").selectable(), Flow(link), gap=2)


def open_quote(parent: QWidget, session: Session, seen: Observation) -> None:
    words = QCoreApplication.translate("Grounds", "The quote is underlined. Words in brackets replace identifiers.")
    text = PagesText(session, seen.source.document, seen)
    Sheet(parent, PurePath(seen.source.file).name, Label(words, "muted"), text, tall=True).tell()


def fact_link(session: Session, fact: Fact) -> Button:
    def open_fact() -> None:
        sheet = Sheet(link, title(fact), Flow(Badge(*standing(fact)), Badge(status_names()[fact.status])))
        sheet.content.add(Label(capitalised(wording.particulars(fact))), Evidence(session, fact))
        sheet.tell()

    link = Button(title(fact), open_fact, "link")
    return link


class Evidence(Stack):
    def __init__(self, session: Session, fact: Fact) -> None:
        super().__init__(gap=12)
        if fact.conflicts:
            self.add(Card(self.tr("What says otherwise"), Quotes(session, fact.conflicts), tone=Tone.CAUTION))
        self.add(Label(self.tr("Evidence"), "heading"))
        self.add(
            Quotes(session, fact.evidence) if fact.evidence else Label(self.tr("You gave this yourself."), "muted")
        )


class AlertCard(Card):
    """With `linked`, it leads to the facts and sources that it rests on. `folded` shows only its first sentence."""

    def __init__(self, session: Session, alert: Alert, linked: bool = False, folded: bool = False) -> None:
        tone = Tone.CAUTION if alert.level is Level.CAUTION else Tone.DANGER
        super().__init__("", tone=tone)
        titles = {
            Level.EMERGENCY: self.tr("▲ Emergency"),
            Level.DANGER: self.tr("▲ Danger"),
            Level.CAUTION: self.tr("△ Caution"),
        }
        role: Role = "heading" if alert.level is Level.EMERGENCY else "strong"
        opening, *rest = split(alert.text)
        # A long alert is a list of reasons, and is easier to take in as one.
        reasons = Stack(
            *(Label(words).selectable() for words in ([" ".join(rest)] if linked else rest) if words), gap=6
        )
        if linked:
            facts = (fact_link(session, fact) for fact in alert.facts)
            reasons.add(Flow(*facts, *(source_link(session, source) for source in alert.sources), gap=14))
        why = Button(
            self.tr("Why?"), lambda: reasons.setVisible(reasons.isHidden()), "link", self.tr("Why? {0}").format(opening)
        )
        level, first = Label(titles[alert.level], role, tone, wrap=False), Label(opening, role).selectable()
        self.box.setSpacing(6)
        self.box.setContentsMargins(16, 12, 16, 12)
        self.add(Line(level, first, why if folded else None, grow=1, gap=12, top=not folded), reasons)
        reasons.setVisible(not folded)
