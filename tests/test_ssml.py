"""SSML, tags, and a voice's own markup."""

import random
from xml.etree import ElementTree

import pytest
from casefiles import LANGS

import tnorm
from tnorm import Normalizer
from tnorm.rules import values
from tnorm.testing.promises import keep


def say_as(kind, text, form=""):
    return f'<say-as interpret-as="{kind}" format="{form}">{text}</say-as>'


FORCED = [
    ("number", "-1,234.5", "", values.Number("1234", "5", "-")),
    ("cardinal", "1.234,5", ",", values.Number("1234", "5")),
    ("cardinal", "XIV", "", values.Number("14")),
    ("number", "23", "ordinal", values.Ordinal("23")),
    ("number_digit", "0407", "", values.Digits("0407")),
    ("spell-out", "B12", "", values.Letters("B12")),
    ("telephone", "+1 (415) 555-0100", "", values.Telephone(("1", "415", "555", "0100"), True)),
    ("fraction", "2+1/2", "", values.Fraction("1", "2", "2")),
    ("date", "03/04/1999", "dmy", values.Date("1999", "4", "3")),
    ("date", "????0922", "yyyymmdd", values.Date("", "9", "22")),
    ("date", "2024-05", "ym", values.Date("2024", "5")),
    ("date", "1999", "y", values.Date("1999")),
    ("time", "6:05pm", "hms12", values.Time("6", "5", "", "pm")),
    ("time", "3'05\"", "", values.Duration("", "3", "5")),
    ("duration", "1:05", "h:m", values.Duration("1", "5")),
]


@pytest.mark.parametrize("lang", LANGS)
def test_every_language_says_every_kind(lang):
    normalizer = Normalizer(lang)
    for kind, text, form, value in FORCED:
        analysis = normalizer.analyze(say_as(kind, text, form))
        assert [(token.value, token.rule) for token in analysis.tokens] == [(value, "say_as")]
        assert not any(map(str.isdecimal, analysis.text))
        assert "say_as" not in [flag.name for flag in analysis.flags]


@pytest.mark.parametrize(
    ("lang", "text", "kept", "dropped"),
    [
        ("en", f"<speak>Use {say_as('digits', '12')}.</speak>", "<speak>Use one two.</speak>", "Use one two."),
        ("en", f"He was {say_as('ordinal', 'about 40')}.", "He was about fortieth.", None),
        ("en", 'Ask <sub alias="Dr. Li &amp; 2">him</sub>', "Ask Doctor Li and two", None),
        ("en", 'Say <lang xml:lang="zh-CN">3个</lang> or 3', "Say 三个 or three", None),
        ("zh", '请说<lang xml:lang="en">21</lang>，再说21。', "请说twenty one，再说二十一。", None),
        ("zh", '<speak xml:lang="en-US">3个</speak>', '<speak xml:lang="en-US">三个</speak>', "三个"),
        ("en", '<phoneme ph="a. B">R2</phoneme> is 5', '<phoneme ph="a. B">R2</phoneme> is five', "R two is five"),
        ("en", '1<break\ntime = "1s"/>2', 'one<break\ntime = "1s"/>two', "one, \ntwo"),
        ("en", "<p><s>Hi</s><s>Go</s></p>", "<p><s>Hi</s><s>Go</s></p>", "Hi. Go."),
        ("en", "At [Lee](/lˈi/) 5", "At [Lee](/lˈi/) five", "At Lee five"),
        ("en", "<spell>12</spell>", "<spell>12</spell>", "one two"),
        ("zh", "银{hang2}有3个", "银{hang2}有三个", None),
        ("zh", "银hang2的A4", "银hang2的A四", None),
        ("en", "Go [laughs softly] {cough} [uv_break] on", "Go [laughs softly] {cough} [uv_break] on", "Go on"),
        ("en", "Go [laughs](softly)", "Go [laughs](softly)", "Go (softly)"),
        ("en", "Dogs [not allowed], [sic]", "Dogs (not allowed), [sic]", "Dogs (not allowed), (sic)"),
    ],
)
def test_tags_are_kept_or_dropped_and_three_are_obeyed(lang, text, kept, dropped):
    for tags, spoken in ("keep", kept), ("drop", dropped or kept):
        normalizer = Normalizer(lang, tags=tags)
        assert normalizer(text) == spoken
        assert "".join(normalizer.stream(text)) == spoken
        keep("aligned", normalizer, text)


@pytest.mark.parametrize(
    ("text", "spoken", "flag"),
    [
        (say_as("colour", "12"), "twelve", "say_as"),
        (say_as("date", "soon", "mdy"), "soon", "say_as"),
        ("<speak>12", "twelve", "broken_xml"),
        ('<sub alias="a">2<b/></sub>', "two", "broken_xml"),
        ("<speak>Tom & 2</speak>", "Tom and two", "broken_xml"),
        ("<speak><emphasis>2</speak>", "two", "broken_xml"),
        ('<lang xml:lang="fr">2</lang>', "two", "unknown_language"),
    ],
)
def test_what_cannot_be_obeyed_is_read_as_text_and_flagged(text, spoken, flag):
    analysis = Normalizer("en", tags="drop").analyze(text)
    assert (analysis.text, {each.name for each in analysis.flags}) == (spoken, {flag})


def test_no_entity_comes_from_a_dtd(tmp_path):
    (tmp_path / "note").write_text("hidden")
    dtd = f'<!DOCTYPE speak [<!ENTITY far SYSTEM "{(tmp_path / "note").as_uri()}"><!ENTITY near "hidden">]>'
    assert tnorm.normalize(f"{dtd}<speak>&far; &near;</speak>", "en", tags="drop") == "and far; and near;"


def test_a_forced_value_can_be_changed_between_the_stages():
    normalizer = Normalizer("en")
    tokens = normalizer.classify(normalizer.tokenize(f"Use {say_as('digits', '12')} [laughs]"))
    tokens[1].value = values.Ordinal("3")
    assert "".join(token.spoken for token in normalizer.verbalize(tokens)) == "Use third [laughs]"


TEXTS = [
    *["5 ", "Go. ", "&amp;", "&lt;", "&gt;", "&#60;b&#62;", "&#10;", "]]&gt;", "$", "\\(", "\\)", "~~", "**", "`", "["],
    *["](/a/b)", "\n- ", "\n```\n", "\n[a]: /b", " | ", "好。", "<!-- <a> -->", "<![CDATA[<&]]>", '<break time="1s"/>'],
]
ELEMENTS = [
    *["s", "think", "del", "br", "prosody rate='>'", 'lang xml:lang="ja"', 'lang xml:lang="fr"', 'phoneme ph="&amp;"'],
    *['say-as interpret-as="characters"', 'say-as interpret-as="date"', 'sub alias="&lt;b"', "amazon:effect"],
]


def content(rng, depth=0):
    parts = rng.choices(TEXTS, k=rng.randint(0, 4))
    for element in rng.choices(ELEMENTS, k=rng.randint(0, 2) * (depth < 3)):
        parts.insert(rng.randint(0, len(parts)), f"<{element}>{content(rng, depth + 1)}</{element.split()[0]}>")
    return "".join(parts)


@pytest.mark.parametrize(("lang", "profile"), [("en", "tts"), ("zh", "asr"), ("ug", "clean")])
def test_well_formed_xml_comes_out_well_formed(lang, profile):
    rng, normalizer = random.Random(3), Normalizer(lang, profile)
    for _ in range(250):
        text = f'<speak xmlns:amazon="a">{content(rng)}</speak>'
        assert ElementTree.fromstring(text).tag == "speak"
        assert ElementTree.fromstring(normalizer(text)).tag == "speak", text
