"""From text to WordVoice's spoken units, and from inline tags to controls on those units."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any

from pydantic import PositiveInt, TypeAdapter, ValidationError

from tnorm.analysis import Analysis
from tnorm.errors import InputError, NotTextError
from tnorm.normalizer import Languages, as_normalizer
from tnorm.rules.fixes.tags import TAG
from tnorm.rules.patterns import apply_edits, compile_pattern
from tnorm.rules.unicode import is_spaced_alnum
from tnorm.tokens import PLAIN
from tnorm.wordvoice.record import Boundary, Energy, Pitch, Tone

_VALUES: dict[str, TypeAdapter[Any]] = {
    "dur": TypeAdapter(PositiveInt),
    "eng": TypeAdapter(Energy),
    "pit": TypeAdapter(Pitch),
    "bnd": TypeAdapter(Boundary),
    "ton": TypeAdapter(Tone),
}
_CONTROL = compile_pattern(rf"\[ *(?P<name>{'|'.join(_VALUES)}) *: *(?P<value>[^\[\]]{{0,40}}?) *\]")
_CONTROLS = compile_pattern(rf"(?<! )(?: *+{_CONTROL.pattern})+")

# The data set's own rules: in English only the straight apostrophe stays in a word, and a tag is a unit.
_MARKUP = compile_pattern(f"(?=<)(?:{TAG})")
_LETTERS = r"[\p{L}\p{M}\p{N}]"
_SPACED_UNIT = compile_pattern(rf"\[[A-Za-z]\w*\]|{_LETTERS}+(?:'{_LETTERS}+)*")
_HAN_UNIT = compile_pattern(rf"[一-鿿]\p{{M}}*|[{_LETTERS}--[一-鿿]]+")


@dataclass(frozen=True)
class Script:
    """What a voice with word-level control is given."""

    text: str
    """As it was written, without its control tags."""
    spoken: str
    """Fully spoken, with each control tag after the unit that it controls."""
    units: list[str]
    controls: dict[str, dict[int, Any]]
    """By attribute, then by the unit's index."""

    @property
    def mfa_text(self) -> str:
        return " ".join(self.units)


def script(text: str, lang: Languages) -> Script:
    """
    >>> script("Pay $25[dur:320] now[bnd: b4].", "en").controls
    {'dur': {3: 320}, 'bnd': {4: 'b4'}}
    """
    if not isinstance(text, str):
        raise NotTextError.about(text)
    normalizer = as_normalizer(lang, "tts")
    bare, tags = _without_controls(text)
    analysis = normalizer.analyze(bare)
    writes_han = compile_pattern(normalizer.languages[0].letters).match("一")
    # Markup in angle brackets is not spoken.
    speech = _MARKUP.sub(lambda tag: " " * len(tag[0]), analysis.text)
    found = list((_HAN_UNIT if writes_han else _SPACED_UNIT).finditer(speech))
    starts = [unit.start() for unit in found]
    controls: dict[str, dict[int, Any]] = {}
    placed = []
    for position, name, value in tags:
        # A tag before the first unit controls nothing.
        if (index := bisect_left(starts, _spoken_position(analysis, position)) - 1) >= 0:
            controls.setdefault(name, {})[index] = value
            placed.append((found[index].end(), found[index].end(), f"[{name}:{value}]"))
    units = [unit[0] if writes_han else unit[0].lower() for unit in found]
    return Script(bare, apply_edits(analysis.text, sorted(placed, key=lambda edit: edit[0])), units, controls)


def mfa_text(text: str, lang: Languages) -> str:
    """The spoken units, as the Montreal Forced Aligner reads them.

    >>> mfa_text("A well-known B2 [laughter]", "en")
    'a well known b two [laughter]'
    """
    return script(text, lang).mfa_text


def _without_controls(text: str) -> tuple[str, list[tuple[int, str, Any]]]:
    """The tags come out first, so that none separates a number from the words that decide its reading."""
    bare, tags, position = "", [], 0
    for stack in _CONTROLS.finditer(text):
        bare += text[position : stack.start()]
        position = stack.end()
        for name, value in zip(stack.captures("name"), stack.captures("value"), strict=True):
            try:
                tags.append((len(bare), name, _VALUES[name].validate_python(value)))
            except ValidationError as error:
                raise InputError(f"[{name}:{value}] at offset {stack.start()}: {error.errors()[0]['msg']}") from None
        if is_spaced_alnum(bare[-1:]) and is_spaced_alnum(text[position : position + 1]):
            bare += " "
    return bare + text[position:], tags


def _spoken_position(analysis: Analysis, position: int) -> int:
    """A tag inside a reading goes to its end, or before an ending that is not changed: "$5[dur:80] million"."""
    end = analysis.spoken_span(max(0, position - 1), position)[1]
    index = bisect_left(analysis.tokens, position, key=lambda token: token.start) - 1
    if index >= 0 and position < (token := analysis.tokens[index]).end and token.kind != PLAIN:
        place = token.spoken.rfind(token.written[position - token.start :].strip())
        return end - len(token.spoken) + place if place > 0 else end
    return end
