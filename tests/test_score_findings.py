import csv
import json
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import jiwer
import numpy as np
import pytest
from scipy import stats

from tnorm.score import Errors, statistics
from tnorm.score.alignment import aligned


def table(header, *rows):
    with Path("in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return "in.csv"


def found(run, lang, header, *rows, options=()):
    return json.loads(run("score", table(header, *rows), "-l", lang, "--json", *options).stdout)


def test_alignments_hold_both_sides_and_agree_with_the_counts_and_with_jiwer():
    random = Random(0)
    for _ in range(300):
        wanted, got = (random.choices(["a", "at", "cat", "cap", "dog"], k=random.randint(1, 9)) for _ in range(2))
        columns, errors = aligned(wanted, got), Errors.between(wanted, got)
        assert [list(filter(None, side)) for side in zip(*columns, strict=True)] == [wanted, got]
        kinds = Counter((bool(a), bool(b)) for a, b in columns if a != b)
        assert Errors(kinds[True, True], kinds[True, False], kinds[False, True], len(wanted)) == errors
        assert errors.rate == pytest.approx(jiwer.wer(" ".join(wanted), " ".join(got)))


def test_errors_in_tone_marks_and_dots(run):
    result = found(run, "yo", "text hyp", ["Mo ti fẹ́ lọ sí ọjà", "mo fẹ lo sí ilé"])
    assert result["words"] == {"substitutions": 3, "deletions": 1, "insertions": 0, "length": 6}
    assert result["shares"] == {"tone_marks": 1 / 4, "dots": 1 / 4, "numbers": 0}


@pytest.mark.parametrize(
    ("lang", "reference", "hypothesis", "share"),
    [
        ("en", "fifteen cats and dogs", "fifty cats or dogs", 1 / 2),
        ("en", "the 4th day costs $5", "a fifth day costs five pounds", 2 / 3),
        ("zh", "我有三十个", "他有四十个", 1 / 2),
        ("ja", "猫が3匹", "犬が五匹", 1 / 2),
        ("yo", "mo ra ìwé mẹ́ta", "o ra ìwé mẹ́rin", 1 / 2),
        ("bo", "མི་གསུམ་ཡོད", "མི་བཞི་མེད", 1 / 2),
        ("ug", "بەش كىتاب", "ئون قەلەم", 1 / 2),
    ],
)
def test_errors_in_numbers(run, lang, reference, hypothesis, share):
    assert found(run, lang, "text hyp", [reference, hypothesis])["shares"]["numbers"] == share


def test_confusions_worst_rows_and_groups(run):
    rows = [
        ["u1", "Adé", "news", "the cat", "a cat"],
        ["u2", "ade\u0301 ", "talk", "the big dog", "a dog"],
        ["u3", "Bo", "", "we left", "we left"],
    ]
    result = found(run, "en", "id client_id topic text hyp", *rows, options=["--worst", 1])
    assert result["confusions"][0] == {"reference": "the", "hypothesis": "a", "count": 2}
    assert result["worst"] == ["u2: 2 errors: the big dog → a dog"]
    assert result["groups"] == {
        "speaker": [{"name": "Adé", "rate": 3 / 5, "rows": 2}, {"name": "Bo", "rate": 0, "rows": 1}]
    }
    shown = run("score", "in.csv", "-l", "en", "--by", "topic").stdout.splitlines()[-3:]
    assert [line.split()[:2] for line in shown] == [["talk", "66.67%"], ["news", "50.00%"], ["(none)", "0.00%"]]
    assert "no row has a value for 'age'" in run("score", "in.csv", "-l", "en", "--by", "age", fails=True).stderr


def test_wide_characters_line_up_and_none_steers_the_terminal(run):
    path = table("id text hyp", ["u\x1b[2J", "我有猫", "我 ok 狗"])
    shown = run("score", path, "-l", "zh", "--worst", 1).stdout
    assert "u<U+001B>[2J: 2 errors\nREF 我 有 猫\nHYP 我 ok 狗\n       S  S\n" in shown


def tallies(count, share, seed):
    random = np.random.default_rng(seed)
    lengths = np.random.default_rng(9).integers(3, 20, count)
    return list(zip(random.binomial(lengths, share).tolist(), lengths.tolist(), strict=True))


@pytest.mark.parametrize("count", [300, 2500])
def test_the_interval_is_scipys(count):
    rows = tallies(count, 0.2, 0)
    theirs = stats.bootstrap(
        np.array(rows).T,
        lambda e, n, axis: e.sum(axis) / n.sum(axis),
        paired=True,
        method="percentile",
        n_resamples=2000,
        rng=0,
    )
    assert statistics.interval(rows) == pytest.approx(
        tuple(theirs.confidence_interval), abs=0.15 * 2 * theirs.standard_error
    )
    assert statistics.interval(rows[:9]) is None


@pytest.mark.parametrize(("count", "share", "better"), [(300, 0.2, None), (300, 0.15, 2), (300, 0.25, 1), (4, 0, None)])
def test_the_p_value_is_scipys(count, share, better):
    first, second = tallies(count, 0.2, 0), tallies(count, share, 1)
    errors = [np.array(side)[:, 0] for side in (first, second)]
    theirs = stats.permutation_test(errors, lambda a, b, axis: (b - a).sum(axis), permutation_type="samples", rng=0)
    ours = statistics.compare(first, second)
    assert (ours.p_value, ours.better) == (pytest.approx(theirs.pvalue, abs=0.03), better)


def test_two_hypotheses_are_compared(run):
    path = table("text old new", *[["a b c d", "a x c d", "a b c d"]] * 12, ["e f", "e f", "e"])
    both = "score", path, "-l", "en", "--hyp-field", "old", "--hyp-field", "new"
    assert "in.csv (new) is better: its wer is 22.00 points lower" in run(*both).stdout
    result = json.loads(run(*both, "--json").stdout)
    assert (result["wer"], result["second"]["wer"], result["comparison"]["better"]) == (12 / 50, 1 / 50, 2)
    for name, text in {"r.txt": "a b\nc\n", "1.txt": "a b\nc\n", "2.txt": "x y\nz\n"}.items():
        Path(name).write_text(text)
    assert "Neither is shown to be better" in run("score", "r.txt", "1.txt", "2.txt", "-l", "en").stdout


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data


def test_the_page_is_offline_and_keeps_users_text_as_text(run):
    markup = '"><img src=x>'
    path = table("id speaker text hyp", [markup, markup, "ok مەن كەلدىم", "ok سەن"], ["2", "b", "a 1<b&lt;", "a"])
    assert "REF" not in run("score", path, "-l", "ug", "-p", "clean", "--report", "r.html").stdout
    page = Page("r.html")
    assert page.text.count(markup) == 2 and "1<b" in page.text
    assert [tag for tag, attrs in page.tags if tag in ("img", "script", "link", "b") or "src" in attrs] == []
    assert [attrs["dir"] for _, attrs in page.tags if "dir" in attrs] == ["rtl", "ltr"]
    assert ".html or .json" in run("score", path, "-l", "ug", "--report", "r.pdf", fails=True).stderr
