"""Chinese conventions: 350万, 12000, 3:30, 12块6."""

from tnorm.langs.chinese.inverse.characters import folded
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.inverse.myriads.writing import MyriadWriting, said
from tnorm.rules.simplified import simplified
from tnorm.rules.values import Measure, Money, Number, Time

SMALL_DIGITS = str.maketrans("零一二两三四五六七八九", "01223456789")


class ChineseWriting(MyriadWriting):
    def write_money(self, money: Money, context: Context) -> str:
        return self._split(money.amount, money.currency, context) or super().write_money(money, context)

    def write_measure(self, measure: Measure, context: Context) -> str:
        return self._split(measure.amount, measure.unit, context) or super().write_measure(measure, context)

    def _split(self, amount: Number, unit: str, context: Context) -> str:
        """Decimals that were said after the unit stay there: 3元5角, 1米85."""
        decimals = amount.fraction and folded(said(context)).partition(unit)[2]
        return decimals and amount.sign + self.with_groups(amount.integer) + unit + decimals.translate(SMALL_DIGITS)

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
FORMATTERS = {kind: _in_speakers_characters(write) for kind, write in WRITING.formatters().items()}
