"""Finds a number and its counter among a sentence's words."""

import re

from tnorm.langs.japanese.reading.dictionary import HIDDEN
from tnorm.langs.japanese.reading.disguise import HIDDEN_COUNTERS, follows_month, hidden_counter
from tnorm.langs.japanese.reading.homographs import is_name
from tnorm.langs.japanese.reading.kana import KATAKANA
from tnorm.langs.japanese.reading.numbers import COUNTERS, DIGITS, NO_COUNTER, NUMBER, NUMERALS, Counter, say, say_code
from tnorm.langs.japanese.reading.sentence import Reading, Sentence
from tnorm.rules.tables import table

_TAILS = table(__file__, "counter_tails")
_SURE_COUNTERS = frozenset("回軒歩波県館基区脚章線作党大列箱名代位階枚台倍冊件杯匹泊着点")
_LONGEST_COUNTER = max(map(len, COUNTERS))

_A_WHOLE_DAY = re.compile("[中間目]|あたり|当たり|[一二三四五]回|限")
# News gives the day without its month: 県警は1日、…
_REST_OF_DATE = re.compile("(?<=[はが]一日)、(?!.{0,12}(?:過ご|休|寝))|午[前後]|未明|付|現在|時点|[月火水木金土日]曜")
_REST_OF_RANGE = re.compile(f"から([{NUMERALS}]{{1,3}})")
_DENOMINATOR = re.compile(
    f"の(?:[{NUMERALS}]|[A-Za-zα-ω](?![A-Za-z]{{2}})|かっこ(?![いよ])|ルート(?:[{NUMERALS}A-Za-z]|かっこ))"
)
_TENTHS = re.compile("咲き|袖|丈|刈り|搗き|づき|粥|[一二三四五六七八九]厘|の[利理]")


def read_number(sentence: Sentence, place: int) -> Reading | None:
    """The end and the reading of the number that starts at a word, with its counter."""
    text, start, word = sentence.text, sentence.starts[place], sentence.words[place]
    was_digits = word.written[0].isdigit()
    if not (was_digits or _starts_number(sentence, place)):
        return None
    word_end, following = start + word.length, sentence.words[place + 1]
    stops_at_kanji = was_digits and text.startswith(tuple(DIGITS), word_end) and not following.written.isdigit()
    number = NUMBER.match(text, start, word_end if stops_at_kanji else len(text))  # 2四球 is not 24
    if not number:
        return None
    whole, decimals, scale = number.groups("")
    end = number.end()
    if decimals and text[number.end("whole")] == "・" and (was_digits or whole + decimals in DIGITS[1:]):
        decimals, scale, end = "", "", number.end("whole")  # a list, as in 三・四年生
    # A last numeral may belong to the next word: 二十|九州, 第1|四半期.
    while sentence.next_start(end) != end and not _counter_at(sentence, end):
        if not (decimals or whole[1:]):
            return None
        number = NUMBER.match(text, start, end - 1) or number
        (whole, decimals, scale), end = number.groups(""), number.end()
    found = _counter_at(sentence, end)
    has_only_digits = not (decimals or whole.strip(DIGITS))
    if text.startswith("ゼロ", end) and has_only_digits:
        return end, say_code(whole + "〇").removesuffix("ゼロ")
    if was_digits and has_only_digits and len(whole) > 1:  # a code, since an amount would have 十, 百 or 千
        written, counter, tail = found or ("", NO_COUNTER, "")
        return end + len(written) + len(tail), say_code(whole, counter) + _TAILS.get(tail, "")
    if not found:
        if whole in ("何", "数", "幾", "京", "兆"):
            return None
        return end, say(whole, decimals, scale, _counter_of_range(sentence, start, end))
    written, counter, tail = found
    counter = _second_sense(written, text, start, end + len(written)) or counter
    return end + len(written) + len(tail), say(whole, decimals, scale, counter) + _TAILS.get(tail, "")


def _starts_number(sentence: Sentence, place: int) -> bool:
    """Whether a word that starts with a numeral is a count. 三代 and 百名 usually are, although they are also names."""
    word = sentence.words[place]
    rest = word.written.lstrip(NUMERALS)
    if not rest or "D" in word.roles or rest in _SURE_COUNTERS:
        return True
    return "M" in word.roles and rest in COUNTERS and rest not in "男女世" and not is_name(sentence, place)


def _counter_of_range(sentence: Sentence, start: int, end: int) -> Counter:
    """A counter that fuses with its number is said at both ends of a range: 2〜3日 is フツカカラミッカ."""
    text = sentence.text
    if not (other := _REST_OF_RANGE.match(text, end)) or not (found := _counter_at(sentence, other.end())):
        return NO_COUNTER
    written, counter, _ = found
    fused = {ending for ending, _ in counter.endings}
    name = HIDDEN_COUNTERS.get(written, written)
    if name == "月" or (name in "日人つ" and not fused.isdisjoint((f"={text[start:end]}", f"={other[1]}"))):
        return _second_sense(written, text, start, other.end() + 1) or counter
    return NO_COUNTER


def _counter_at(sentence: Sentence, start: int) -> tuple[str, Counter, str] | None:
    """A counter as written, how it is read, and what follows it inside the same word of the dictionary."""
    text = sentence.text
    if sentence.word_at(start).written[0] == HIDDEN and (hidden := hidden_counter(text, start)):
        return hidden[0], COUNTERS[HIDDEN_COUNTERS[hidden[0]]], ""
    for end in range(min(start + _LONGEST_COUNTER, len(text)), start, -1):
        written = text[start:end]
        if written in COUNTERS and written != ".":
            tail = text[end : sentence.next_start(end)]
            if not tail or tail in _TAILS:
                return written, COUNTERS[written], tail
    if sentence.next_start(start) == start:
        word = sentence.word_at(start)
        if word.reading and not word.written.strip(KATAKANA):
            return word.written, Counter(word.reading, "loan"), ""
        if word.reading and word.length == 1 and "F" in word.roles:
            return word.written, Counter(word.reading), ""
    return None


def _second_sense(counter: str, text: str, start: int, end: int) -> Counter | None:
    """The other reading of 日 (in a date) or of 分 (in a fraction, or a tenth), if the context calls for it."""
    if HIDDEN_COUNTERS.get(counter, counter) == "日":
        is_date = follows_month(text, max(0, start - 3), start)
        if (is_date and not _A_WHOLE_DAY.match(text, end)) or _REST_OF_DATE.match(text, end):
            return COUNTERS["日(date)"]
    elif counter == "分":
        if _DENOMINATOR.match(text, end):
            return COUNTERS["分(fraction)"]
        if text.endswith(("割", "度", "寸"), 0, start) or _TENTHS.match(text, end):
            return COUNTERS["分(tenth)"]
    return None
