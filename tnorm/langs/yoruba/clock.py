"""Clock times. Hours run from one to twelve, and after the half hour the minutes count down to the next."""

from dataclasses import replace

from tnorm.langs.yoruba.cues import CUES, follows, word_after, word_before
from tnorm.langs.yoruba.numbers import joined, numeral
from tnorm.langs.yoruba.orthography import IN_WORD
from tnorm.langs.yoruba.wording import PHRASES, WORDING
from tnorm.rules import recognisers as shared
from tnorm.rules import times
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.values import Time, Timestamp

# The hour at which each part of the day starts, the latest first.
_PARTS_OF_DAY = {19: "night", 16: "evening", 12: "afternoon", 5: "morning", 0: "small_hours"}


def _say_time(time: Time, context: Context) -> str:
    hour, minute = int(time.hour), int(time.minute or 0)
    if time.period and hour <= 12:
        hour = hour % 12 + 12 * (time.period == "pm")
    has_seconds = bool(time.second.strip("0"))
    is_to_the_hour = minute > 30 and not has_seconds
    words = ["" if word_before(context) in CUES["hour"] else PHRASES["o_clock"]]
    words.append(numeral(str((hour + is_to_the_hour) % 12 or 12)))
    if is_to_the_hour:
        words += PHRASES["to_the_hour"], PHRASES["minutes"].format(numeral(str(60 - minute)))
    elif minute == 30:
        words.append(PHRASES["and_a_half"])
    elif minute:
        words += PHRASES["past_the_hour"], PHRASES["minutes"].format(numeral(time.minute))
    if has_seconds:
        words += PHRASES["and"], PHRASES["seconds"].format(numeral(time.second))
    if (time.period or not 1 <= hour <= 12) and word_after(context) not in CUES["part_of_day"]:
        words.append(next(PHRASES[part] for start, part in _PARTS_OF_DAY.items() if hour % 24 >= start))
    return WORDING.with_zone(joined(*words), time.zone, context)


def _say_timestamp(stamp: Timestamp, context: Context) -> str:
    """A timestamp uses the 24-hour clock, so the part of the day is always known."""
    period = stamp.time.period or ("am" if int(stamp.time.hour) < 12 else "pm")
    return WORDING.fill("timestamp", context, context.say(stamp.date), replace(stamp.time, period=period))


RULES = (
    times.duration(CUES["lasting"]).rule(
        name="time",
        examples={"fídíò 3:05": "fídíò ìṣẹ́jú mẹ́ta ìṣẹ́jú àáyá márùn-ún"},
        when=lambda hit: word_before(hit) not in CUES["hour"] and word_after(hit) not in CUES["part_of_day"],
    ),
    shared.clock_time().rule(
        examples={"7:23": "aago méje kọjá ìṣẹ́jú mẹ́tàlélógún", "aago 11:50 pm": "aago méjìlá ku ìṣẹ́jú mẹ́wàá alẹ́"},
        then=rf"(?: ?hrs?(?!{IN_WORD}))?",
    ),
    shared.HOUR_WITH_PERIOD.rule(examples={"9.30am": "aago mẹ́sàn-án ààbọ̀ àárọ̀"}),
    shared.clock_time(r"\.").rule(examples={"aago 1.00": "aago kan"}, when=follows("hour")),
)

VERBALIZERS: dict[type, Verbalizer] = {Time: _say_time, Timestamp: _say_timestamp}
