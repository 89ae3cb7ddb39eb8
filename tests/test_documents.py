"""The document layer: Markdown, the delimiters of TeX, and what is dropped."""

import pickle
import random
import re
import tracemalloc

import pytest
from markdown_it import MarkdownIt

import tnorm
from tnorm import Normalizer
from tnorm.testing.promises import keep

ENGLISH = Normalizer("en")


def in_chunks(text, size):
    return [text[start : start + size] for start in range(0, len(text), size)]


def assert_read_alike_everywhere(normalizer, text):
    output = normalizer(text)
    keep("aligned", normalizer, text)
    for size in (1, 3):
        assert "".join(normalizer.stream(in_chunks(text, size))) == output
        assert "".join(normalizer.pipe(in_chunks(text, size))) == output
    assert "".join(normalizer.stream(in_chunks(text, 2), max_chars=12)) == output
    return output


@pytest.mark.parametrize(
    ("lang", "keywords", "text", "spoken"),
    [
        ("en", {}, "# Plan #\n- Tea 🎉\n- Why?\n\nGo", "Plan.\nTea.\nWhy?\n\nGo"),
        ("en", {}, "A | B\r\n--|--\r\nx|y\r\n\r\nz", "A, B.\r\n\r\nx, y.\r\n\r\nz"),
        ("en", {"disable": ["stop"]}, "# Plan", "Plan"),
        ("en", {"disable": ["markdown"]}, "**a** | b_c", "**a** | b_c"),
        ("en", {}, "Take *the\r\nred* tea\n- and,\n  go\nhome", "Take the\r\nred tea\nand,\n  go.\nhome"),
        ("en", {}, "The [API](docs)", "The API"),
        ("en", {"profile": "asr"}, "# Plan\n- Tea", "plan\ntea"),
        ("zh", {}, "## 标题\n| 茶 | 好。 |", "标题。\n茶，好。"),
        ("bo", {}, "- ཇ་དང་ཆུ", "ཇ་དང་ཆུ།"),
        ("en", {}, "***both** one* and *Hi. Go.*", "both one and Hi. Go."),
        ("zh", {}, "**对象:**这是*重点*内容", "对象:这是重点内容"),
        ("en", {}, "See [the guide. Part\ntwo](https://a.org/b_(c) 'T').", "See the guide. Part\ntwo."),
        ("en", {}, "[![A cat](a.png)](/b) or [this][1]\n[1]: https://a.org", "A cat or this\n"),
        ("en", {}, "Bees count [^1][^b].\n[^1]: Some do.", "Bees count.\nSome do."),
        ("en", {}, "It changed【4:0†source】【4:1†b】.", "It changed."),
        ("en", {}, "One<br>two.<br/>Go <!-- not\nthis --> on", "One, two. Go\n on"),
        ("en", {}, "<think>Say 2.\n# No</think># Hi", "\nHi."),
        ("en", {}, "Yes <think>or no</think> please", "Yes please"),
        ("en", {}, "Use `<think>` and `__a__`", "Use (think) and a"),
        ("en", {}, "It is ~~$80~~ $60, <del>not</del> now", "It is sixty dollars, now"),
        ("en", {"tags": "drop"}, "<s>Hi.</s><emphasis>Go</emphasis>", "Hi. Go"),
        ("ug", {"tags": "drop"}, "<s>نان</s><s>چاي</s>", "نان. چاي"),
        ("en", {"wrapped": True}, "So $a +\nb$ holds", "So a plus b holds"),
        ("ja", {"wrapped": True}, "ハ\u309a-\nで", "パーで"),
        ("en", {}, "Done. &gt; 5 left", "Done. more than five left"),
        ("en", {"tags": "drop"}, "<s>Hi.</s><s><emphasis>Go</emphasis>", "Hi. Go"),
        ("en", {"tags": "drop"}, "<s>Hi</s><br/>Go", "Hi. Go"),
        ("en", {"tags": "drop"}, '<s>5℃</s><emphasis>"Go"</emphasis>', 'five degrees Celsius. "Go"'),
        ("en", {}, "[UNK](1)", "[UNK] (one)"),
        ("en", {}, "Go <del>a <del>b</del> <del c</del> on", "Go on"),
        ("zh", {}, "``` 请看代码\nx\n```\n```python title=名\ny\n```", "请看代码\nx\n\n\ny\n"),
        ("zh", {}, "原价~~100元~~现价", "原价现价"),
        ("zh", {}, "好的~~马上来~~请稍等～", "好的，马上来，请稍等"),
        ("zh", {}, "完成！✅", "完成！"),
        ("en", {}, "So $x^2$ and \\(y\\), not $5 and $10", "So x squared and y, not five dollars and ten dollars"),
        ("en", {}, "So\n$$\nx^2\n$$\nholds", "So\nx squared\n\n\nholds"),
        ("en", {}, "Go $5$ km, \\[sic\\]", "Go five kilometers, (sic)"),
        ("en", {}, "```sh\n# go\nls\n```\nOk", "\ngo\nls\n\nOk"),
        ("en", {"skip": ["code"]}, "Run:\n````\n```\nls\n````\nOk", "Run:\n\n\n\n\nOk"),
        ("en", {"skip": "citations"}, "It rose [1][2, 3], as [4](https://a.org) says.", "It rose, as says."),
        ("en", {"wrapped": True}, "Mr.\nLi, imag-\r\nine £5\nmillion", "Mister Li, imagine five million pounds"),
        ("en", {"wrapped": True}, "Take\n12. A well-to-\ndo\n\nman", "Take twelve. A well-to-do\n\nman"),
        ("en", {"wrapped": True}, "He\n- went\n  home\n- slept", "He\n\nwent home.\n\nslept."),
        ("en", {"wrapped": True}, "A well-\nknown high-\nway", "A well-known highway"),
        ("en", {"wrapped": True}, "Pre-\nand post-war col-\nor", "Pre- and post-war color"),
        ("en", {"wrapped": True}, "Plan\n===\nGo", "Plan.\n\n\nGo"),
        ("en", {}, "Was <del><b>$20</b> each</del> $15", "Was fifteen dollars"),
        ("en", {"tags": "drop"}, '<audio src="a"><desc>door 1</desc>Knock</audio>', "Knock"),
        ("en", {}, "<Think >Hm</think >Hi", "Hi"),
        ("en", {}, "```\n<!-- a note -->\n```", "\na note\n"),
        ("en", {}, "> [!WARNING]\n> 50\\% is in /tmp", "Warning.\nfifty percent is in slash tmp"),
        ("bo", {}, "བོད**སྐད**ཡིག **ང**ས", "བོད་སྐད་ཡིག ངས"),
        ("en", {}, "Her name is ___. Who is ____ here?", "Her name is … Who is … here?"),
        ("en", {}, "SSN ***-**-6789", "SSN ending in six seven eight nine"),
        ("zh", {}, "按*号键返回，按*键退出", "按星号键返回，按星号键退出"),
        ("ja", {}, "やった(｡･ω･｡)", "やった"),
        ("en", {}, "Home > 2024 Reports", "Home, twenty twenty four Reports"),
        ("en", {}, "a 5* hotel", "a five star hotel"),
        ("zh", {}, "首页 > 2024年报告", "首页，二零二四年报告"),
        ("zh", {"wrapped": True}, "那是在19\n98年，买了2\n个。", "那是在一九九八年，买了两个。"),
        ("en", {"protect": [r"\*\w+\*"]}, "*a* **b c**", "*a* b c"),
        ("en", {"lexicon": {"__init__": "dunder init"}}, "See __init__", "See dunder init"),
        ("en", {}, "**\ufdd0** `\ufdd1` [laughs]", "\ufdd0 \ufdd1 [laughs]"),
    ],
)
def test_markup_is_read_alike_in_a_call_and_in_a_stream(lang, keywords, text, spoken):
    normalizer = Normalizer(lang, **keywords)
    assert assert_read_alike_everywhere(normalizer, text) == spoken
    assert normalizer(spoken) == spoken


@pytest.mark.parametrize(
    ("lang", "text", "without"),
    [
        ("en", "Dial *67 or *69", "Dial 67 or 69"),
        ("en", "2 ** 10 and 2 ** 3", "2 10 and 2 3"),
        ("en", "a**2 + b**2", "a2 + b2"),
        ("en", "price*qty*rate", "price qty rate"),
        ("en", "f(*args, **kwargs) and A* too", "f(args, kwargs) and A too"),
        ("en", "items[0](arg)", "items[0]"),
        ("en", "$HOME/$USER", "HOME/USER"),
        ("zh", "张*三和李*四", "张三和李四"),
    ],
)
def test_a_sign_that_is_no_markup_is_heard(lang, text, without):
    said, other = (re.findall(r"\w+", tnorm.normalize(each, lang)) for each in (text, without))
    assert len("".join(said)) > len("".join(other))


def test_clean_drops_none_of_it():
    text = "# A\n<think>b</think> **c** ~~d~~ $e$ [f](g)[^1] <!-- h --><br>【4:0†i】\n```\nj\n```"
    assert Normalizer("en", "clean", skip=["code", "citations"])(text) == text


def test_what_is_dropped_is_named_at_its_place():
    text = "Café **ok**[^1] <think>a</think>for $x^2$ <!--b-->"
    analysis = ENGLISH.analyze(text)
    dropped = {}
    for fix in analysis.fixes:
        dropped[fix.name] = dropped.get(fix.name, "") + text[fix.start : fix.end]
    assert dropped == {"markdown": "****", "footnote": "[^1]", "think": "<think>a</think>", "comment": " <!--b-->"}
    assert [(word.text, text[word.start : word.end]) for word in analysis.words] == [
        ("Café", "Café"), ("ok", "ok"), ("for", "for"), ("x", "$x^2$"), ("squared", "$x^2$")
    ]  # fmt: skip
    assert [(token.kind, token.rule) for token in analysis.tokens if token.rule] == [("formula", "formula")]


@pytest.mark.parametrize(
    ("text", "keywords", "flag"),
    [
        ("Hi. <think>and so\non", {}, "unclosed_block"),
        ("Hi. \n```\nand so on", {"skip": ["code"]}, "unclosed_block"),
        ("Hi. \\(\\frac{a}{b}", {}, "broken_formula"),
        ("Hi. <!-- and so on", {}, "broken_xml"),
    ],
)
def test_what_never_closes_is_flagged(text, keywords, flag):
    normalizer = Normalizer("en", **keywords)
    assert flag in [each.name for each in normalizer.analyze(text).flags]
    assert flag in [each.name for piece in normalizer.stream_analyses(text) for each in piece.flags]


def test_a_thought_is_dropped_as_it_arrives():
    def model():
        yield "<think>"
        yield from ("a long thought of 12 words. " * 10 for _ in range(2000))
        yield "</think>Hi."

    list(ENGLISH.stream(["<think>a</think>Hi."]))
    tracemalloc.start()
    pieces = list(ENGLISH.stream(model()))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert pieces == ["Hi."]
    assert peak < 200_000


@pytest.mark.parametrize(
    ("opener", "most"),
    [
        *((opener, 500) for opener in ("**", "_", "`", "~~", "[", "$", "【1†")),
        *((opener, 2000) for opener in ("$$", "\\(", "\\[", "<!--", '<a b="', '<say-as interpret-as="date">')),
    ],
)
def test_an_opener_that_never_closes_holds_back_a_stated_amount(opener, most):
    chunks = iter([opener, *["Go home. "] * 1000])
    assert "Go" in next(ENGLISH.stream(chunks))
    assert (1000 - len(list(chunks))) * 9 <= most + 20


@pytest.mark.parametrize(
    "form", ["$${}$$", "So $${}$$", "\\[{}\\]", "\\begin{{align}}{}\\end{{align}}", "$${}\r\n\r\n"]
)
def test_a_formula_past_the_limit_is_flagged_and_the_next_one_is_read(form):
    text = form.format("x+" * 1100 + "y") + " and $$z^2$$"
    analysis = ENGLISH.analyze(text)
    assert [flag.name for flag in analysis.flags] == ["broken_formula"]
    assert "x plus " * 1100 + "y" in analysis.text
    assert analysis.text.endswith(" and z squared")
    assert "dollar" not in analysis.text
    assert "".join(ENGLISH.stream(in_chunks(text, 7))) == ENGLISH(text) == analysis.text


def test_dollar_signs_before_a_long_text_are_no_formula():
    assert not ENGLISH.analyze("$$ " + "Go home. " * 300).flags


def test_a_price_holds_back_nothing():
    chunks = iter(["It is $5. ", "Or *67. ", "More", "more"])
    assert next(ENGLISH.stream(chunks)) == "It is five dollars. "
    assert len(list(chunks)) == 2


def test_the_new_keywords_are_checked_and_pickled():
    normalizer = pickle.loads(pickle.dumps(Normalizer("en", skip={"code"}, wrapped=True)))
    assert (normalizer.settings.skip, normalizer.settings.wrapped) == (("code",), True)
    with pytest.raises(tnorm.SettingsError, match="'code' or 'citations'"):
        Normalizer("en", skip=["tables"])


WORDS = ["tea", "green", "Lagos", "river", "über", "walks", "slowly", "home"]


def inline(rng, depth=0, around=""):
    parts = []
    for _ in range(rng.randint(1, 3)):
        kinds = [k for k in ("**", "*", "_", "__", "~~", "`", "[", "![") if k[-1] not in around and depth < 2]
        kind = rng.choice([""] * 6 + kinds)
        inner = inline(rng, 2 if kind == "`" else depth + 1, around + kind) if kind else rng.choice(WORDS)
        target = rng.choice(["https://a.org/b_c?d=1", "/docs/page", 'a.png "A title"'])
        parts.append(f"{kind}{inner}]({target})" if "[" in kind else kind + inner + kind)
    return rng.choice([" ", ", ", "; "]).join(parts)


def block(rng):
    lines = [f"{rng.choice(WORDS)} {inline(rng)}" for _ in range(rng.randint(1, 3))]
    return rng.choice(
        [
            "\n".join(lines),
            f"{'#' * rng.randint(1, 6)} {lines[0]}",
            "\n".join(f"> {line}" for line in lines),
            "\n".join(f"{'  ' * place}{rng.choice('-*+')} {line}" for place, line in enumerate(lines)),
            "\n".join(["| tea | home |", "|:--|--:|", *(f"| {line} | river |" for line in lines)]),
            f"```text\n{rng.choice(WORDS)}\n```",
            rng.choice(["---", "***", "<!-- tea -->", "[tea]: https://a.org"]),
        ]
    )


def words_of(tokens):
    struck = 0
    for token in tokens:
        struck += {"s_open": 1, "s_close": -1}.get(token.type, 0)
        if not struck and token.children:
            yield from words_of(token.children)
        elif not struck and token.type in ("text", "code_inline", "fence"):
            yield from re.findall(r"\w+", token.content)


def test_generated_documents_say_the_words_that_a_markdown_parser_finds():
    rng, parser = random.Random(1), MarkdownIt().enable(["table", "strikethrough"])
    for _ in range(300):
        text = "\n\n".join(block(rng) for _ in range(rng.randint(1, 4)))
        tokens, output = parser.parse(text), ENGLISH(text)
        assert re.findall(r"\w+", output) == list(words_of(tokens)), text
        assert not re.search(r"[*_`~#|\[\]<>()]", output), text
        lines = output.split("\n")
        assert len(lines) == text.count("\n") + 1
        for token in tokens:
            if token.type in ("heading_open", "list_item_open", "tr_open"):
                assert lines[token.map[0]].rstrip()[-1] in ".,;", text


PARTS = [
    *"*_~`$\\[]()<>&|#-= \n\t。！“”✅\ufdd0",
    *["**", "~~", "```", "$$", "\\(", "\\)", "](/a/b)", "![", "[^1]", "[1]", "[laughs]", "<think>", "</think>"],
    *["<!--", "-->", "<br>", "<speak>", "</speak>", '<say-as interpret-as="digits">', "</say-as>", "&amp;"],
    *['<lang xml:lang="zh">', "</lang>", " | ", "|--|\n", "\r\n", "\n\n", "- ", "1. ", ". ", "Go", "x", "12", "好"],
]


@pytest.mark.parametrize(
    ("lang", "keywords"),
    [("en", {}), ("zh", {"tags": "drop", "skip": ["code", "citations"]}), ("en", {"wrapped": True, "profile": "asr"})],
)
def test_any_mixture_of_markup_is_read_alike_everywhere(lang, keywords):
    rng, normalizer = random.Random(2), Normalizer(lang, **keywords)
    for _ in range(120):
        text = "".join(rng.choices(PARTS, k=rng.randint(1, 16)))
        output = assert_read_alike_everywhere(normalizer, text)
        assert keywords.get("wrapped") or re.findall("[\r\n]", output) == re.findall("[\r\n]", text)
