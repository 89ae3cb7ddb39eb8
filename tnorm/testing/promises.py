"""The promises. Each takes a normalizer and one text, and gives what is wrong, if anything."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Self

from tnorm.analysis import Analysis
from tnorm.engine.sentences import TIGHT_STOPS
from tnorm.errors import SettingsError
from tnorm.normalizer import Normalizer
from tnorm.rules.fixes.tags import TAG
from tnorm.rules.patterns import any_of, compile_pattern
from tnorm.rules.types import Hit
from tnorm.rules.unicode import LINE_BREAKS, graphemes, nfc, nfd
from tnorm.testing.meaning import heard, is_dropped, other_meanings, said_before
from tnorm.testing.round_trip import lost_on_the_way_back
from tnorm.testing.texts import samples_of
from tnorm.testing.untriggered import untriggered
from tnorm.tokens import PLAIN

Normalize = Callable[[str], str]
Promise = Callable[[Normalize, str], Iterator[str]]

_ASIDES = ("think", "comment", "struck_out", "code_block", "link_definition")
_INITIAL = compile_pattern(r"\b(?:\p{L}|[IVXLC]++)\.")
_ENDS_OF_MARKUP = (">", "$", "\\)", "\\]", "}")
_TAG = compile_pattern(TAG)
_DIGIT = compile_pattern(r"\d")
_MARK = compile_pattern(r"\p{M}")
_ACCENT = compile_pattern(r"[\p{M}--\p{Variation_Selector}]")
_MARKED_LETTER = compile_pattern(r"\p{L}\p{M}+")
_OTHER_SCRIPT = compile_pattern(r"(?<!\S)(?:[\p{Cyrillic}\p{Devanagari}\p{Hangul}\p{Thai}&&[\p{L}\p{M}]]){3,}(?!\S)")
_MEANINGFUL = compile_pattern(r"[\p{Sc}%‰°℃+=×÷]")
_MAY_GO_ON = compile_pattern(r"[<$\\`~|*_\[]|(?m:^ *[-=>#+])")
_LINE_BREAK = compile_pattern(f"[{LINE_BREAKS}]")
_BESIDE_NUMBER = compile_pattern(r"(?<=(?P<digit>\d) ?)\S|\S(?=[ .]?(?P<digit>\d))")


class BrokenPromise(AssertionError):
    def __init__(self, promise: str, detail: str) -> None:
        super().__init__(f"{promise}: {detail}")
        self.promise, self.detail = promise, detail


class FaultAfter(str):
    """The description of a fault that shows only after an `earlier` text has been tried."""

    earlier: str

    def __new__(cls, detail: str, earlier: str) -> Self:
        fault = super().__new__(cls, detail)
        fault.earlier = earlier
        return fault


def total(normalize: Normalize, text: str) -> Iterator[str]:
    """No string raises an error."""
    if not isinstance(output := normalize(text), str):
        yield f"the output is {output!r}, not a str"
    if isinstance(normalize, Normalizer):
        analysis = analysis_of(normalize, text)
        _ = analysis.tokens, analysis.words, analysis.fixes, analysis.flags


def idempotent(normalize: Normalize, text: str) -> Iterator[str]:
    """A second run changes nothing."""
    ours = normalize if isinstance(normalize, Normalizer) else None
    if ours and "xml:lang" in text:
        return  # the tag is obeyed and goes, so the output no longer tells which language it is in
    for once in _sentence_outputs(ours, text) if ours and _loses_sentence_ends(ours) else [normalize(text)]:
        if (twice := normalize(once)) != once and not (ours and _reads_as_other_document(ours, text, once)):
            yield f"the output {once!r} becomes {twice!r} when normalized again"


def _reads_as_other_document(normalizer: Normalizer, text: str, once: str) -> bool:
    """The limits of `idempotent`, in which the first run has changed what the document layer sees."""
    fixes = analysis_of(normalizer, text).fixes
    thoughts = [fix for fix in fixes if fix.name == "think"]
    starts = {fix.start for fix in thoughts} - {fix.end for fix in thoughts}
    return (
        # The text on each side of a thought is read alone, and the second run reads it together.
        any(_paragraph_before(normalizer, text[:start]).strip() for start in starts)
        # The stop that is added to a list item makes an initial or a chapter's number of its V.
        or (any(fix.name == "stop" for fix in fixes) and _INITIAL.search(once) is not None)
        # Broken XML is escaped, but the output may have no element left that shows it to be XML.
        or ("&" in once and any(flag.name == "broken_xml" for flag in analysis_of(normalizer, text).flags))
        # Two dollar signs that stay unread enclose a formula, once the signs between them are gone.
        or any(
            once[start] == "$" == once[end - 1] for start, end, _ in normalizer.analyze(once)._marks() if end > start
        )
    )


def _paragraph_before(normalizer: Normalizer, text: str) -> str:
    return text.rpartition("\n\n")[2] if normalizer.settings.wrapped else _LINE_BREAK.split(text)[-1]


def _loses_sentence_ends(normalizer: Normalizer) -> bool:
    """`asr` drops stops. `reading="risky"` then sees the word 比第 in 比。第, and two languages share a sentence."""
    settings = normalizer.settings
    return settings.profile == "asr" and (settings.options.get("reading") == "risky" or len(settings.languages) > 1)


def _sentence_outputs(normalizer: Normalizer, text: str) -> list[str]:
    return [trace.text.strip(" ") for trace in analysis_of(normalizer, text)._traces]


def canonical(normalize: Normalize, text: str) -> Iterator[str]:
    """The output is NFC, unless a voice's alphabet wants another form, and equivalent inputs agree."""
    output = normalize(text)
    if nfc(output) != output and not (isinstance(normalize, Normalizer) and normalize.settings.alphabet):
        yield f"the output {output!a} is not NFC"
    for name, form in ("NFC", nfc(text)), ("NFD", nfd(text)):
        if form != text and (other := normalize(form)) != output:
            yield f"it gives {output!r}, but in {name} it gives {other!r}"


def grapheme_stable(normalize: Normalize, text: str) -> Iterator[str]:
    """No boundary falls inside a cluster, and no mark is lost or moved but by a named fix."""
    is_explained = False
    if isinstance(normalize, Normalizer):
        analysis = analysis_of(normalize, text)
        edges = {0, *accumulate(map(len, graphemes(text)))}
        # A stream gives a sentence out at 。 at once, so a stray mark after it cannot belong to it.
        edges.update(place for place, char in enumerate(text, 1) if char in TIGHT_STOPS)
        # Nor to the last sign of markup that ends a passage: a change of language, or a formula of several lines.
        edges.update(trace.offset for trace in analysis._traces if text.endswith(_ENDS_OF_MARKUP, 0, trace.offset))
        for start, end in [(x.start, x.end) for x in analysis.tokens] + [(x.start, x.end) for x in analysis.words]:
            if not edges.issuperset((start, end)):
                yield f"the span {start}-{end} cuts a grapheme cluster"
        for hit in hits_of(analysis) if _MARK.search(text) else ():
            if hit.text[hit.end - 1].isalpha() and _ACCENT.match(hit.text, hit.end):
                yield f"a rule takes {hit.text[hit.start : hit.end]!r} and leaves its mark behind"
        is_explained = any(f.name != "nfc" for f in analysis.fixes) or any(t.kind != PLAIN for t in analysis.tokens)
    if not is_explained and (lost := _marked_letters(text) - _marked_letters(output := normalize(text))):
        yield f"the output {output!r} has lost the marks of {nfc(next(iter(lost)))!r}"


def aligned(normalize: Normalize, text: str) -> Iterator[str]:
    """The tokens join to the source and to the output, in `analyze` and through the three stages."""
    assert isinstance(normalize, Normalizer)
    analysis, output = analysis_of(normalize, text), normalize(text)
    staged = normalize.verbalize(normalize.classify(normalize.tokenize(text)))
    for name, tokens in ("analyze", analysis.tokens), ("the three stages", staged):
        if (spoken := "".join(token.spoken for token in tokens)) != output:
            yield f"the tokens of {name} say {spoken!r}, but the output is {output!r}"
        if "".join(t.written for t in tokens) != text or any(t.written != text[t.start : t.end] for t in tokens):
            yield f"the tokens of {name} do not join to the source"
    spans = [(x.start, x.end) for found in (analysis.words, analysis.fixes, analysis.flags) for x in found]
    if not all(0 <= start <= end <= len(text) for start, end in spans):
        yield "an offset lies outside the source"


def nothing_silent(normalize: Normalize, text: str) -> Iterator[str]:
    """Other scripts are kept. Under `tts` and `asr` no digit is left, and no symbol is lost."""
    output = normalize(text)
    if isinstance(normalize, Normalizer):
        analysis = analysis_of(normalize, text)
        is_converted = any(fix.name in _asked_for(normalize) for fix in analysis.fixes)
        lost = [] if is_converted else _lost_words(_without_asides(analysis), output)
        if normalize.settings.profile != "clean":
            if _says_digit(analysis) and _DIGIT.search(_TAG.sub("", output)):
                yield f"the output {output!r} still has a digit"
            lost += _lost_signs(analysis, output)
    else:
        lost = _lost_words(text, output)
        if len(output) <= len(text):  # a longer output may say the sign in words
            lost += [sign for sign in _MEANINGFUL.findall(text) if sign not in output]
    if lost:
        yield f"the output {output!r} has lost {lost[0]!r}"


def _says_digit(analysis: Analysis) -> bool:
    """Pinyin such as sa2 is kept as a tag. Inside CDATA it shares its token with the readings beside it."""
    said = "".join(token.spoken for token in analysis.tokens if token.kind not in ("tag", "protected"))
    for hit in hits_of(analysis) if "<![CDATA[" in analysis.source else ():
        said = said.replace(hit[0], "", 1) if hit.kind == "tag" else said
    return _DIGIT.search(said) is not None


def _without_asides(analysis: Analysis) -> str:
    """The source, less what its markup says is not to be spoken."""
    hidden = {place for fix in analysis.fixes if fix.name in _ASIDES for place in range(fix.start, fix.end)}
    hidden.update(place for start, end, mark in analysis._marks() if mark.kind == "sub" for place in range(start, end))
    return "".join(char for place, char in enumerate(analysis.source) if place not in hidden)


def _lost_words(text: str, output: str) -> list[str]:
    words = _OTHER_SCRIPT.findall(nfc(text))
    return [word for word in words if not _MARK.match(word) and nfd(word.lower()) not in nfd(output.lower())]


def _lost_signs(analysis: Analysis, output: str) -> Iterator[str]:
    """The signs that no rule has read, and that are not in the output either."""
    for token in analysis.tokens:
        for sign in _MEANINGFUL.finditer(analysis.source, token.start, token.end) if token.kind == PLAIN else ():
            if nfc(sign[0]) not in nfc(output) and not _is_markup(sign.start(), analysis):
                yield sign[0]


def _is_markup(place: int, analysis: Analysis) -> bool:
    """Whether a fix was right to drop a sign. Beside a spoken number, it must be a bullet or damaged text."""
    fixes = {fix.name for fix in analysis.fixes if fix.start <= place < fix.end}
    beside = _BESIDE_NUMBER.match(analysis.source, place)
    if not (fixes and beside) or fixes - {"markdown", "emoji", "ornament"}:
        return bool(fixes)
    is_bullet = not any(map(str.isalnum, _LINE_BREAK.split(analysis.source[:place])[-1]))
    return is_bullet or is_dropped(beside.start("digit"), analysis)


def faithful(normalize: Normalize, text: str) -> Iterator[str]:
    """Another digit, sign, scale, operator, unit or mark gives other words. No two amounts in a run sound alike."""
    output = normalize(text)
    for other in other_meanings(text, analysis_of(normalize, text) if isinstance(normalize, Normalizer) else None):
        if heard(normalize(other)) == heard(output):
            yield f"it is read {output!r}, and so is {other!r}"
    if output != text and (earlier := said_before(normalize, text)) is not None:
        yield FaultAfter(f"it is read {output!r}, and so was {earlier!r}", earlier)


def reversible(normalize: Normalize, text: str) -> Iterator[str]:
    """A value that people really say is the same value once it is spoken and written again."""
    assert isinstance(normalize, Normalizer)
    yield from filter(None, map(lost_on_the_way_back, analysis_of(normalize, text).tokens))


def gentle(normalize: Normalize, text: str) -> Iterator[str]:
    """Under `clean` every change is a named fix, and correct text has none."""
    assert isinstance(normalize, Normalizer)
    clean = _cleaning(normalize)
    analysis = clean.analyze(text)
    if analysis.text != text and not analysis.fixes:
        yield f"it became {analysis.text!r} with no fix named"
    asked_for = _asked_for(clean)
    if (names := {fix.name for fix in analysis.fixes} - asked_for) and _is_correct(text, clean.settings.languages):
        yield f"correct text became {analysis.text!r}, by {', '.join(sorted(names))}"


def local(normalize: Normalize, text: str) -> Iterator[str]:
    """Line breaks are kept except under `wrapped`, and any chunking gives the same text. Only markup links lines."""
    output = normalize(text)
    ours = normalize if isinstance(normalize, Normalizer) else None
    is_wrapped = ours is not None and ours.settings.wrapped
    if _LINE_BREAK.findall(output) != _LINE_BREAK.findall(text) and not is_wrapped:
        yield f"the output {output!r} has other line breaks"
    # Markup, such as a formula or a code block, may go on in the next line.
    links_lines = is_wrapped or (ours and _MAY_GO_ON.search(text))
    if not links_lines and (both := normalize(f"{text}\n{text}")) != f"{output}\n{output}":
        yield f"alone it gives {output!r}, but on two lines {both!r}"
    if ours:
        size, max_chars = 1 + len(text) % 4, None if len(text) % 3 else 20
        chunks = [text[i : i + size] for i in range(0, len(text), size)]
        streamed = "".join(ours.stream(chunks, max_chars=max_chars))
        if streamed != output and max_chars and _starts_in_other_language(ours, chunks, max_chars):
            streamed = "".join(ours.stream(chunks))
        if streamed != output:
            yield f"whole it gives {output!r}, but in chunks of {size} {streamed!r}"


def _starts_in_other_language(normalizer: Normalizer, chunks: list[str], max_chars: int) -> bool:
    """The start of a long sentence is given out before its last words can tell which language it is in."""
    whole = analysis_of(normalizer, "".join(chunks)).tokens
    languages = [token.lang for token in whole for _ in token.written]
    return any(
        token.kind != PLAIN and token.written and token.lang != languages[part.offset + token.start]
        for part in normalizer.stream_analyses(chunks, max_chars=max_chars)
        for token in part.tokens
    )


def linear(normalize: Normalize, text: str) -> Iterator[str]:
    """Ten times the text takes about ten times the time, and gives about ten times the output."""
    if not text:
        return
    (short, short_time), (long, long_time) = (_cost(normalize, text * (size // len(text) + 1)) for size in (500, 5000))
    if long > 35 * (short + len(text)):
        yield f"repeated ten times as often, its output grows from {short} to {long} characters"
    elif long_time > max(0.1, 40 * short_time):
        yield f"repeated ten times as often, it takes {long_time:.3f} s in place of {short_time:.4f} s"


def triggers(normalize: Normalize, text: str) -> Iterator[str]:
    """Triggers only save time: a scanner that tries every rule at every place gives the same text."""
    assert isinstance(normalize, Normalizer)
    if (other := untriggered(normalize)(text)) != normalize(text):
        yield f"it gives {normalize(text)!r}, but {other!r} with no triggers"


TEXT_PROMISES: dict[str, Promise] = {
    promise.__name__: promise
    for promise in (total, idempotent, canonical, grapheme_stable, nothing_silent, faithful, local, linear)
}
"""Those that any `str -> str` function can be held to."""
PROMISES: dict[str, Promise] = {
    **TEXT_PROMISES,
    "aligned": aligned,
    "gentle": gentle,
    "triggers": triggers,
    "reversible": reversible,
}


def keep(promise: str, normalize: Normalize, text: str) -> None:
    """Raise `BrokenPromise` if the named promise does not hold for the text."""
    if promise not in PROMISES:
        raise SettingsError(f"unknown promise {promise!r}; choose from {', '.join(PROMISES)}")
    try:
        detail = next(PROMISES[promise](normalize, text), None)
    except Exception as error:
        raise BrokenPromise("total", f"{type(error).__name__}: {error}") from error
    if detail:
        raise BrokenPromise(promise, detail)


@lru_cache(maxsize=1)
def analysis_of(normalizer: Normalizer, text: str) -> Analysis:
    return normalizer.analyze(text)


@lru_cache(maxsize=8)
def _cleaning(normalizer: Normalizer) -> Normalizer:
    return normalizer.replace(profile="clean")


def hits_of(analysis: Analysis) -> list[Hit]:
    return [label for trace in analysis._traces for _, _, label in trace.labelled() if isinstance(label, Hit)]


def _asked_for(normalizer: Normalizer) -> set[str]:
    """The fixes that change correct text, because an option says so."""
    return {"lexicon", "alphabet", *(each.name for language in normalizer.languages for each in language.rewrites)}


def _marked_letters(text: str) -> Counter[str]:
    return Counter(_MARKED_LETTER.findall(nfd(text.lower())))


def _is_correct(text: str, langs: tuple[str, ...]) -> bool:
    return any(_correct_sentence(lang)(text) for lang in langs)


@lru_cache
def _correct_sentence(lang: str) -> Callable[[str], object]:
    samples = samples_of(lang)
    word, separator, stop = any_of(samples.words), any_of([samples.separator]), any_of([samples.stop])
    return compile_pattern(f"{word}(?:{separator}{word}){{0,6}}(?:{stop})?").fullmatch


def _cost(normalize: Normalize, text: str) -> tuple[int, float]:
    times = []
    for _ in range(2):
        start = time.process_time()
        size = len(normalize(text))
        times.append(time.process_time() - start)
    return size, min(times)
