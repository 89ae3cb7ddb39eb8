"""How Uyghur writes each value: `21-ئەسىر`, `30 دىن`, `%25`."""

from dataclasses import dataclass, field, fields
from typing import Any

from tnorm.rules import values
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.inverse.writing import Writing


@dataclass
class Ending:
    """The ending of the last word, which is written after a space."""

    ending: str = field(default="", kw_only=True)


@dataclass
class InflectedNumber(Ending, values.Number): ...


@dataclass
class InflectedFraction(Ending, values.Fraction): ...


@dataclass
class InflectedMeasure(Ending, values.Measure): ...


@dataclass
class InflectedMoney(Ending, values.Money): ...


@dataclass
class InflectedRange(Ending, values.Range): ...


@dataclass
class InflectedScore(Ending, values.Score): ...


@dataclass
class InflectedTelephone(Ending, values.Telephone): ...


@dataclass
class InflectedTime(Ending, values.Time): ...


@dataclass
class InflectedOrdinal(Ending, values.Ordinal):
    """The ending follows the hyphen. With none, the span takes in the space before the next word."""


# Each of the classes above, by the class of the value that it adds an ending to.
_INFLECTED: dict[type, type] = {kind.__bases__[1]: kind for kind in Ending.__subclasses__()}
_PLAIN = Writing(percent="{unit}{amount}", score=":").formatters()


def inflected(value: Any, ending: str) -> Any:
    if not ending:
        return value
    return _INFLECTED[type(value)](**{each.name: getattr(value, each.name) for each in fields(value)}, ending=ending)


def _write_inflected(value: Ending, context: Context) -> str:
    return f"{_PLAIN[type(value).__bases__[1]](value, context)} {value.ending}"


FORMATTERS: dict[type, Verbalizer] = {
    **_PLAIN,
    **dict.fromkeys(_INFLECTED.values(), _write_inflected),
    values.Ordinal: lambda ordinal, _: f"{ordinal.digits}-",
    InflectedOrdinal: lambda ordinal, _: f"{ordinal.digits}-{ordinal.ending}",
}
