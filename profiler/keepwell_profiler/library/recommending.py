"""Reading for a profile, with a reason for each article. Likes and dislikes stay in the vault."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from keepwell_profiler.library.articles import Article, Reader, Recommendation, Strategy
from keepwell_profiler.library.describing import describe, enriched
from keepwell_profiler.library.interests import Interest, Suitability, aversion, interests, summary_sentences
from keepwell_profiler.library.library import Library
from keepwell_profiler.library.meanings import Vectors
from keepwell_profiler.library.searching import NAMED, Index
from keepwell_profiler.library.taste import Taste
from keepwell_profiler.library.words import listed, stems
from keepwell_profiler.profile.facts import Profile
from keepwell_profiler.vocabulary import Vocabulary
from keepwell_storage.settings import Settings

_RATINGS = "library.ratings"

_SEARCHED = 12
_ABOUT = 0.55  # how fully a fact must name an article
_CLOSE = 0.7  # to the best score
_GOOD_SCORE = 1.5
_ALIKE = 0.55  # cosine
_AFTER_A_LIKE = 0.6
_TASTE = 0.5
_EACH_REPEAT = 0.6
_PER_THEME = 3
_OVERLAP = 0.6
_SAME_ARTICLE = 0.88  # cosine


@dataclass(frozen=True, slots=True)
class _Candidate:
    article: Article
    interest: Interest
    merit: float
    vector: Vectors


class Recommender:
    def __init__(self, library: Library, settings: Settings, vocabulary: Vocabulary) -> None:
        self._library = library
        self._settings = settings
        self._vocabulary = vocabulary

    def rate(self, person: int, article: Article, liked: bool | None) -> None:
        """None takes a rating back."""
        ratings = {key: rating for key, rating in self._stored(person).items() if key != article.key}
        self._settings.set(_RATINGS, dict[str, bool], ratings | ({} if liked is None else {article.key: liked}), person)

    def ratings(self, person: int) -> dict[Article, bool]:
        stored = self._stored(person)
        return {article: stored[article.key] for article in self._library.articles() if article.key in stored}

    def recommend(
        self, profile: Profile, reader: Reader = Reader.LAY, limit: int = 10, strategy: Strategy = Strategy.NONE
    ) -> list[Recommendation]:
        """Articles that the person has rated are taken as read."""
        if self._library.is_empty:
            return []
        index, ratings = self._library.index(), self.ratings(profile.person.id)
        liked = [article for article, rating in ratings.items() if rating]
        suitability, read = Suitability(profile, liked, self._vocabulary), {stems(article.title) for article in ratings}
        found = [
            *(each for interest in interests(profile, self._vocabulary) for each in _about(interest, index, reader)),
            *(each for article in liked for each in _after(article, index, reader)),
        ]
        found = [
            c for c in found if stems(c.article.title) not in read and suitability.suits(c.article, c.interest.chosen)
        ]
        unwanted = _unwanted(profile, index, reader)
        found = [each for each in found if each.article not in unwanted]
        taste = _taste(profile, ratings, index)
        if strategy is not Strategy.NONE:
            found = [self._described(each, liked, strategy, index) for each in _varied(found, taste, 2 * limit)]
        return [Recommendation(each.article, each.interest.reason) for each in _varied(found, taste, limit)]

    def _described(self, candidate: _Candidate, liked: list[Article], strategy: Strategy, index: Index) -> _Candidate:
        description = describe(candidate.article, liked, strategy, index.meanings, self._library.models.chat)
        return replace(candidate, vector=enriched(candidate.vector, index.embedder.embed([description])[0]))

    def _stored(self, person: int) -> dict[str, bool]:
        return self._settings.get(_RATINGS, dict[str, bool], person) or {}


def _about(interest: Interest, index: Index, reader: Reader) -> Iterator[_Candidate]:
    query = index.understand(interest.subject)
    hits = index.rank(query, reader, _SEARCHED)
    subject = query.stems - listed("slight") or query.stems
    named = [hit for hit in hits if hit.named >= NAMED]
    general = [hit for hit in named if not hit.article.is_narrow]
    # A broader subject, or a rare disease's catalogue, serves only where nothing nearer does.
    near = [hit for hit in hits if hit.named >= _ABOUT and not (hit.article.is_narrow or interest.chosen)]
    narrow = [hit for hit in named if hit.article.is_narrow and not (general and hit.article.rare)]
    titled = [hit for hit in hits if subject <= stems(hit.article.title) and not hit.article.is_narrow]
    found = [*(general or near), *narrow[:1], *titled]
    for hit in [hit for hit in found if reader in (Reader.CLINICIAN, hit.article.written_for)] or found:
        if not interest.chosen or hit.score > _CLOSE * hits[0].score:
            merit = interest.weight * hit.score / max(hits[0].score, _GOOD_SCORE)
            yield _Candidate(hit.article, interest, merit, index.meanings.vector(hit.article.id))


def _after(liked: Article, index: Index, reader: Reader) -> Iterator[_Candidate]:
    interest = Interest(liked.title, liked.key, f"You liked “{liked.title}”.", _AFTER_A_LIKE)
    likeness = index.meanings.likeness(index.meanings.vector(liked.id))
    for number in sorted(likeness, key=lambda number: -likeness[number])[:_SEARCHED]:
        article = index.catalogue.articles.get(number)
        if not article or article.is_narrow or likeness[number] < _ALIKE:
            continue
        if reader in (Reader.CLINICIAN, article.written_for):
            yield _Candidate(article, interest, interest.weight * likeness[number], index.meanings.vector(number))


def _unwanted(profile: Profile, index: Index, reader: Reader) -> set[Article]:
    """What the summary says that the person does not want to read about."""
    subjects = filter(None, map(aversion, summary_sentences(profile)))
    hits = (hit for subject in subjects for hit in index.rank(index.understand(subject), reader, _SEARCHED))
    return {hit.article for hit in hits if hit.named >= NAMED}


def _taste(profile: Profile, ratings: dict[Article, bool], index: Index) -> Taste:
    said = summary_sentences(profile)
    rated = {liked: [index.meanings.vector(a.id) for a in ratings if ratings[a] is liked] for liked in (True, False)}
    summary = index.embedder.embed([sentence for sentence in said if not aversion(sentence)], query=True)
    unwanted = index.embedder.embed([subject for subject in map(aversion, said) if subject], query=True)
    return Taste(list(summary), rated[True], [*rated[False], *unwanted])


def _varied(candidates: Sequence[_Candidate], taste: Taste, limit: int) -> list[_Candidate]:
    """Takes the best in turn, marking down whatever shares a theme or much of its meaning with one already taken."""
    left = [(each, each.merit * (1 + _TASTE * taste.affinity(each.vector)), 0.0) for each in candidates]
    themes: Counter[str] = Counter()
    taken: list[_Candidate] = []
    while left and len(taken) < limit:
        best, _, _ = max(
            left, key=lambda row: row[1] * _EACH_REPEAT ** themes[row[0].interest.about] * (1 - _OVERLAP * row[2])
        )
        taken.append(best)
        themes[best.interest.about] += 1
        left = [
            (each, score, max(overlap, cosine))
            for each, score, overlap in left
            if (cosine := float(each.vector @ best.vector)) < _SAME_ARTICLE
            and stems(each.article.title) != stems(best.article.title)
            and themes[each.interest.about] < _PER_THEME
        ]
    return taken
