"""The option `reading`: Sudachi's dictionary, a layer of choices over it, and three ways to write the result."""

from dataclasses import replace
from functools import cache, partial
from typing import Literal

from tnorm.langs.japanese import ruby
from tnorm.langs.japanese.kana import to_katakana
from tnorm.langs.japanese.reading import brackets, furigana, risky
from tnorm.langs.japanese.reading.flags import Guess, Unread
from tnorm.langs.japanese.reading.kana import KANJI
from tnorm.langs.japanese.reading.reader import Reader
from tnorm.language import Language
from tnorm.rules.types import Check, Rewrite

_reader = cache(Reader)
_UNREAD = Check(Unread.flag, f"[{KANJI}]+", Unread.message, stage="spoken")
_NO_BRACKETS = {"asr": 'the profile asr removes the brackets of reading="furigana"; use tts or clean, or reading=True'}


def with_reading(language: Language, mode: Literal[True, "risky", "furigana"], edition: str) -> Language:
    reader = _reader(edition)
    rewrite = {
        True: Rewrite("reading", reader.edits),
        "risky": Rewrite("reading", partial(risky.edits, reader), again_after_asr=True),
        "furigana": Rewrite("reading", partial(furigana.edits, reader)),
    }[mode]
    # Katakana keeps a dictionary from taking the は of a ruby for the particle.
    write = furigana.write_ruby if mode == "furigana" else lambda word, reading, before: to_katakana(reading)
    return replace(
        language,
        # The reading also runs under `clean`, so ruby moves from the decoration to the fixes, which always run.
        fixes=(*language.fixes, *ruby.fixes(write), brackets.fix(reader, write)),
        decoration=[fix for fix in language.decoration if fix.name != "ruby"],
        rewrites=(rewrite, *language.rewrites),
        checks=(*language.checks, _UNREAD) if mode is True else language.checks,
        flag_names=(*language.flag_names, Guess.flag, Unread.flag),
        word_edges=reader.word_edges,
        packages=("sudachipy", f"sudachidict-{edition}", "kanalizer"),
        refuses=_NO_BRACKETS if mode == "furigana" else {},
    )
