"""The normalizer that users call."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, Literal

from tnorm.analysis import Analysis, analyze
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.settings import OwnRule, Profile, Settings, make_settings
from tnorm.engine.stages import Stages
from tnorm.errors import NotTextError, SettingsError, checked_batch
from tnorm.langs import load_languages, locate
from tnorm.language import Language
from tnorm.stream import Pieces, SentenceBuffer, checked_chunk
from tnorm.tokens import Token


class Normalizer:
    """Normalizes text in one language, or in several with the main one first.

    It is immutable, and safe to share between threads. Other keywords are options of a language.

    >>> Normalizer("bo")("ཟླ་1ཚེས་10")
    'ཟླ་དང་པོ་ཚེས་བཅུ'
    """

    __slots__ = ("_languages", "_pipeline", "_settings", "_stages")

    def __init__(
        self,
        lang: str | Sequence[str],
        profile: Profile = "tts",
        *,
        lexicon: Mapping[str, str] | str | os.PathLike[str] | None = None,
        protect: Iterable[str] = (),
        tags: Literal["keep", "drop"] = "keep",
        alphabet: Iterable[str] | None = None,
        rules: Sequence[OwnRule | str] = (),
        disable: Iterable[str] = (),
        skip: Iterable[Literal["code", "citations"]] = (),
        wrapped: bool = False,
        **options: Any,
    ) -> None:
        self._settings = make_settings(
            languages=lang,
            profile=profile,
            lexicon=lexicon,
            protect=protect,
            tags=tags,
            alphabet=alphabet,
            rules=rules,
            disable=disable,
            skip=skip,
            wrapped=wrapped,
            options=dict(sorted(options.items())),
        )
        self._languages = load_languages(self._settings)
        self._pipeline = Pipeline(self._settings, self._languages, partial(_languages_for, self._settings))
        names = self._pipeline.plan.names
        if unknown := [name for name in self._settings.disable if name not in names]:
            raise SettingsError(f"cannot disable {unknown[0]!r}; the built-in names are {', '.join(sorted(names))}")
        self._stages = Stages(self._pipeline)

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def languages(self) -> Sequence[Language]:
        return self._languages

    @property
    def flag_names(self) -> list[str]:
        """The flags that `analyze` can raise."""
        return sorted(self._pipeline.plan.flag_names)

    @property
    def digest(self) -> str:
        """Changes whenever the code, tables or model behind the output do."""
        from tnorm.engine.fingerprint import rules_digest

        return rules_digest(self._settings, self.languages, [locate(tag).module for tag in self._settings.languages])

    def __call__(self, text: str) -> str:
        if not isinstance(text, str):
            raise NotTextError.about(text)
        return self._pipeline.normalize(text)

    def batch(self, texts: Iterable[str]) -> list[str]:
        return list(map(self.__call__, checked_batch(texts)))

    def analyze(self, text: str) -> Analysis:
        """Normalize, and tell what was changed, read and flagged, and where."""
        if not isinstance(text, str):
            raise NotTextError.about(text)
        return analyze(self._pipeline, text)

    def tokenize(self, text: str) -> list[Token]:
        """Cut the cleaned text into plain runs and candidates for reading."""
        return self._stages.tokenize(text)

    def classify(self, tokens: Iterable[Token]) -> list[Token]:
        """Give each candidate its kind and typed value."""
        return self._stages.classify(tokens)

    def verbalize(self, tokens: Iterable[Token]) -> list[Token]:
        """Say each token's value. The `spoken` parts then join to the output."""
        return self._stages.verbalize(tokens)

    def stream(self, chunks: Iterable[str], *, max_chars: int | None = None) -> Iterator[str]:
        """Take chunks cut anywhere, and give sentences that join to the output for the whole.

        With `max_chars`, a longer sentence comes in parts, the first of them before the sentence has ended.
        """
        pieces = Pieces(max_chars)
        for analysis in self.stream_analyses(chunks, max_chars=max_chars):
            yield from pieces.add(analysis.text)
        yield from pieces.close()

    async def astream(self, chunks: AsyncIterable[str], *, max_chars: int | None = None) -> AsyncIterator[str]:
        pieces = Pieces(max_chars)
        async for analysis in self.astream_analyses(chunks, max_chars=max_chars):
            for piece in pieces.add(analysis.text):
                yield piece
        for piece in pieces.close():
            yield piece

    def stream_analyses(self, chunks: Iterable[str], *, max_chars: int | None = None) -> Iterator[Analysis]:
        """As `stream`, with each sentence's analysis."""
        buffer = self.sentence_buffer(max_chars=max_chars)
        for chunk in chunks:
            yield from buffer.add_lazily(chunk)
        yield from buffer.close()

    async def astream_analyses(
        self, chunks: AsyncIterable[str], *, max_chars: int | None = None
    ) -> AsyncIterator[Analysis]:
        buffer = self.sentence_buffer(max_chars=max_chars)
        async for chunk in chunks:
            for analysis in buffer.add_lazily(chunk):
                yield analysis
        for analysis in buffer.close():
            yield analysis

    def sentence_buffer(self, *, max_chars: int | None = None) -> SentenceBuffer:
        """A stream for a caller who is handed the chunks: its `add(chunk)` and `close()` each give a list."""
        return SentenceBuffer(self._pipeline, max_chars)

    def pipe(self, chunks: Iterable[str]) -> Iterator[str]:
        """As `stream`, for a file or a terminal: it gives all that is ready after each chunk, and is quicker."""
        return filter(None, self._pipeline.pipe(map(checked_chunk, chunks)))

    def replace(self, **changes: Any) -> "Normalizer":
        """A normalizer like this one, but for the given keywords."""
        return Normalizer(**{**self._keywords(), **changes})

    def _keywords(self) -> dict[str, Any]:
        keywords = dict(self._settings)
        return {"lang": keywords.pop("languages"), **keywords.pop("options"), **keywords}

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self._keywords(), self.digest)

    def __repr__(self) -> str:
        defaults = {name: field.default for name, field in Settings.model_fields.items()}
        given = {name: value for name, value in self._keywords().items() if defaults.get(name, ...) != value}
        return f"Normalizer({','.join(given.pop('lang'))!r}{''.join(f', {k}={v!r:.200}' for k, v in given.items())})"


def _languages_for(settings: Settings, tag: str, alone: bool) -> Sequence[Language] | None:
    """The languages of text that SSML marks with a tag. A listed language keeps its options and its region."""
    try:
        asked, listed = locate(tag), {locate(each).code: each for each in settings.languages}
        same = listed.pop(asked.code, tag)
        tags = (tag if asked.region else same, *(() if alone else listed.values()))
        known = {name for each in tags for name in locate(each).module.Options.model_fields}
        options = {name: value for name, value in settings.options.items() if name in known}
        return load_languages(settings.model_copy(update={"languages": tags, "options": options}))
    except SettingsError:
        return None


def _rebuild(keywords: dict[str, Any], _digest: str) -> Normalizer:
    """The digest is in the pickle only so that caches keyed on it notice new rules."""
    return Normalizer(**keywords)


def normalize(text: str, lang: str | Sequence[str], profile: Profile = "tts", **keywords: Any) -> str:
    """Normalize one text. It takes the keywords of `Normalizer`.

    >>> normalize("50%", "bo")
    'བརྒྱ་ཆ་ལྔ་བཅུ'
    """
    if isinstance(lang, list):
        lang = tuple(lang)
    # A name may be that of a file, which can change between calls.
    reusable = isinstance(lang, str | tuple) and all(
        isinstance(value, str | bool) and name not in ("lexicon", "rules") for name, value in keywords.items()
    )
    normalizer = _remembered(lang, profile, **keywords) if reusable else None
    return (normalizer or Normalizer(lang, profile, **keywords))(text)


@lru_cache(maxsize=32)
def _remembered(lang: str | tuple[str, ...], profile: Profile, **keywords: Any) -> Normalizer | None:
    normalizer = Normalizer(lang, profile, **keywords)
    return None if any(language.files for language in normalizer.languages) else normalizer


Languages = str | Sequence[str] | Normalizer


def as_normalizer(lang: Languages, profile: Profile) -> Normalizer:
    """The normalizer that was given, or one for the languages under the profile."""
    return lang if isinstance(lang, Normalizer) else Normalizer(lang, profile)
