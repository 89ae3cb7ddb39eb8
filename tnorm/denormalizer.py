"""Spoken to written: the inverse of a normalizer."""

import os
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from tnorm.conversion import Conversion
from tnorm.engine.inverse.buffer import NumberBuffer
from tnorm.engine.inverse.converter import Converter
from tnorm.engine.settings import make_settings
from tnorm.errors import NotTextError, checked_batch
from tnorm.langs import load_inverses, locate


class Denormalizer:
    """Writes the numbers in a recogniser's text in digits. When in doubt, it leaves the words.

    It is immutable, and safe to share between threads. The options are `smallest`, the smallest lone number
    that is converted; `units`, "words" or "symbols"; and those of a language, such as Tibetan's `digits`.

    >>> Denormalizer("en")("She paid forty two dollars for one of them.")
    'She paid $42 for one of them.'
    """

    __slots__ = ("_converter", "_settings")

    def __init__(
        self,
        lang: str | Sequence[str],
        *,
        lexicon: Mapping[str, str] | str | os.PathLike[str] | None = None,
        protect: Iterable[str] = (),
        **options: Any,
    ) -> None:
        options = dict(sorted(options.items()))
        self._settings = make_settings(languages=lang, lexicon=lexicon, rules=(), protect=protect, options=options)
        self._converter = Converter(load_inverses(self._settings), self._settings.protect, self._settings.lexicon)

    @property
    def digest(self) -> str:
        """Changes whenever the code or the tables behind the output do."""
        from tnorm.engine.fingerprint import rules_digest

        return rules_digest(self._settings, (), [locate(tag).module for tag in self._settings.languages])

    def __call__(self, text: str) -> str:
        if not isinstance(text, str):
            raise NotTextError.about(text)
        return self._converter.convert(text)

    def batch(self, texts: Iterable[str]) -> list[str]:
        return list(map(self.__call__, checked_batch(texts)))

    def analyze(self, text: str) -> Conversion:
        """Convert, and tell what was converted and where."""
        if not isinstance(text, str):
            raise NotTextError.about(text)
        return Conversion(self._converter, text)

    def stream(self, chunks: Iterable[str]) -> Iterator[str]:
        """Take chunks that are cut anywhere. The pieces that it gives join to the output for the whole text."""
        buffer = NumberBuffer(self._converter)
        yield from filter(None, map(buffer.add, chunks))
        if rest := buffer.close():
            yield rest

    async def astream(self, chunks: AsyncIterable[str]) -> AsyncIterator[str]:
        buffer = NumberBuffer(self._converter)
        async for chunk in chunks:
            if piece := buffer.add(chunk):
                yield piece
        if rest := buffer.close():
            yield rest

    def replace(self, **changes: Any) -> "Denormalizer":
        """A copy of this denormalizer, with the given keywords changed."""
        return Denormalizer(**{**self._keywords(), **changes})

    def _keywords(self) -> dict[str, Any]:
        settings = self._settings
        given = {name: value for name in ("lexicon", "protect") if (value := getattr(settings, name))}
        return {"lang": settings.languages, **given, **settings.options}

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self._keywords(), self.digest)

    def __repr__(self) -> str:
        given = self._keywords()
        arguments = [repr(",".join(given.pop("lang"))), *(f"{name}={value!r:.200}" for name, value in given.items())]
        return f"Denormalizer({', '.join(arguments)})"


def _rebuild(keywords: dict[str, Any], _digest: str) -> Denormalizer:
    """The digest is in the pickle only so that a cache which hashes the pickle notices changed rules."""
    return Denormalizer(**keywords)


def denormalize(text: str, lang: str | Sequence[str], **keywords: Any) -> str:
    """Write the numbers of one text in digits. It takes the keywords of `Denormalizer`.

    >>> denormalize("forty two dollars", "en")
    '$42'
    """
    is_plain = isinstance(lang, str) and all(isinstance(value, int | str) for value in keywords.values())
    make = _remembered if is_plain and "lexicon" not in keywords else Denormalizer  # a lexicon's file may change
    return make(lang, **keywords)(text)


_remembered = lru_cache(maxsize=32)(Denormalizer)
