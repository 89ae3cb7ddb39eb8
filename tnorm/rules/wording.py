"""Verbalizers that need only a table of phrases. A language replaces those for which its grammar needs more."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from tnorm.errors import InputError
from tnorm.rules import values
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.currencies import Currencies
from tnorm.rules.scales import SCALE_ZEROS, times_ten_to
from tnorm.rules.units import UnitName, Units
from tnorm.rules.values import Number

_SIGN_PHRASES = {"-": "minus", "+": "plus", "±": "plus_or_minus"}
_CODE_SIGNS = {"*": "star_key", "#": "hash_key", "…": "ending_in"}
_BEFORE_ITEM = ("yes", "no", "done", "to_do")


@dataclass(frozen=True)
class Wording:
    """A language's tables. `docs/values.md` lists the phrases; each is a template for `str.format`."""

    phrases: Mapping[str, str]
    symbols: Mapping[str, str] = field(default_factory=dict)
    """The name of each operator and symbol."""
    address_signs: Mapping[str, str] = field(default_factory=dict)
    """The name of each sign in a URL or a path."""
    units: Mapping[str, str] | Units = field(default_factory=dict)
    currencies: Mapping[str, str] | Currencies = field(default_factory=dict)
    space: str = " "
    """What stands between two words."""
    pause: str = ", "

    def verbalizers(self) -> dict[type, Verbalizer]:
        return {
            values.Angle: self.say_angle,
            values.Code: self.say_code,
            values.Date: self.say_date,
            values.Duration: self.say_duration,
            values.Electronic: self.say_address,
            values.Exponent: lambda value, context: self.fill("power", context, value.power),
            values.Fraction: self.say_fraction,
            values.Index: lambda value, context: context.numbers.cardinal(value.digits),
            values.Letters: self.say_letters,
            values.ListMarker: self.say_list_marker,
            values.Measure: self.say_measure,
            values.Money: self.say_money,
            values.Number: self.say_number,
            values.Range: lambda value, context: self.fill("range", context, value.low, value.high),
            values.Rating: lambda value, context: self.fill("rating", context, value.score, value.best),
            values.Scaled: self.say_scaled,
            values.Scientific: lambda value, context: self.fill("scientific", context, value.amount, value.power),
            values.Score: lambda value, context: self.chain("score", context, value.parts),
            values.Sign: self.say_sign,
            values.Stars: self.say_stars,
            values.Symbol: lambda value, _: self.symbols[value.sign],
            values.Telephone: self.say_telephone,
            values.Time: self.say_time,
            values.Timestamp: lambda value, context: self.fill("timestamp", context, value.date, value.time),
            values.Verse: self.say_verse,
            values.Version: self.say_version,
        }

    def fill(self, phrase: str, context: Context, *parts: object) -> str:
        """The phrase, with each part in its place. A part is words, or a value to say."""
        if phrase not in self.phrases:
            raise InputError(f"its table has no phrase {phrase!r}")
        return self.phrases[phrase].format(*[self._words(part, context) for part in parts])

    def chain(self, phrase: str, context: Context, parts: Iterable[object]) -> str:
        """A phrase for two parts, used for any number of them."""
        words = [self._words(part, context) for part in parts]
        return reduce(lambda left, right: self.fill(phrase, context, left, right), words)

    def spaced(self, words: Iterable[str]) -> str:
        return self.space.join(filter(None, words))

    def signed(self, sign: str, words: str, context: Context) -> str:
        return self.fill(_SIGN_PHRASES[sign], context, words) if sign else words

    def say_number(self, number: Number, context: Context) -> str:
        words = context.numbers.cardinal(number.integer)
        if number.fraction:
            words = self.fill("decimal", context, words, context.numbers.digits(number.fraction))
        return self.signed(number.sign, words, context)

    def say_scaled(self, scaled: values.Scaled | values.Money | values.Measure, context: Context) -> str:
        """The amount or the range, with its scale multiplied in."""
        zeros = SCALE_ZEROS[scaled.scale] if scaled.scale else 0
        low, high = (end and times_ten_to(end, zeros) for end in (scaled.amount, scaled.upto))
        return context.alone().say(values.Range(low, high) if high else low)

    def say_measure(self, measure: values.Measure, context: Context) -> str:
        name = self.units[measure.unit]
        name = UnitName(name, name) if isinstance(name, str) else name
        words = self.fill(
            "measure", context, self.say_scaled(measure, context), name.one if _is_one(measure) else name.many
        )
        return self.spaced([name.before, words, name.after])

    def say_money(self, money: values.Money, context: Context) -> str:
        name = self.currencies[money.currency]
        word = name if isinstance(name, str) else name.one if _is_one(money) else name.many
        return self.fill("money", context, self.say_scaled(money, context), word)

    def say_fraction(self, fraction: values.Fraction, context: Context) -> str:
        words = self.fill("fraction", context, Number(fraction.numerator), Number(fraction.denominator))
        if fraction.whole:
            words = self.fill("mixed_fraction", context, Number(fraction.whole), words)
        return self.signed(fraction.sign, words, context)

    def say_stars(self, stars: values.Stars, context: Context) -> str:
        if stars.best:
            return self.fill("stars_out_of", context, stars.count, stars.best)
        is_one = stars.count.integer == "1" and "one_star" in self.phrases
        return self.fill("one_star" if is_one else "star_count", context, stars.count)

    def say_date(self, date: values.Date, context: Context) -> str:
        """Year, month and day, as numbers, in the order of their rows in the table."""
        parts = {"year": date.year, "month": date.month, "day": date.day}
        in_order = [name for name in self.phrases if name in parts] + [x for x in parts if x not in self.phrases]
        said = (self.fill(name, context, Number(parts[name])) for name in in_order if parts[name])
        return self.spaced([*said, date.era])

    def say_time(self, time: values.Time, context: Context) -> str:
        said = self._in_parts(context, {"minutes": time.minute, "seconds": time.second})
        words = self.spaced([self.fill("hour_of_day", context, Number(time.hour)), said])
        return self.with_zone(self.fill(time.period, context, words) if time.period else words, time.zone, context)

    def with_zone(self, words: str, zone: str, context: Context) -> str:
        """A time's words, then its zone: a name as it is, or an offset from UTC."""
        if zone[:1] not in ("+", "-"):
            return self.spaced([words, zone])
        offset = values.Duration(str(int(zone[1:3])), str(int(zone[3:].lstrip(":") or 0)))
        return self.spaced([words, "UTC", self.symbols["+" if zone[0] == "+" else "−"], context.alone().say(offset)])

    def say_duration(self, length: values.Duration, context: Context) -> str:
        said = self._in_parts(context, {"hours": length.hours, "minutes": length.minutes})
        if length.seconds.strip("0") or length.fraction or not said:
            said = self.spaced(
                [said, self._counted("seconds", Number(length.seconds or "0", length.fraction), context)]
            )
        return said

    def say_angle(self, angle: values.Angle, context: Context) -> str:
        named = zip(("degrees", "minutes", "seconds"), angle.parts, strict=False)
        return self.spaced([*(self._counted(name, size, context) for name, size in named), angle.side])

    def say_verse(self, verse: values.Verse, context: Context) -> str:
        words = self.fill("verse", context, Number(verse.chapter), Number(verse.verse))
        if verse.last_chapter:
            last = self.fill("verse", context, Number(verse.last_chapter), Number(verse.last_verse))
            return self.fill("range", context, words, last)
        return self.fill("range", context, words, Number(verse.last_verse)) if verse.last_verse else words

    def say_version(self, version: values.Version, context: Context) -> str:
        numbers = context.numbers
        said = (numbers.digits(part) if part[0] == "0" else numbers.cardinal(part) for part in version.parts)
        return self.chain("version", context, said)

    def say_telephone(self, phone: values.Telephone, context: Context) -> str:
        groups = self.pause.join(map(context.numbers.digits, phone.groups))
        return self.spaced([self.symbols["+"] if phone.international else "", groups])

    def say_code(self, code: values.Code, context: Context) -> str:
        """Digits one by one and letters as they are, with a pause between groups."""
        groups: list[list[str]] = [[]]
        for part in code.parts:
            if part.isalnum():
                groups[-1].append(context.alone().say(values.Digits(part)) if part.isdecimal() else part)
            elif part in _CODE_SIGNS:
                groups[-1].append(self.fill(_CODE_SIGNS[part], context))
            else:
                groups.append([])
        return self.pause.join(self.spaced(group) for group in groups if group)

    def say_letters(self, spelled: values.Letters, context: Context) -> str:
        names = {**self.symbols, **self.address_signs}
        return " ".join(
            context.numbers.digits(str(int(char))) if char.isdecimal() else names.get(char, char)
            for char in spelled.letters
            if not char.isspace()
        )

    def say_address(self, address: values.Electronic, context: Context) -> str:
        return self.spaced(address.words(self.address_signs, context.numbers.digits))

    def say_list_marker(self, marker: values.ListMarker, context: Context) -> str:
        words = self.fill("list_marker", context, Number(marker.digits))
        return words + " " * (self.pause.endswith(" ") and context.text[context.end : context.end + 1] not in " ")

    def say_sign(self, sign: values.Sign, context: Context) -> str:
        """A tick or a cross before an item is set off by a pause, or "no" would be heard as part of the item."""
        words = self.fill(sign.meaning, context)
        is_before_item = sign.meaning in _BEFORE_ITEM and context.after.lstrip(" ")[:1].isalnum()
        return words + (self.pause.rstrip(" ") if context.after[0] == " " else self.pause) if is_before_item else words

    def _in_parts(self, context: Context, sizes: Mapping[str, str]) -> str:
        return self.spaced(
            self._counted(name, Number(size), context) for name, size in sizes.items() if size.strip("0")
        )

    def _counted(self, phrase: str, size: Number, context: Context) -> str:
        """A language with a singular gives it in a row of its own: "one_hour" beside "hours"."""
        singular = "one_" + phrase.removesuffix("s")
        is_one = replace(size, sign="") == Number("1") and singular in self.phrases
        return self.fill(singular if is_one else phrase, context, size)

    def _words(self, part: object, context: Context) -> str:
        return part if isinstance(part, str) else context.alone().say(part)


def _is_one(value: values.Measure | values.Money) -> bool:
    return value.amount.integer == "1" and not (value.amount.fraction or value.upto or value.scale)
