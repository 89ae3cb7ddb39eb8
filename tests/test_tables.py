"""Lints every word table in the package."""

from collections import Counter
from pathlib import Path

import pytest
import regex

import tnorm
from tnorm.rules.unicode import nfc

PACKAGE = Path(tnorm.__file__).parent
TABLES = sorted(PACKAGE.rglob("*.tsv"))
# The letters that each language's tables may hold, beside ASCII and the letters of unit symbols.
LETTERS = {
    "yoruba": r"àáèéìíòóùúẹọṣńǹḿÀÁÈÉÌÍÒÓÙÚẸỌṢŃǸḾ",
    "tibetan": r"\p{Tibetan}",
    "uyghur": r"اەېىوۇۆۈبپتجچخدرزژسشغفقكگڭلمنھۋيئëéöüËÉÖÜ\p{Cyrillic}",
    "japanese": r"\p{Han}\p{Hiragana}\p{Katakana}ー〆",
    "chinese": r"\p{Han}",
    "english": r"é\p{Greek}",
}


def lines(path):
    return [line for line in path.read_text("utf-8").split("\n") if line and not line.startswith("# ")]


@pytest.mark.parametrize("path", TABLES, ids=lambda path: f"{path.parent.parent.name}/{path.name}")
def test_table_is_tidy(path):
    assert path.read_text("utf-8").startswith("# "), "a table starts by saying what it is and where it is from"
    for line in lines(path):
        assert nfc(line) == line
        assert not regex.search(r"(?V1)[[\p{C}\p{Z}]--[\t ]]|(?:^|\t) | (?:\t|$)|  |\t$", line), line
    if path.stem not in ("samples", "fragments"):
        keys = Counter(line.split("\t")[0] for line in lines(path))
        assert [key for key, count in keys.items() if count > 1] == []
        if letters := LETTERS.get(path.parent.parent.name):
            assert regex.findall(rf"(?V1)[\p{{L}}--[A-Za-zµμΩºℓ{letters}]]", "".join(lines(path))) == []
