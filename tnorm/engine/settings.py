"""A normalizer's settings, checked once."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, TypeVar

import regex
from pydantic import BaseModel, ConfigDict, SkipValidation, ValidationError, field_validator

from tnorm.engine.gate import Gate
from tnorm.engine.lexicon import read_lexicon
from tnorm.errors import RuleError, SettingsError
from tnorm.rules.types import Check, Fix, Rule

Profile = Literal["clean", "tts", "asr"]
OwnRule = Fix | Check | Rule
Model = TypeVar("Model", bound=BaseModel)


class Settings(BaseModel):
    """Plain, ordered values only, so that equal settings pickle alike."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    languages: tuple[str, ...]
    profile: Profile = "tts"
    tags: Literal["keep", "drop"] = "keep"
    protect: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()
    lexicon: dict[str, str] = {}
    alphabet: tuple[str, ...] | None = None
    skip: tuple[Literal["code", "citations"], ...] = ()
    wrapped: bool = False
    rules: tuple[SkipValidation[Any], ...] = ()
    options: dict[str, Any] = {}

    @field_validator("languages", "skip", mode="before")
    @classmethod
    def _listed(cls, given: object) -> object:
        if isinstance(given, set | frozenset):
            return sorted(given, key=str)
        return [item.strip() for item in given.split(",")] if isinstance(given, str) else given

    @field_validator("protect", "disable", mode="before")
    @classmethod
    def _one_or_many(cls, given: object) -> object:
        items = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
        return sorted(items) if isinstance(items, set | frozenset) else [_pattern_text(item) for item in items]

    @field_validator("protect")
    @classmethod
    def _usable_patterns(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in patterns:
            try:
                regex.compile(pattern)
            except regex.error as error:
                raise ValueError(f"{pattern!r} is not a valid pattern: {error}") from None
        return patterns

    @field_validator("alphabet", mode="before")
    @classmethod
    def _ordered(cls, given: object) -> object:
        return sorted(set(given), key=str) if isinstance(given, Iterable) else given


def _pattern_text(item: Any) -> object:
    if not hasattr(item, "pattern"):
        return item
    flags = "".join(letter for letter in "imsx" if item.flags & getattr(regex, letter.upper()))
    return f"(?{flags}:{item.pattern})" if flags else item.pattern


def make_settings(lexicon: object, rules: object, **values: Any) -> Settings:
    if isinstance(lexicon, str | os.PathLike):
        lexicon = read_lexicon(lexicon)
    settings = validated(Settings, {**values, "lexicon": lexicon or {}, "rules": tuple(_own_rules(rules))})
    if not settings.languages:
        raise SettingsError('name at least one language, such as "yo"')
    return settings


def validated(model: type[Model], values: Mapping[str, Any]) -> Model:
    try:
        return model(**values)
    except ValidationError as error:
        first = error.errors()[0]
        place = f"{first['loc'][0]}={first['input']!r:.80}: " if first["loc"] else ""
        raise SettingsError(place + first["msg"].removeprefix("Value error, ")) from None


def _own_rules(given: object) -> Iterable[OwnRule]:
    if isinstance(given, str):
        yield from _own_rules(_imported(given))
    elif isinstance(given, OwnRule):
        if any(not match[0] for text in ("", "a 1.") for match in given.compiled.finditer(text)):
            raise given.fault("matches the empty string")
        if isinstance(given, Rule) and given.say is None and given.parse is None:
            raise given.fault("has nothing to say: give it `say`, or a `parse` whose value the language can say")
        if not isinstance(given, Check):
            if not isinstance(given.examples, Mapping):
                raise given.fault("has bad examples: they are a mapping of written text to spoken text")
            try:
                Gate([given.triggers])
            except (RuleError, regex.error, ValueError, re.error) as error:
                raise given.fault(f"has bad triggers: {error}") from None
        yield given
    elif isinstance(given, Sequence):
        for item in given:
            yield from _own_rules(item)
    else:
        raise SettingsError(f"rules takes Fix, Check and Rule objects, or 'module:name', not {given!r:.80}")


def _imported(spec: str) -> object:
    module, _, name = spec.partition(":")
    if not module or not name:
        raise SettingsError(f"{spec!r} must be 'module:name', such as 'my_rules:RULES'")
    if module.endswith(".py"):
        raise SettingsError(f"{spec!r} names a file; give the module without .py: '{module[:-3]}:{name}'")
    try:
        return getattr(import_module(module), name)
    except Exception as error:
        raise SettingsError(f"cannot load rules from {spec!r}: {type(error).__name__}: {error}") from error
