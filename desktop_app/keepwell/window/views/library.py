"""The Library page: reading that fits the profile, and a search of the public articles."""

from dataclasses import dataclass

from keepwell.window.jobs import Job
from keepwell.window.look.theme import Tone
from keepwell.window.parts.layout import Card, Empty, Flow, Line, Scroll, Split, Stack
from keepwell.window.parts.plain import Button, Field, Label
from keepwell.window.parts.rows import Row, RowList
from keepwell.window.parts.sheets import Sheet
from keepwell.window.session import Session, Snapshot
from keepwell.window.views.reading import recommended
from keepwell.window.views.sources import ArticleBody
from keepwell.window.views.stocking import Collections, Stocking
from keepwell.window.views.view import View, header
from keepwell_profiler.library.articles import Article, Reader, Recommendation, Results
from keepwell_profiler.workspace import Workspace

_RECOMMENDED, _FOUND = 15, 30


@dataclass(frozen=True, slots=True)
class Shelves:
    articles: int
    recommended: list[Recommendation]
    ratings: dict[Article, bool]


class LibraryView(View[Shelves]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.query = Field(self.tr("Search the library"), hint=self.tr("A condition, a medicine, or your own words"))
        self.articles = RowList(self.tr("Articles"))
        self._caption, self._detail = Label(role="small"), Scroll(self.tr("The article"))
        self._searching: Job | None = None
        self._open: tuple[Article | None, bool | None] = (None, None)
        search = Line(self.query, Button(self.tr("Search"), self._search))
        self._split = Split(Stack(search, self._caption, self.articles), self._detail, (2, 3))
        words = self.tr("Articles by medical publishers give fuller answers and reading that fits you.")
        self._empty = Scroll(self.tr("Library"), Empty("library", self.tr("The library is empty"), words))
        manage = None
        if session.snapshot.on_disk:
            self._empty.column.add(Card("", Stocking(session)))
            manage = Button(self.tr("Add or remove articles"), self._manage)
        self.add(header(self.tr("Library"), manage))
        self.add(Stack(self._split, self._empty), stretch=1)
        self._empty.hide()
        self._split.hide()
        self.first = self.query
        self.query.returnPressed.connect(self._search)
        self.query.textChanged.connect(lambda text: None if text else self._search())
        self.articles.chosen.connect(self._show_article)
        self.articles.opened.connect(lambda: self._split.open())

    def gather(self, workspace: Workspace, snapshot: Snapshot) -> Shelves:
        ratings = workspace.recommender.ratings(snapshot.person) if snapshot.person else {}
        return Shelves(
            sum(workspace.library.collections().values()), recommended(workspace, snapshot, _RECOMMENDED), ratings
        )

    def present(self, gathered: Shelves) -> None:
        self._split.setVisible(bool(gathered.articles))
        self._empty.setVisible(not gathered.articles)
        self._search()

    def _manage(self) -> None:
        title = self.tr("Add or remove articles")
        Sheet(self, title, Scroll(title, Stocking(self.session), Collections(self.session)), tall=True).tell()

    def _search(self) -> None:
        if self._searching:
            self._searching.cancel()
        if query := self.query.text().strip():
            self._caption.setText(self.tr("Searching…"))
            self._searching = self.session.read(self, lambda w: w.library.search(query, limit=_FOUND), self._show_found)
        elif self.shown:
            self._caption.setText(self.tr("Chosen for you from {0:,} articles").format(self.shown.articles))
            self.articles.when_empty = self.tr("Nothing fits this profile yet. Try a search.")
            rows = [self._row(each.article, each.reason) for each in self.shown.recommended]
            self.articles.fill(
                rows + [self._row(article, self.tr("You rated this.")) for article in self.shown.ratings]
            )

    def _show_found(self, results: Results) -> None:
        self._caption.setText(self.tr("Results for “{0}”").format(results.corrected or self.query.text().strip()))
        self.articles.when_empty = self.tr("Nothing in the library is about that.")
        self.articles.fill([self._row(hit.article, hit.article.opening) for hit in results.hits])

    def _rating(self, article: Article | None) -> bool | None:
        return self.shown.ratings.get(article) if self.shown and article else None

    def _row(self, article: Article, note: str) -> Row:
        level = self.tr("For clinicians") if article.written_for is Reader.CLINICIAN else ""
        badge = {True: self.tr("Liked"), False: self.tr("Disliked"), None: level}[self._rating(article)]
        return Row(
            article.id, article.title, note, badge, Tone.GOOD if self._rating(article) else Tone.PLAIN, item=article
        )

    def _show_article(self, article: Article | None) -> None:
        if (article, self._rating(article)) != self._open:
            self._open = article, self._rating(article)
            self._detail.column.fill(
                Card(article.title, self._ratings(article), ArticleBody(self.session, article)) if article else None
            )
            self._detail.verticalScrollBar().setValue(0)

    def _ratings(self, article: Article) -> Flow | None:
        if (person := self.session.snapshot.person) is None:
            return None

        def rate(words: str, liked: bool | None) -> Button:
            return Button(
                words, lambda: self.session.change(self, lambda w: w.recommender.rate(person, article, liked))
            )

        if self._rating(article) is not None:
            return Flow(rate(self.tr("Take my rating back"), None))
        return Flow(rate(self.tr("More like this"), True), rate(self.tr("Less like this"), False))
