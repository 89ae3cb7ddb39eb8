"""Japanese, from spoken to written."""

from tnorm.langs.japanese.inverse.reader import JapaneseReader
from tnorm.rules.context import Context
from tnorm.rules.inverse import Inverse, InverseOptions
from tnorm.rules.inverse.myriads.writing import MyriadWriting, said
from tnorm.rules.values import Time


class JapaneseWriting(MyriadWriting):
    def write_time(self, time: Time, context: Context) -> str:
        if said(context).endswith("半"):
            return f"{time.hour}時半"
        parts = zip((time.hour, time.minute, time.second), "時分秒", strict=True)
        return "".join([part + word for part, word in parts if part])


_WRITING = JapaneseWriting(
    grouped_from=None,
    space="",
    money="{amount}{currency}",
    score="対",
    groups={"京": 16, "兆": 12, "億": 8, "万": 4},
    only_round=False,
    ranges=("から", "〜", "～"),
    mixed="と",
)


def build(options: InverseOptions, region: str) -> Inverse:
    reader = JapaneseReader(options)
    return Inverse(
        code="ja",
        find=reader.find,
        settled=reader.settled,
        verbalizers=_WRITING.formatters(),
        numbers=_WRITING.number_words(),
    )
