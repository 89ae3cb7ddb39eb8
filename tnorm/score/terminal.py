"""Findings as lines for a terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

import unicodedata2

from tnorm.display import counted, printable
from tnorm.score.alignment import Column

RATES = ("wer", "accuracy", "relaxed_accuracy", "kana_cer", "kana_cer_at_1", "sent_kana_cer", "cer")
SHARES = {"tone_marks": "only tone marks", "dots": "wrong dots", "numbers": "in numbers"}
_WIDTH = 96


def lines(found: dict[str, Any], *, worst: int, with_groups: bool) -> Iterator[str]:
    return map(printable, _lines(found, worst, with_groups))


def _lines(found: dict[str, Any], worst: int, with_groups: bool) -> Iterator[str]:
    yield from (f"{name:<17}{found[name]:>8.2%}" for name in RATES if name in found)
    yield f"{'rows':<17}{found['rows']:>8}"
    if found["interval"]:
        yield "{:<17}{:>8.2%} to {:.2%} ({})".format("95% interval", *found["interval"], found["metric"])
    if found["metric"] == "kana_cer":
        yield from found.get("worst", [])[:worst]
    else:
        counts = found.get("words") or found["characters"]
        yield from (f"{name:<17}{counts[name]:>8}" for name in ("substitutions", "deletions", "insertions"))
        yield from (f"{SHARES[name]:<17}{share:>8.2%} of word errors" for name, share in found["shares"].items())
        yield from _details(found, worst)
    for field, groups in found["groups"].items() if with_groups else ():
        yield from ("", f"{found['metric']} by {field}")
        for group in groups:
            rate = "none" if group["rate"] is None else f"{group['rate']:.2%}"
            yield f"{_padded(group['name'], 16)} {rate:>8} in {counted(group['rows'], 'row')}"


def _details(found: dict[str, Any], worst: int) -> Iterator[str]:
    for row in found.get("alignments", [])[:worst]:
        yield from ("", f"{row['key']}: {counted(row['errors'], 'error')}", *_side_by_side(row["columns"]))
    if confusions := found["confusions"][:worst]:
        yield from ("", "commonest confusions")
        yield from (
            f"{each['count']:>6}  {each['reference'] or '*'} → {each['hypothesis'] or '*'}" for each in confusions
        )


def verdict(comparison: dict[str, Any], names: Sequence[str], metric: str) -> str:
    """Whether one of two hypotheses is really better, in a sentence."""
    if not (difference := comparison["difference"]):
        return f"Neither is better: they have the same {metric}."
    leader, to_points = (names[1], -100) if difference < 0 else (names[0], 100)
    evidence = "p < 0.001" if comparison["p_value"] < 0.001 else f"p = {comparison['p_value']:.3f}"
    if comparison["interval"]:
        low, high = sorted(to_points * end for end in comparison["interval"])
        evidence = f"95% interval {low:z.2f} to {high:z.2f}, {evidence}"
    gap = f"{to_points * difference:.2f} points lower"
    if comparison["better"]:
        return f"{leader} is better: its {metric} is {gap} ({evidence})."
    return f"Neither is shown to be better. The {metric} of {leader} is {gap}, but that may be chance ({evidence})."


def _side_by_side(columns: Sequence[Column]) -> Iterator[str]:
    rows, used = ["REF", "HYP", "   "], 0
    for wanted, got in columns:
        width = max(_width(wanted), _width(got), 1)
        if used and used + width > _WIDTH:
            yield from filter(None, map(str.rstrip, rows))
            rows, used = ["REF", "HYP", "   "], 0
        mark = "" if wanted == got else "S" if wanted and got else "D" if wanted else "I"
        cells = wanted or "*" * width, got or "*" * width, mark
        rows = [f"{row} {_padded(cell, width)}" for row, cell in zip(rows, cells, strict=True)]
        used += width + 1
    yield from filter(None, map(str.rstrip, rows))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """In a terminal, a mark takes no cell and a Chinese character takes two."""
    shown = [char for char in text if unicodedata2.category(char) not in ("Mn", "Me", "Cf")]
    return len(shown) + sum(unicodedata2.east_asian_width(char) in "WF" for char in shown)
