"""Says Uyghur dates and clock times."""

from tnorm.langs.uyghur.amounts import CUES, span_with
from tnorm.langs.uyghur.numbers import cardinal, ordinal, spaced
from tnorm.langs.uyghur.suffixes import ABLATIVE, UP_TO, attach, is_up_to
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.recognisers import unpadded
from tnorm.rules.types import Hit
from tnorm.rules.values import Date, Time

DAY = "كۈنى"

_PERIODS = {"": "", "am": "چۈشتىن بۇرۇن", "pm": "چۈشتىن كېيىن"}
_MINUTE_WORD = compile_pattern(f" ?{CUES['minutes']}")
_PAST_WORD = compile_pattern(" ?ئۆت(?:كە|كى|تى|ۈپ)")


def say_date(hit: Hit) -> str:
    date: Date = hit.value
    day = attach(DAY, hit["suffix"])
    return spaced(ordinal(date.year), "يىلى", ordinal(date.month), "ئاينىڭ", ordinal(date.day), day)


def _past(suffix: str) -> str:
    """The verb that ends a time: "passed", "when it has passed", "until it passes"."""
    return "ئۆتكىچە" if is_up_to(suffix) else attach("ئۆتكەن", suffix) if suffix else "ئۆتتى"


def _clock(time: Time, suffix: str, *, has_minute_word: bool = False, has_verb: bool = False) -> str:
    hour, has_seconds = cardinal(time.hour), time.second not in ("", "0")
    if time.minute in ("", "0", "30") and not (has_seconds or has_minute_word or has_verb):
        return attach(spaced(hour, "يېرىم" if time.minute == "30" else ""), suffix)
    words = [attach(hour, ABLATIVE), cardinal(time.minute)]
    if has_seconds:
        words += "مىنۇت", cardinal(time.second), "سېكۇنت"
    elif not has_minute_word:
        words.append("مىنۇت")
    return spaced(*words, "" if has_minute_word or has_verb else _past(suffix))


def say_time(hit: Hit) -> str:
    time: Time = hit.value
    suffix = hit["suffix"]
    if last_hour := hit.match.groupdict().get("last_hour"):
        last = Time(unpadded(last_hour), unpadded(hit["last_minute"]))
        spoken = spaced(_clock(time, ABLATIVE), _clock(last, UP_TO), span_with(suffix))
    elif suffix:
        spoken = _clock(time, suffix)
    else:
        spoken = _clock(time, "", has_minute_word=hit.followed_by(_MINUTE_WORD), has_verb=hit.followed_by(_PAST_WORD))
    return spaced(_PERIODS[time.period], spoken)
