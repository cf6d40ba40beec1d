"""`keepwell library`, `search` and `recommend`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepwell.cli.console import SOME_NOT_READ, Json, PersonName, Yes, confirm, emit, err, listing, report, say, warn
from keepwell.cli.unlocking import unlock
from keepwell_profiler.environment import models_folder, vault_folder
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.library.articles import MEDLINEPLUS_FILES, Article, Collection, Reader, Results, Strategy

if TYPE_CHECKING:
    from keepwell_profiler.library.adding import Addition, OnProgress
    from keepwell_profiler.library.library import Library

commands = typer.Typer()
group = typer.Typer(help="Add, read, rate and remove public articles.", no_args_is_help=True)
commands.add_typer(group, name="library")

Number = Annotated[int, typer.Argument(help="The article's number, as `search` and `recommend` show it.")]
Limit = Annotated[int, typer.Option(min=1, max=100, help="How many articles to give.")]
_EMPTY = "The library is empty. Run `keepwell library fetch`, or `keepwell library add PATH`."


@group.command()
def add(paths: Annotated[list[Path], typer.Argument(metavar="PATH...")], as_json: Json = False) -> None:
    """Import MedlinePlus XML, MedQuAD, DailyMed labels or handouts. The library is not encrypted."""
    with _library(create=True) as library, _progress() as on_progress:
        addition = library.add(*paths, on_progress=on_progress)
    _report(addition, as_json)


@group.command()
def fetch(
    page: Annotated[str, typer.Option("--from", help="The page that lists the files.")] = MEDLINEPLUS_FILES,
    as_json: Json = False,
) -> None:
    """Download all of MedlinePlus's health topics. This uses the network, and sends nothing about you."""
    with _library(create=True) as library, _progress() as on_progress:
        addition = library.fetch(page, on_progress)
    _report(addition, as_json)


@group.command("list")
def list_(
    collection: Annotated[Collection | None, typer.Argument(case_sensitive=False)] = None, as_json: Json = False
) -> None:
    """Show the collections, or the articles of one."""
    with _library() as library:
        if collection:
            rows = [_row(article) for article in library.articles(collection)]
            listing(as_json, rows, ["number", "title", "written_for"], f"The library has nothing of {collection}.")
        else:
            rows = [{"collection": name, "articles": count} for name, count in library.collections().items()]
            listing(as_json, rows, ["collection", "articles"], _EMPTY)


@group.command()
def show(number: Number, as_json: Json = False) -> None:
    """Read an article."""
    with _library() as library:
        article, sections = library.read(number)
    if as_json:
        emit(_row(article) | {"sections": [asdict(section) for section in sections]})
        return
    say(article.title, "bold underline")
    for section in sections:
        say(f"\n{section.heading}" if section.heading else "", "bold")
        say(section.text)
    if article.publisher or article.url:
        say(f"\nSource: {article.publisher} {article.url}", "dim")


@group.command()
def remove(
    what: Annotated[str, typer.Argument(help="A collection's name, or an article's number.")],
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Take a collection or an article out of the library. The files that it came from are not touched."""
    with _library() as library:
        articles = [a for a in library.articles() if what.lower() in (str(a.id), a.collection.lower())]
        if not articles:
            raise KeepwellError(f"The library has no collection or article {what}. See `keepwell library list`.")
        named = f"“{articles[0].title}”" if len(articles) == 1 else f"{len(articles):,} articles"
        confirm(f"Remove {named} from the library?", yes)
        library.remove(articles)
    report(as_json, f"Removed {named}.", removed=len(articles))


@group.command()
def like(number: Number, person: PersonName = None, as_json: Json = False) -> None:
    """Get more like this article. Ratings are kept in the vault."""
    _rate(number, person, True, "You will get more like “{}”.", as_json)


@group.command()
def dislike(number: Number, person: PersonName = None, as_json: Json = False) -> None:
    """Get less like this article."""
    _rate(number, person, False, "You will get less like “{}”.", as_json)


@group.command()
def unrate(number: Number, person: PersonName = None, as_json: Json = False) -> None:
    """Take a like or a dislike back."""
    _rate(number, person, None, "“{}” is no longer rated.", as_json)


@group.command()
def ratings(person: PersonName = None, as_json: Json = False) -> None:
    """Show a person's likes and dislikes."""
    with unlock() as workspace:
        rated = workspace.recommender.ratings(workspace.people.find(person).id)
    rows = [_row(article) | {"rating": "liked" if liked else "disliked"} for article, liked in rated.items()]
    listing(as_json, rows, ["number", "title", "rating"], "No article is rated yet.")


@commands.command()
def search(
    query: Annotated[
        list[str], typer.Argument(metavar="QUERY", help="With -, a query on each line of standard input.")
    ],
    reader: Annotated[Reader | None, typer.Option(help="For lay readers, writing for clinicians is left out.")] = None,
    limit: Limit = 10,
    as_json: Json = False,
) -> None:
    """Find articles by a name, an everyday phrase, an abbreviation or an ICD-10 code. Nothing of it is stored."""
    with _library() as library:
        if library.is_empty:
            raise KeepwellError(_EMPTY)
        for text in map(str.strip, sys.stdin) if query == ["-"] else [" ".join(query)]:
            results = library.search(text, reader, limit)
            if as_json:
                rows = [_row(hit.article) | {"score": round(hit.score, 3)} for hit in results.hits]
                emit({"query": text, "corrected": results.corrected, "also": results.also, "results": rows})
            else:
                _show_results(text, results)


@commands.command()
def recommend(
    person: PersonName = None,
    reader: Annotated[Reader | None, typer.Option(help="Default: the level set for the person's answers.")] = None,
    limit: Limit = 10,
    strategy: Annotated[
        Strategy, typer.Option(help="Have the chat model describe articles first (slow).")
    ] = Strategy.NONE,
    as_json: Json = False,
) -> None:
    """Suggest reading for a person's profile, with the reason for each article."""
    with unlock() as workspace:
        if workspace.library.is_empty:
            raise KeepwellError(_EMPTY)
        profile = workspace.profile(workspace.people.find(person).id)
        found = workspace.recommender.recommend(
            profile, reader or workspace.adviser.style(profile).reader, limit, strategy
        )
    for each in found:
        if as_json:
            emit(_row(each.article) | {"reason": each.reason})
        else:
            _show(each.article, each.reason)
    if not found:
        warn("Nothing in the library fits this profile yet. Add more articles, or like one that you found by search.")
    elif not as_json:
        say(
            "Read one with `keepwell library show NUMBER`; steer these with `library like` or `library dislike`.", "dim"
        )


@contextmanager
def _library(create: bool = False) -> Iterator["Library"]:
    """The library is public, so it opens with no passphrase."""
    from keepwell_profiler.library.library import Library, library_folder
    from keepwell_profiler.models import Models
    from keepwell_profiler.vocabulary import load_vocabulary
    from keepwell_storage.vault import Vault

    if create and not Vault.exists(vault_folder()):
        unlock(create=True).close()
    with closing(Models(models_folder())) as models:
        library = Library(library_folder(vault_folder()), models, load_vocabulary(models.folder))
        with closing(library):
            yield library


@contextmanager
def _progress() -> Iterator["OnProgress"]:
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), "{task.completed:,.0f}", TimeRemainingColumn())
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bars:

        def show_stage(stage: str, done: int, total: int | None) -> None:
            task = next((task.id for task in bars.tasks if task.description == stage), None)
            bars.update(bars.add_task(stage, total=total) if task is None else task, completed=done)

        yield show_stage


def _report(addition: "Addition", as_json: bool) -> None:
    for item in addition.not_read:
        warn(f"Not read: {item.file}. {item.reason}")
    message = f"Articles: {addition.added:,} added, {addition.updated:,} updated, {addition.unchanged:,} unchanged."
    if addition.passed_over:
        message += f" Files that hold no article, such as pictures or licences: {addition.passed_over:,}."
    report(as_json, message, **asdict(addition))
    if addition.not_read:
        raise typer.Exit(SOME_NOT_READ)


def _rate(number: int, person: str | None, liked: bool | None, message: str, as_json: bool) -> None:
    with unlock() as workspace:
        article, _ = workspace.library.read(number)
        workspace.recommender.rate(workspace.people.find(person).id, article, liked)
    report(as_json, message.format(article.title), number=number, liked=liked)


def _row(article: Article) -> dict[str, Any]:
    fields = ("title", "url", "collection", "publisher", "written_for", "opening")
    return {"number": article.id} | {field: getattr(article, field) for field in fields}


def _show_results(query: str, results: Results) -> None:
    if not results.hits:
        say(f"Nothing in the library is about “{query}”.")
        return
    say(f"Results for “{results.corrected or query}”" + (f", not “{query}”" if results.corrected else ""))
    say(f"Also searched: {', '.join(results.also)}\n" if results.also else "", "dim")
    for hit in results.hits:
        _show(hit.article, hit.article.opening)
    say("Read one with `keepwell library show NUMBER`.", "dim")


def _show(article: Article, note: str) -> None:
    level = " (written for clinicians)" if article.written_for is Reader.CLINICIAN else ""
    say(f"[{article.id}] {article.title}{level}", "bold")
    say(note)
    say(f"{article.publisher or article.collection} {article.url}".strip() + "\n", "dim")
