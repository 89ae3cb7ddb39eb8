"""Finds a language by its code, and imports it only then."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple, Protocol, cast

from tnorm.engine.settings import Settings, validated
from tnorm.errors import SettingsError
from tnorm.language import Language
from tnorm.rules.grammar import LanguageOptions, Region
from tnorm.rules.inverse import Inverse, InverseOptions
from tnorm.rules.tables import word_lists

ENTRY_POINT_GROUP = "tnorm.languages"

_BUILT_IN = word_lists(__file__, "languages")
_CODES = {alias: code for code, (_, _, *aliases) in _BUILT_IN.items() for alias in (code, *aliases)}


class LanguageModule(Hashable, Protocol):
    """What a language's package defines."""

    __name__: str
    Options: type[LanguageOptions]
    build: Callable[[Any, Region], Language]


class Located(NamedTuple):
    code: str
    region: Region
    module: LanguageModule


def locate(tag: str) -> Located:
    """Resolve a tag such as "en-GB", "yor_Latn", "zh-cmn-Hans" or "en_GB.UTF-8"."""
    first, *subtags = tag.lower().partition(".")[0].partition("@")[0].replace("_", "-").split("-")
    region = Region.of(subtags)
    if first not in _CODES:
        code, module = _outside_language(first, tag)
        return Located(code, region, module)
    code = _CODES[first]
    folder, scripts, *aliases = _BUILT_IN[code]
    for subtag in subtags:
        if len(subtag) == 4 and subtag.title() not in scripts.split():
            raise SettingsError(f"{tag!r} names another script; tnorm reads {code} in {scripts}")
        if len(subtag) == 3 and subtag.isalpha() and subtag not in aliases:
            raise SettingsError(f"{tag!r} names {subtag!r}, which is another language than {code}")
    return Located(code, region, cast(LanguageModule, import_module(f"{__name__}.{folder}")))


def load_languages(settings: Settings) -> list[Language]:
    located = _locate_all(settings)
    common = [field for field in Settings.model_fields if field not in ("languages", "options")]
    languages = []
    for (_, region, module), options in zip(
        located, _options(settings, [each.module.Options for each in located], common), strict=True
    ):
        language = _built(module, options, region, region.script)
        # A file may have changed since the language was last built from it.
        languages.append(module.build(options, region) if language.files else language)
    return languages


def load_inverses(settings: Settings) -> list[Inverse]:
    located = _locate_all(settings)
    modules = list(map(_inverse_module, located))
    models = [getattr(module, "Options", InverseOptions) for module in modules]
    options = _options(settings, models, ["lexicon", "protect"])
    return [module.build(own, each.region) for module, own, each in zip(modules, options, located, strict=True)]


def _locate_all(settings: Settings) -> list[Located]:
    located = [locate(tag) for tag in settings.languages]
    if len({each.code for each in located}) < len(located):
        raise SettingsError(f"a language is listed twice in {', '.join(settings.languages)}")
    return located


def _options(settings: Settings, models: list[type[LanguageOptions]], common: list[str]) -> list[LanguageOptions]:
    """Each option goes to the listed languages that have it."""
    own = dict.fromkeys(name for model in models for name in model.model_fields)
    for name in settings.options:
        if name not in own:
            valid = ", ".join([*own, *common])
            raise SettingsError(f"unknown option {name!r} for {', '.join(settings.languages)}; valid: {valid}")
    return [
        validated(model, {name: value for name, value in settings.options.items() if name in model.model_fields})
        for model in models
    ]


def optional_part(module: LanguageModule, name: str) -> Any:
    """The submodule or the attribute of a language's module that has this name, or None."""
    submodule = f"{module.__name__}.{name}"
    if hasattr(module, "__path__") and find_spec(submodule):
        return import_module(submodule)
    return getattr(module, name, None)


def _inverse_module(located: Located) -> Any:
    if module := optional_part(located.module, "inverse"):
        return module
    raise SettingsError(f"the language {located.code!r} cannot turn spoken text into written: it has no `inverse`")


@lru_cache(maxsize=64)
def _built(module: LanguageModule, options: LanguageOptions, region: Region, _script: str) -> Language:
    """Two regions are equal whatever their scripts, so the script is a key of its own."""
    return module.build(options, region)


def _outside_language(name: str, tag: str) -> tuple[str, LanguageModule]:
    """An installed language, by the name of its entry point or by one of its module's `ALIASES`."""
    from importlib.metadata import entry_points  # slow to load

    points = {point.name.lower(): point for point in entry_points(group=ENTRY_POINT_GROUP)}
    if name in points:
        return name, points[name].load()
    for code, point in points.items():
        if name in map(str.lower, getattr(module := point.load(), "ALIASES", ())):
            return code, module
    known = [f"{code} ({row[0].title()})" for code, row in _BUILT_IN.items()] + sorted(points)
    raise SettingsError(f"unknown language {tag!r}; the known ones are {', '.join(known)}")
