"""Finds a language by its code, and imports it only then."""

from collections.abc import Callable, Hashable
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from tnorm.errors import SettingsError
from tnorm.rules.language import Language, LanguageOptions
from tnorm.rules.tables import word_lists

ENTRY_POINT_GROUP = "tnorm.languages"

_BUILT_IN = word_lists(__file__, "languages")
_CODES = {alias: code for code, (_, _, *aliases) in _BUILT_IN.items() for alias in (code, *aliases)}


class LanguageModule(Hashable, Protocol):
    """What a language's package defines."""

    Options: type[LanguageOptions]
    build: Callable[[Any, str], Language]
    """Takes the options and the region of the language tag ("GB"), or else its script ("HANT"), or nothing."""


class Located(NamedTuple):
    code: str
    region: str
    module: LanguageModule


def locate(tag: str) -> Located:
    """Resolve a tag such as "en-GB", "yor_Latn" or "zh-cmn-Hans"."""
    first, *subtags = tag.lower().replace("_", "-").split("-")
    region = next((subtag.upper() for size in (2, 4) for subtag in subtags if len(subtag) == size), "")
    if first not in _CODES:
        outside = _outside_languages()
        if first not in outside:
            known = [f"{code} ({row[0].title()})" for code, row in _BUILT_IN.items()] + sorted(outside)
            raise SettingsError(f"unknown language {tag!r}; the known ones are {', '.join(known)}")
        return Located(first, region, outside[first]())
    code = _CODES[first]
    folder, scripts, *aliases = _BUILT_IN[code]
    for subtag in subtags:
        if len(subtag) == 4 and subtag.title() not in scripts.split():
            raise SettingsError(f"{tag!r} names another script; tnorm reads {code} in {scripts}")
        if len(subtag) == 3 and subtag.isalpha() and subtag not in aliases:
            raise SettingsError(f"{tag!r} names {subtag!r}, which is another language than {code}")
    return Located(code, region, cast(LanguageModule, import_module(f"{__name__}.{folder}")))


def _outside_languages() -> dict[str, Callable[[], LanguageModule]]:
    from importlib.metadata import entry_points  # slow to load

    return {point.name.lower(): point.load for point in entry_points(group=ENTRY_POINT_GROUP)}
