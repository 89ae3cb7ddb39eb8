"""Rebuilds the traditional forms of the characters that Chinese uses: python scripts/chinese_traditional.py

Run it after adding a word to a table or a module in tnorm/langs/chinese. It needs the package `opencc`.
"""

from collections import defaultdict
from pathlib import Path

import regex
from opencc import OpenCC

FOLDER = Path(__file__).parent.parent / "tnorm" / "langs" / "chinese"
TABLE = FOLDER / "data" / "traditional.tsv"
HEADER = (
    "# The traditional forms of the characters that cue words and readings use. Readings take the first form.\n"
    f"# From OpenCC (Apache-2.0), by scripts/{Path(__file__).name}.\n"
)
# Where a character stands for several, these are the ones that our words need, with that of the readings first.
CHOSEN = {
    "台": "台臺", "里": "里裡裏", "历": "歷曆", "后": "後", "发": "發", "余": "餘", "于": "於", "杠": "槓",
    "划": "劃", "范": "範", "系": "系係", "周": "周週", "只": "只隻", "复": "復複覆", "准": "準", "并": "並",
    "几": "幾", "钟": "鐘", "为": "為爲", "线": "線綫", "个": "個", "别": "別", "当": "當", "苏": "蘇",
}  # fmt: skip
UNCHANGED = "表面克千出了家合回升托斗干群秋借向才板佛冬局席曲彩致蒙"


def used_characters() -> list[str]:
    files = [path for path in (*FOLDER.rglob("*.py"), *FOLDER.rglob("*.tsv")) if path != TABLE]
    return sorted({char for path in files for char in regex.findall(r"\p{Han}", path.read_text("utf-8"))})


def common_traditional_characters() -> str:
    """The frequent characters of Big5."""
    codes = (bytes([lead, trail]) for lead in range(0xA4, 0xC7) for trail in range(0x40, 0xFF))
    return "".join(regex.findall(r"\p{Han}", "".join(code.decode("big5", "ignore") for code in codes)))


def main() -> None:
    simplify, taiwan, hong_kong = (OpenCC(name).convert for name in ("t2s", "s2tw", "s2hk"))
    others = defaultdict(str)
    for char in common_traditional_characters():
        if (simplified := simplify(char)) != char:
            others[simplified] += char
    rows = []
    for char in used_characters():
        forms = CHOSEN.get(char) or "".join(dict.fromkeys(taiwan(char) + hong_kong(char) + others[char]))
        if forms != char and char not in UNCHANGED and simplify(char) == char:
            rows.append(f"{char}\t{forms}\n")
    TABLE.write_text(HEADER + "".join(rows), "utf-8")


if __name__ == "__main__":
    main()
