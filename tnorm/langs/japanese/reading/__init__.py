"""`reading=True`: the whole sentence in katakana, from Sudachi's dictionary and a layer of choices over it."""

from tnorm.langs.japanese.reading.kana import KANJI
from tnorm.langs.japanese.reading.reader import read
from tnorm.rules.types import Check, Rewrite

REWRITE = Rewrite("reading", read)
CHECKS = (
    Check(
        "unread_kanji",
        f"[{KANJI}]+",
        "no reading is known for this kanji; give it one in the lexicon",
        stage="spoken",
    ),
)
