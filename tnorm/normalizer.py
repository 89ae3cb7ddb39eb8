"""The normalizer that users call."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal

from tnorm.analysis import Analysis
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.settings import OwnRule, Profile, Settings, make_settings
from tnorm.engine.stages import Stages
from tnorm.errors import InputError, NotTextError
from tnorm.langs import load_languages, locate
from tnorm.language import Language
from tnorm.stream import SentenceBuffer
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
            options=dict(sorted(options.items())),
        )
        self._languages = load_languages(self._settings)
        self._pipeline = Pipeline(self._settings, self._languages)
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
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise InputError(f"batch takes a list of texts, not a {type(texts).__name__}; call it on one text")
        return list(map(self.__call__, texts))

    def analyze(self, text: str) -> Analysis:
        """Normalize, and tell what was changed, read and flagged, and where."""
        if not isinstance(text, str):
            raise NotTextError.about(text)
        return Analysis(self._pipeline, text)

    def tokenize(self, text: str) -> list[Token]:
        """Cut the cleaned text into plain runs and candidates for reading."""
        return self._stages.tokenize(text)

    def classify(self, tokens: Iterable[Token]) -> list[Token]:
        """Give each candidate its kind and typed value."""
        return self._stages.classify(tokens)

    def verbalize(self, tokens: Iterable[Token]) -> list[Token]:
        """Say each token's value. The `spoken` parts then join to the output."""
        return self._stages.verbalize(tokens)

    def stream(self, chunks: Iterable[str]) -> Iterator[str]:
        """Take chunks cut anywhere, and give whole sentences that join to the output for the whole."""
        return (analysis.text for analysis in self.stream_analyses(chunks) if analysis.text)

    async def astream(self, chunks: AsyncIterable[str]) -> AsyncIterator[str]:
        async for analysis in self.astream_analyses(chunks):
            if analysis.text:
                yield analysis.text

    def stream_analyses(self, chunks: Iterable[str]) -> Iterator[Analysis]:
        """As `stream`, with each sentence's analysis."""
        buffer = SentenceBuffer(self._pipeline)
        for chunk in chunks:
            yield from buffer.add(chunk)
        yield from buffer.close()

    async def astream_analyses(self, chunks: AsyncIterable[str]) -> AsyncIterator[Analysis]:
        buffer = SentenceBuffer(self._pipeline)
        async for chunk in chunks:
            for analysis in buffer.add(chunk):
                yield analysis
        for analysis in buffer.close():
            yield analysis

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
