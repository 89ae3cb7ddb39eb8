"""One formatter for each class of value. A language sets its conventions, and replaces those that differ."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tnorm.rules import values
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.values import Number


@dataclass(frozen=True)
class Writing:
    """The templates are for `str.format`."""

    grouped_from: int | None = 5
    """A whole number of so many digits gets commas."""
    space: str = " "
    """Between a number and its scale word or unit symbol."""
    percent: str = "{amount}{unit}"
    money: str = "{currency}{amount}"
    range: str = "{}-{}"
    score: str = "-"
    uses_half_sign: bool = False
    """Write 2½ in place of 2 1/2."""
    date: str = "{year}-{month:0>2}-{day:0>2}"
    periods: Mapping[str, str] = field(default_factory=lambda: {"am": "{} a.m.", "pm": "{} p.m."})

    def formatters(self) -> dict[type, Verbalizer]:
        return {
            values.Code: lambda value, _: "".join(value.parts),
            values.Date: self.write_date,
            values.Electronic: lambda value, _: "".join(value.parts),
            values.Fraction: self.write_fraction,
            values.Measure: self.write_measure,
            values.Money: self.write_money,
            values.Number: self.write_number,
            values.Ordinal: lambda value, context: context.numbers.ordinal(value.digits),
            values.Range: lambda value, context: self.range.format(context.say(value.low), context.say(value.high)),
            values.Scaled: self.write_scaled,
            values.Score: lambda value, context: self.score.join(map(context.say, value.parts)),
            values.Telephone: self.write_telephone,
            values.Time: self.write_time,
            values.Version: lambda value, context: ".".join(map(context.numbers.digits, value.parts)),
        }

    def write_number(self, number: Number, context: Context) -> str:
        whole, digits = number.integer, context.numbers.digits
        if self.grouped_from and len(whole) >= self.grouped_from and whole[0] != "0":
            whole = f"{int(whole):,}"
        return number.sign + digits(f"{whole}.{number.fraction}" if number.fraction else whole)

    def write_scaled(self, scaled: values.Scaled | values.Money | values.Measure, context: Context) -> str:
        amount = context.say(values.Range(scaled.amount, scaled.upto) if scaled.upto else scaled.amount)
        return amount + self.space + scaled.scale if scaled.scale else amount

    def write_measure(self, measure: values.Measure, context: Context) -> str:
        amount = self.write_scaled(measure, context)
        if measure.kind == "percent":
            return self.percent.format(amount=amount, unit=measure.unit)
        return amount + ("" if measure.unit[0] in "°℃℉/" else self.space) + measure.unit

    def write_money(self, money: values.Money, context: Context) -> str:
        """The sign goes before the currency: -$5."""
        amount = self.write_scaled(replace(money, amount=replace(money.amount, sign="")), context)
        return money.amount.sign + self.money.format(currency=money.currency, amount=amount)

    def write_fraction(self, fraction: values.Fraction, context: Context) -> str:
        if self.uses_half_sign and fraction.whole and (fraction.numerator, fraction.denominator) == ("1", "2"):
            return f"{fraction.sign}{context.numbers.digits(fraction.whole)}½"
        whole = f"{fraction.whole} " if fraction.whole else ""
        return fraction.sign + context.numbers.digits(f"{whole}{fraction.numerator}/{fraction.denominator}")

    def write_date(self, date: values.Date, context: Context) -> str:
        return context.numbers.digits(self.date.format(year=date.year, month=date.month, day=date.day))

    def write_time(self, time: values.Time, context: Context) -> str:
        """An hour with a.m. or p.m. needs no minutes."""
        parts = [time.minute or "0", time.second] if time.minute or time.second or not time.period else []
        clock = context.numbers.digits(":".join([time.hour, *(part.zfill(2) for part in parts if part)]))
        return self.periods[time.period].format(clock) if time.period else clock

    def write_telephone(self, phone: values.Telephone, context: Context) -> str:
        groups = [*map(context.numbers.digits, phone.groups)]
        return f"+{groups[0]} {'-'.join(groups[1:])}".rstrip() if phone.international else "-".join(groups)
