"""Chinese conventions: 350万, 12000, 3:30, 12块6."""

from dataclasses import dataclass

from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.inverse.myriads.writing import MyriadWriting, said
from tnorm.rules.simplified import simplified
from tnorm.rules.values import Money, Ordinal, Time


@dataclass(slots=True)
class Price(Money):
    """Money whose tenths and hundredths were said apart."""

    change: str = ""
    """As written after the currency: "5角8分"."""


class ChineseWriting(MyriadWriting):
    def write_money(self, money: Money, context: Context) -> str:
        if isinstance(money, Price):
            return money.amount.sign + self.with_groups(money.amount.integer) + money.currency + money.change
        return super().write_money(money, context)

    def write_time(self, time: Time, context: Context) -> str:
        if time.minute:
            return super().write_time(time, context)
        return time.hour + said(context)[-1:]


def _in_speakers_characters(write: Verbalizer) -> Verbalizer:
    """Values hold simplified characters, but 萬 stays 萬."""

    def restored(value: object, context: Context) -> str:
        written = write(value, context)
        if written.isascii() or (plain := simplified(spoken := said(context))) == spoken:
            return written
        return written.translate(str.maketrans(plain, spoken))

    return restored


WRITING = ChineseWriting(
    grouped_from=None,
    space="",
    money="{amount}{currency}",
    score="比",
    groups={"亿": 8, "万": 4},
    only_round=True,
    ranges=("到", "至"),
    mixed="又",
)
_PLAIN = WRITING.formatters() | {Ordinal: lambda ordinal, context: context.numbers.ordinal(ordinal.digits)}
FORMATTERS = {kind: _in_speakers_characters(write) for kind, write in _PLAIN.items()}
