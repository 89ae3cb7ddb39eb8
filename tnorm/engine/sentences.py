"""Where sentences end. The pipeline takes one at a time, which is why any chunking gives the same text."""

from collections.abc import Iterator, Sequence

from tnorm.engine.gate import gate_for
from tnorm.rules.grammar import Grammar
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.triggers import listed
from tnorm.rules.unicode import EXTENDER, LINE_BREAKS, PROTECTED_MASK

REACH = 96
"""No decision about an end looks further than this, either way."""

_SPACED_STOPS = ".!?…؟"
TIGHT_STOPS = "。｡！？"
_CLOSERS = rf"""[\p{{Pe}}\p{{Pf}}"'*_`\N{{GREEK VARIA}}{PROTECTED_MASK}]{{0,8}}+"""
_FLOURISH = r"[~\p{ExtPict}\p{EMod}\N{VARIATION SELECTOR-16}]{0,8}+"
_SPACE = r"[\p{Zs}\t]"
# J. Doe, e.g. and p. 5, but not a last word of one letter, which is common in Yorùbá.
_INITIAL = r"(?:(?<![\p{L}\p{M}'’])(?:\p{Lu}|\p{Ll}(?!\p{M}{0,4}\.[*_]{0,3} {1,16}\p{Lu}))|\.\p{Ll})\p{M}{0,4}"
_LIST_NUMBER = rf"(?:^|[{LINE_BREAKS}])[ \t>*#-]{{0,12}}\d{{1,3}}"
_FACTORIAL = r"(?<=\d)! \("
_START_OF_FACE = "[(（]"
"""The stop of (｡･ω･｡) is a cheek."""
_MARKDOWN_BLOCK = r"[-+*>#|=:]{1,6} |&g"
"""&gt; is one too. A decision may look no further than its first letter."""
_GOES_ON = rf"{EXTENDER}|{_SPACE}|[,，、،;\N{{GREEK QUESTION MARK}}]|{_MARKDOWN_BLOCK}|[/×÷·≈≠≤≥<−] "
# Nothing that comes later can undo such a stop, unless it stands in brackets or quotes, or is a factorial.
_CERTAIN_END = compile_pattern(
    rf"[{TIGHT_STOPS}](?<!\d！|{_LIST_NUMBER}.)"
    rf"""(?<![\p{{Ps}}\p{{Pi}}"][^\p{{Pe}}\p{{Pf}}{LINE_BREAKS}]{{0,80}}.)"""
)


class SentenceEnds:
    """An end counts once a letter or digit follows, and looks no further than that one. 。！？ need not wait for it."""

    def __init__(self, languages: Sequence[Grammar]) -> None:
        tight = TIGHT_STOPS + "".join(language.stops for language in languages)
        abbreviations = "".join(
            rf"|(?<!\p{{L}}\p{{M}}{{0,4}})(?:{x.abbreviation})" for x in languages if x.abbreviation
        )
        own_stops = "".join(f"|(?:{x.abbreviation})(?=[{x.stops}])" for x in languages if x.abbreviation and x.stops)
        ends = [
            rf"(?:(?!{_FACTORIAL})[!?…؟]|\.(?<!(?:{_INITIAL}|{_LIST_NUMBER}{abbreviations})\.))"
            rf"{_CLOSERS}{_FLOURISH}{_SPACE}{{1,16}}+"
            # “Stop!” he said. A number, too, is about to become lower-case words.
            r"""(?!(?<=(?:…|\.\.|[\p{Pe}\p{Pf}"'])\s{1,16})[\p{Ll}\d\p{Sc}])""",
            rf"(?:[{tight}](?<!(?:{_LIST_NUMBER}|{_START_OF_FACE}{own_stops}).)(?!(?<=\d།)\d)"
            r"|[!?](?=[\p{Han}\p{Katakana}]))"
            rf"{_CLOSERS}{_SPACE}{{0,16}}+"
            r"(?!(?<=\p{Pe})\p{Hiragana})"  # 「はい。」と言った
            r"(?!(?<=[*_])\p{Tibetan})",  # the name of the sign needs a tsheg before the next syllable
            *(language.open_end for language in languages if language.open_end),
        ]
        lead_in = rf"[^\p{{L}}\p{{N}}{_SPACED_STOPS}{tight}{LINE_BREAKS}]{{0,24}}+"
        self.compiled = compile_pattern(rf"(?:{'|'.join(ends)})(?!{_GOES_ON})(?={lead_in}[\p{{L}}\p{{N}}])")
        triggers = (
            r"[.…](?=[^0-9A-Za-z])(?<!^\d\.)(?<!^\d\d\.)",
            f"[!?؟{tight}](?=.)",
            *(trigger for language in languages for trigger in listed(language.open_end_triggers)),
        )
        self.next_trigger = gate_for((triggers,)).pattern.search

    def cuts(self, line: str, position: int = 0) -> Iterator[int]:
        """The places, in order, at which a sentence ends. More text after the line's would change none of them."""
        while trigger := self.next_trigger(line, position):
            at, position = trigger.span()
            end = self.compiled.match(line, at)
            if not (end and end.end() == position) and line[at] in TIGHT_STOPS and _CERTAIN_END.match(line, at):
                yield position
            if end:
                yield (position := end.end())
        if line[-1:] in TIGHT_STOPS and line and _CERTAIN_END.match(line, len(line) - 1):
            yield len(line)

    def split(self, line: str) -> list[str]:
        sentences, start = [], 0
        for cut in self.cuts(line):
            sentences.append(line[start:cut])
            start = cut
        return [*sentences, line[start:]] if start < len(line) else sentences
