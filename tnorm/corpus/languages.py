"""Lets a row's `lang`, `language` or `locale` choose among the listed languages."""

import re
from functools import lru_cache

from tnorm.corpus.formats import Record
from tnorm.corpus.recordings import first_value, roles
from tnorm.errors import SettingsError
from tnorm.langs import locate
from tnorm.normalizer import Normalizer

# Lhotse's recipes write the name, and GPT-SoVITS writes "JP".
_NAMES = {
    **{"english": "en", "yoruba": "yo", "yorùbá": "yo", "tibetan": "bo", "uyghur": "ug", "uighur": "ug"},
    **{"chinese": "zh", "mandarin": "zh", "japanese": "ja", "jp": "ja"},
}
_NO_CHOICE = ("", "und", "mul", "mix", "mixed", "auto", "unknown", "none", "null")


class RowLanguages:
    """Gives each row the normalizer that has its language first."""

    def __init__(self, normalizer: Normalizer, *, chooses: bool = True) -> None:
        self.main, self._chooses = normalizer, chooses
        self._codes = [language.code for language in normalizer.languages]
        self._by_code = {self._codes[0]: normalizer}

    def __reduce__(self) -> tuple[object, ...]:
        return (RowLanguages if self._chooses else _fixed), (self.main,)

    def of(self, record: Record) -> Normalizer | None:
        """None if the row is in a language that is not listed."""
        fields = roles(tuple(record)).language if self._chooses else None
        if not fields or not isinstance(tag := first_value(record, fields), str):
            return self.main
        code, is_known = _code(tag)
        if code not in self._codes:
            # With one language given, an unknown code is likely a dialect of it, such as "adx" of Tibetan.
            return self.main if code in _NO_CHOICE or (len(self._codes) == 1 and not is_known) else None
        if code not in self._by_code:
            tags = list(self.main.settings.languages)
            self._by_code[code] = self.main.replace(lang=[tags.pop(self._codes.index(code)), *tags])
        return self._by_code[code]


def _fixed(normalizer: Normalizer) -> RowLanguages:
    return RowLanguages(normalizer, chooses=False)


@lru_cache(maxsize=256)
def _code(tag: str) -> tuple[str, bool]:
    """The language's code, and whether tnorm has that language."""
    first = re.split(r"[-_\s,+]", tag.strip().lower())[0]
    try:
        return locate(_NAMES.get(first, first)).code, True
    except SettingsError:
        return first, False
