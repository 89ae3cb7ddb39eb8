"""The parsers and the verbalizer of formulas. Their readings in sentences are in `cases/*/formulas.tsv`."""

import math
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
import regex
from casefiles import LANGS

import tnorm
from tnorm.rules.context import Context
from tnorm.rules.formulas import is_tex, parse_tex
from tnorm.rules.formulas.structure import MOST_DEPTH
from tnorm.rules.formulas.tex import MOST_CHARACTERS
from tnorm.rules.tables import table

LANGUAGES = {lang: tnorm.Normalizer(lang).languages[0] for lang in LANGS}
FOLDER = Path(tnorm.__file__).parent / "langs"


def said(source, lang="en"):
    """The words for some TeX, and the names of its flags."""
    context = Context("", 0, 0, LANGUAGES[lang], "", [])
    return context.say(parse_tex(source)), [name for name, _ in context.flags]


SUM, PRODUCT, FACTOR, ATOM = range(4)
VALUES = {"a": 1.3, "b": 2.9, "c": 0.7, "k": 1.9}


def expressions(size, names="abck"):
    """Each expression with `size` operations: its TeX, its value, how tightly it binds and how many names it uses.

    Any function will do for a root or a power, if two groupings that differ get different values.
    """
    if not size:
        yield names[0], VALUES[names[0]], ATOM, 1
        return
    for tex, value, binding, used in expressions(size - 1, names):
        yield rf"\sqrt{{{tex}}}", value**3 + 0.4, FACTOR, used
        yield rf"\left|{tex}\right|", abs(value) + value / 8, ATOM, used
        yield rf"\sin({tex})", value**3 + 1.7, FACTOR, used
        yield "-" + operand(tex, binding, FACTOR), -value, SUM, used
        yield operand(tex, binding, ATOM) + "^2", value**2, FACTOR, used
    for left_size in range(size):
        for left, x, left_binding, left_used in expressions(left_size, names):
            for right, y, binding, right_used in expressions(size - 1 - left_size, names[left_used:]):
                used, factor = left_used + right_used, operand(left, left_binding, PRODUCT)
                yield f"{left}+{operand(right, binding, PRODUCT)}", x + y, SUM, used
                yield f"{left}-{operand(right, binding, PRODUCT)}", x - y, SUM, used
                yield rf"{factor} \cdot {operand(right, binding, FACTOR)}", x * y, PRODUCT, used
                yield rf"{factor} \div {operand(right, binding, FACTOR)}", x / y, PRODUCT, used
                yield rf"\frac{{{left}}}{{{right}}}", x / y, FACTOR, used
                yield f"{operand(left, left_binding, ATOM)}^{{{right}}}", x * x * y + y / 3 + x * y * y, FACTOR, used
                if binding >= FACTOR and left_binding >= FACTOR and right[0] != "(":
                    yield f"{left} {right}", x * y, PRODUCT, used


def operand(tex, binding, needed):
    return tex if binding >= needed else f"({tex})"


@pytest.fixture(scope="module")
def small_formulas():
    return [(tex, value, parse_tex(tex)) for size in range(4) for tex, value, _, _ in expressions(size)]


@pytest.mark.parametrize("lang", LANGS)
def test_formulas_with_different_values_never_sound_alike(lang, small_formulas):
    by_words = defaultdict(list)
    for tex, value, formula in small_formulas:
        context = Context("", 0, 0, LANGUAGES[lang], "", [])
        words = regex.sub(r"[^\p{L}\p{M}]", "", context.say(formula))
        if not context.flags:
            by_words[words].append((tex, value))
    assert len(by_words) > (3000 if lang in ("en", "zh", "ja") else 1000)
    pairs = [(alike[0], other) for alike in by_words.values() for other in alike[1:]]
    assert [(one, other) for one, other in pairs if not math.isclose(one[1], other[1], abs_tol=1e-9)] == []


@pytest.mark.parametrize(
    ("bracketed", "bare"),
    [
        (r"(a \cdot b) - c", r"a \cdot b - c"),
        ("a + (b - c)", "a + b - c"),
        ("x = (a + b)", "x = a + b"),
        (r"\sqrt{(a + b)}", r"\sqrt{a + b}"),
        ("a - (-b)", "a - -b"),
        (r"\left(\left(a\right)\right)^2", "a^2"),
    ],
)
@pytest.mark.parametrize("lang", LANGS)
def test_brackets_that_change_nothing_are_silent(lang, bracketed, bare):
    assert said(bracketed, lang) == said(bare, lang)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Call 555-123-4567 or +1 (555) 123-4567 on 2024-05-03."),
        ("en", "It takes 3-5 days, or 2 - 3 weeks."),
        ("en", "C++ and A/B tests on the x-axis, w/o n-grams (a-z)"),
        ("en", "It is 2x-3x faster at 1920×1080."),
        ("en", "See example.com/p?a=b&c=1, or run it with --size=5 and key=value."),
        ("en", "Press Ctrl+C in Settings > General."),
        ("en", "It costs $5 and $10."),
        ("en", "Dracula (1931) - A film for 18+ only"),
        ("en", "Page 2 / 5, and a pressure of 120 / 80"),
        ("en", r"Open C:\times\pi now."),
        ("zh", "化妆+拍摄，张*三，138****1234"),
        ("ja", "山田さん（５０）＝福井市＝が話した。"),
        ("ja", "東京×大阪"),
    ],
)
def test_text_that_holds_no_formula(lang, text):
    assert [token.written for token in tnorm.Normalizer(lang).analyze(text).tokens if token.kind == "formula"] == []


def test_an_equation_is_one_token_and_an_amount_at_its_end_is_another():
    tokens = tnorm.Normalizer("en").analyze("So y = 3(x - 2) and d = 5 km").tokens
    read = [(token.kind, token.written.strip()) for token in tokens if token.value]
    assert read == [("formula", "y = 3(x - 2)"), ("formula", "d ="), ("measure", "5 km")]


@pytest.mark.parametrize("content", ["x", "x^2", " x + 1 ", "5", "2x - 3", "f(x)", "ABC", r"\pi", "a_1", "面积 = 5"])
def test_dollars_round_a_formula(content):
    assert is_tex(content, " ", ".")


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "$5-$10",
        "$5 + $x",
        "$5/$y",
        "5$ or 6$",
        "5$，6$",
        "$HOME/$USER",
        "$PATH:$HOME",
        "$a=$b",
        "$ 5 or $ 6",
        "$5，或$。",
        "$ and $",
        "${a}${b}",
        r"$5 for C:\temp and $x",
    ],
)
def test_dollars_of_money_and_of_variables(text):
    before, content, after = text.split("$")
    assert not is_tex(content, before, after)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (r"\frac{1}{", "fraction open brace one close brace open brace"),
        (r"\frac{1}", "fraction open brace one close brace"),
        ("a} + 1", "a close brace plus one"),
        ("x^", "x caret"),
    ],
)
def test_broken_tex_is_read_sign_by_sign_and_flagged(source, words):
    assert said(source) == (words, ["broken_formula"])


@pytest.mark.parametrize(("opening", "closing"), [("{", "}"), (r"\sqrt{", "}"), ("2(", ")"), ("x^", ""), ("", "!")])
@pytest.mark.parametrize("depth", [MOST_DEPTH + 2, 280])
def test_deep_tex_is_flagged(opening, closing, depth):
    assert parse_tex(opening * 10 + "x" + closing * 10).fault == ""
    assert "levels deep" in parse_tex(opening * depth + "x" + closing * depth).fault


def test_long_tex_is_flagged_and_nothing_is_lost():
    words, flags = said("x+" * MOST_CHARACTERS + "y")
    assert flags == ["broken_formula"]
    assert words == "x plus " * MOST_CHARACTERS + "y"


def test_macros_are_not_expanded():
    assert said(r"\def\a{\a\a}\a") == ("def a a a a", ["unread_sign"])


def test_a_sign_with_no_word_is_kept_and_flagged():
    assert said(r"\sqrt[3]{x} + \alpha", "yo") == ("∛ x pẹ̀lú α", ["unread_sign"])


PIECES = r"""
\frac \sqrt { } { } [ ] ( ) ^ _ x 2 - + = | \left( \right) \text{ \begin{pmatrix} \end{pmatrix} \\ & \sum \int \lim \to
\sin \log ' ! % $ \( \, \not \over \mathbb \operatorname \vec d \circ , . : \{ \} ² √ 中 \ ٣ ½
"""


def test_no_tex_raises_or_leaves_a_backslash():
    choose = random.Random(0)
    for _ in range(3000):
        source = "".join(choose.choices([*PIECES.split(), " ", "\n"], k=choose.randint(1, 9)))
        assert "\\" not in said(source, choose.choice(LANGS))[0], source


@pytest.mark.parametrize("folder", ["chinese", "japanese"])
def test_full_languages_have_every_construct_and_sign(folder):
    english, other = (table(str(FOLDER / each / "rules.py"), "formulas") for each in ("english", folder))
    optional = {name for name in english if regex.search(r" long$| whole$|^root ", name)} | {"lg", "ln"}
    assert english.keys() - optional - other.keys() == set()


def test_the_tex_library_is_imported_on_first_use():
    code = "import sys, tnorm; tnorm.normalize('x = 2', 'en'); sys.exit('pylatexenc' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_parsers_are_not_imported_for_plain_text():
    program = "import sys, tnorm; tnorm.normalize('It costs $25.', 'en'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {name for name in loaded if name.startswith("tnorm.rules.formulas.")} == {"tnorm.rules.formulas.value"}
