"""Numbers with no unit: counts, places in a series, ranges, scores and fractions."""

from tnorm.langs.yoruba.cues import CUES, bare, follows, is_noun, word_after, word_before, words_before
from tnorm.langs.yoruba.numbers import SCALES, Form, as_multiplier, joined, numeral
from tnorm.langs.yoruba.orthography import IN_WORD, is_yoruba_shaped
from tnorm.langs.yoruba.wording import PHRASES, WORDING, in_form
from tnorm.rules import recognisers as shared
from tnorm.rules.amounts import Notation
from tnorm.rules.context import Context, Verbalizer
from tnorm.rules.numerals import POINT_TRIGGER
from tnorm.rules.optional_forms import ROMAN_SIGN_AS_ORDINAL, SPACE_BETWEEN_THOUSANDS, with_scale_word
from tnorm.rules.patterns import behind, compile_pattern
from tnorm.rules.recognisers import DASH, PERIOD, RANGE_DASH, Recogniser
from tnorm.rules.scales import SCALE_LETTERS, SCALE_ZEROS, is_scale, times_ten_to
from tnorm.rules.tables import word_lists
from tnorm.rules.types import Hit
from tnorm.rules.values import Fraction, Number, Range, Rating, Scaled, Score

# A space may follow the comma before 000, as in 28, 000. A noun has only one count, so ènìyàn 120 500 is one number.
_COMMA = rf"(?:,|, (?=000)|{SPACE_BETWEEN_THOUSANDS}| (?<={IN_WORD} [1-9]\d\d )(?=\d{{3}}(?![ :/-]?\d)))"
NOTATION = Notation(comma=_COMMA, dash=rf"(?! ~\d) ?{RANGE_DASH} ?")  # the tilde of 1 ~5 means "about"
ZEROS = SCALE_ZEROS | {scale: int(zeros) for zeros, row in word_lists(__file__, "scales").items() for scale in row}
SCALE_WORDS = [scale for scale in ZEROS if len(scale) > 1]
ORDINAL_SUFFIX = rf"(?:st|nd|rd|th|ST|ND|RD|TH)(?!{IN_WORD})"

_SCALE_NAMES = frozenset(map(bare, SCALES))
_OPERATOR = r"[+−×*÷^=≠≈<>≤≥]"
_AFTER_OPERATOR = behind(rf"[\d)] ?{_OPERATOR} ?")
_BEFORE_OPERATOR = compile_pattern(rf" ?{_OPERATOR} ?[\d(]")
_AFTER_NAME = behind(rf"{IN_WORD}-?")
_AFTER_THOUSANDS = behind(rf"\dk ?{RANGE_DASH} ?")
_VERSE_AFTER = compile_pattern(r",? [eẹ]s[eẹ] \d")
_CHAPTER_BEFORE = behind(r"\d,? [eẹ]s[eẹ] ")
_LONGEST_HEADING = 24
_MONEY_REACH = 16


def times_scale(number: Number, scale: str) -> Number:
    """2.5m is said as 2,500,000, which needs no decimal point."""
    return times_ten_to(number, ZEROS[scale]) if scale else number


def _form_at(number: Number, before: str, context: Context) -> Form:
    """A number beside a word counts something and takes its m- form. Kan alone needs a noun before it."""
    if before in CUES["label"] or context.preceded_by(_AFTER_OPERATOR) or context.followed_by(_BEFORE_OPERATOR):
        return Form.COUNTING
    counts = is_noun(before) if number.integer == "1" else before or context.word_after()
    return Form.AFTER_NOUN if counts or context.preceded_by(_AFTER_NAME) else Form.COUNTING


def _say_number(number: Number, context: Context) -> str:
    before = word_before(context)
    words = in_form(number, context, _form_at(number, before, context))
    return as_multiplier(words) if before in _SCALE_NAMES and len(number.integer) in (2, 3) else words


def series(context: Context, first: Number, *others: Number | None, form: Form = Form.AFTER_NOUN) -> str:
    """A range or a score: kan sí méjì, but méjì sí ọ̀kan."""
    rest = (in_form(n, context, Form.COUNTING if n.integer == "1" else Form.AFTER_NOUN) for n in others if n)
    return f" {PHRASES['to']} ".join([in_form(first, context, form), *rest])


def _say_series(context: Context, first: Number, *others: Number) -> str:
    form = _form_at(first, word_before(context), context) if first.integer == "1" else Form.AFTER_NOUN
    return series(context, first, *others, form=form)


def _say_range(span: Range, context: Context) -> str:
    if isinstance(span.low, Number) and isinstance(span.high, Number):
        return _say_series(context, span.low, span.high)
    return joined(context.say(span.low), PHRASES["to"], context.alone().say(span.high))


def _say_scaled(scaled: Scaled, context: Context) -> str:
    low = times_scale(scaled.amount, scaled.scale)
    return context.say(Range(low, times_scale(scaled.upto, scaled.scale)) if scaled.upto else low)


def _say_fraction(fraction: Fraction, context: Context) -> str:
    is_half = (fraction.numerator, fraction.denominator) == ("1", "2")
    words = PHRASES["rating"].format(numeral(fraction.numerator), numeral(fraction.denominator))
    if fraction.whole or word_before(context) not in CUES["share"]:
        words = PHRASES["half"] if is_half else joined(PHRASES["share"], words)
    if fraction.whole:
        whole = numeral(fraction.whole)
        # After a scale, ààbọ̀ is half of that scale.
        is_plain_half = is_half and len(fraction.whole) < 4
        words = joined(whole, PHRASES["and_a_half"]) if is_plain_half else joined(whole, PHRASES["and"], words)
    return WORDING.signed(fraction.sign, words, context)


def _counts_many(context: Context) -> bool:
    """M is metres, unless money or people are being counted, or it ends a range such as 500k-1m."""
    neighbours = word_after(context), words_before(context)[0]
    if any(word in CUES["many"] for word in neighbours) or context.preceded_by(_AFTER_THOUSANDS):
        return True
    return context.has_cue(CUES["money"], before=_MONEY_REACH, after=0)


def _is_rank(hit: Hit) -> bool:
    """Abala 3 is section three, not three sections. The same holds in the heading "Ìgbésẹ̀ 3:" and in orí 3 ẹsẹ 16."""
    before = word_before(hit)
    if hit.start < _LONGEST_HEADING and hit.after.startswith(":") and is_yoruba_shaped(hit.before[:-1]):
        return before not in CUES["many"]
    return before in CUES["ranked"] or hit.followed_by(_VERSE_AFTER) or hit.preceded_by(_CHAPTER_BEFORE)


def _is_proper(hit: Hit) -> bool:
    """120/80 and 2018/2019 are no fractions."""
    whole = int(hit.value.denominator)
    return int(hit.value.numerator) < whole and (whole <= 100 or whole % 100 == 0)


_SCORE_TRIGGERS = (shared.COMPOUND, POINT_TRIGGER)
MATCH_SCORE = NOTATION.score(f":|{DASH}").rule(
    examples={"àmì ayò 1-0": "àmì ayò kan sí òdo"}, triggers=_SCORE_TRIGGERS, when=follows("score")
)
RATIO = NOTATION.score().rule(examples={"3:1": "mẹ́ta sí ọ̀kan"}, triggers=_SCORE_TRIGGERS)

SCALE_LETTER = NOTATION.scaled().rule(
    name="number",
    examples={"2-3m náírà": "mílíọ̀nù méjì sí mílíọ̀nù mẹ́ta náírà"},
    triggers=NOTATION.measure(SCALE_LETTERS).triggers,
    when=is_scale(_counts_many),
)

RULES = (
    with_scale_word(NOTATION, SCALE_WORDS).rule(name="number", examples={"3 million": "mílíọ̀nù mẹ́ta"}, then="(?![²/])"),
    NOTATION.rating().rule(name="out_of", examples={"4.5/5": "ẹ̀rin àti ẹ̀sún márùn-ún nínú àrún"}),
    Recogniser(
        "out_of",
        r"(?<![\d/])(?P<best>5|10|100)/(?P=best)(?![/.,]?\d)",
        r"[15](?=0*/)",
        lambda match: Rating(Number(match["best"]), Number(match["best"])),
    ).rule(examples={"10/10": "ẹ̀wá nínú ẹ̀wá"}),
    NOTATION.fraction(mixed=True).rule(examples={"2/3": "ìdá méjì nínú mẹ́ta"}, when=_is_proper),
    NOTATION.range().rule(examples={"3-5": "mẹ́ta sí márùn-ún"}, then=rf"(?!{PERIOD}|:\d)"),
    shared.ordinal(rf"\d++{ORDINAL_SUFFIX}").rule(examples={"3rd": "kẹta"}, triggers=r"[\d](?=\d*+[snrtSNRT])"),
    shared.ordinal(r"\d{1,9}+(?![.,:/]?\d)").rule(
        examples={"ipò k-21": "ipò kọkànlélógún"},
        before=rf"(?<!{IN_WORD}|\d)(?P<lead>k[eẹ]?-)",
        triggers=r"[\d](?<=[keẹ]-.)",
    ),
    shared.ordinal(rf"[1-9]\d{{0,2}}+(?![.,:/]?\d|{IN_WORD})").rule(
        examples={"abala 3": "abala kẹta"}, before=f"{IN_WORD} ", triggers=r"[1-9](?<= .)(?!\d{3})", when=_is_rank
    ),
)

NUMBER_RULES = (
    NOTATION.number().rule(examples={"3": "ẹ̀ta", "ilé 3": "ilé mẹ́ta"}),
    shared.CIRCLED_NUMBER.rule(examples={"wo ②": "wo méjì"}),
    ROMAN_SIGN_AS_ORDINAL.rule(examples={"Ọba Ⅲ": "Ọba kẹta"}),
)

VERBALIZERS: dict[type, Verbalizer] = {
    Fraction: _say_fraction,
    Number: _say_number,
    Range: _say_range,
    Scaled: _say_scaled,
    Score: lambda score, context: _say_series(context, *score.parts),
}
