"""Opens a source: in the library where it is there, and otherwise as an address that the user may choose to visit."""

import re

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from keepwell.window.parts.layout import Scroll, Stack
from keepwell.window.parts.plain import Button, Label
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session
from keepwell_profiler.citations import Citation
from keepwell_profiler.library.articles import Article, Section
from keepwell_profiler.workspace import Workspace

_PARAGRAPH_END = re.compile(r"(?<=[.?!])\n+")  # the items of a list stay close


def source_link(session: Session, source: Citation) -> Button:
    def find(workspace: Workspace) -> Article | None:
        held = workspace.library.articles()
        return next((a for a in held if a.citation == source), None) or next(
            (a for a in held if source.url and a.url == source.url), None
        )

    def show(article: Article | None) -> None:
        if article:
            open_article(link, session, article)
        else:
            _offer_address(link, session, source)

    link = Button(source.title, lambda: session.read(link, find, show), "link")
    return link


def _offer_address(parent: QWidget, session: Session, source: Citation) -> None:
    def visit() -> None:
        QDesktopServices.openUrl(address)
        sheet.accept()

    address = QUrl(source.url)
    sheet = Sheet(parent, source.title, Label(source.url).selectable() if source.url else None)
    if session.leads_out and address.scheme() in ("https", "http"):
        words = QCoreApplication.translate(
            "Sources", "This page is on the internet. If you open it, the site and your browser will know that you did."
        )
        sheet.content.add(Label(words, "muted"))
        sheet.tell(Button(QCoreApplication.translate("Sources", "Open in my browser"), visit))
    else:
        words = QCoreApplication.translate(
            "Sources", "The advice rests on this source. Its text is not in the library."
        )
        sheet.content.add(Label(words, "muted"))
        sheet.tell()


def open_article(parent: QWidget, session: Session, article: Article) -> None:
    body = ArticleBody(session, article)
    Sheet(parent, article.title, Scroll(article.title, body), tall=True).tell()


class ArticleBody(Stack):
    def __init__(self, session: Session, article: Article) -> None:
        super().__init__(Label(" · ".join(filter(None, (article.publisher, article.url))), "small").selectable())
        session.read(self, lambda workspace: workspace.library.read(article.id)[1], self._show)

    def _show(self, sections: list[Section]) -> None:
        for section in sections:
            if section.heading:
                self.box.addSpacing(8)
                self.add(Label(section.heading, "strong"))
            self.add(Label(_PARAGRAPH_END.sub("\n\n", section.text)).selectable())
