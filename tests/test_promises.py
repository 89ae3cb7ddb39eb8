from random import Random

import pytest
from casefiles import LANGS, OPTION_SETS
from hypothesis import given, settings

import tnorm
from tnorm.testing import PROMISES, check_promises, keep, strategies
from tnorm.testing.texts import Texts, samples_of

# `linear` is timed, so the benchmarks check it.
UNTIMED = [name for name in PROMISES if name != "linear"]
PROFILES = ["clean", "tts", "asr"]
DEFAULTS = [(("lang", lang),) for lang in LANGS]
ENDING_IN_LETTERS = {"12,50 EUR", "May 3d", "$1億2000万", "3/ཆུ་ཚོད", "3/ཟླ་བ་རེར"}


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("options", OPTION_SETS, ids=lambda options: ",".join(value for _, value in options))
def test_promises_hold(options, profile):
    normalize = tnorm.Normalizer(profile=profile, **dict(options))
    examples = 200 if options in DEFAULTS else 25
    check_promises(normalize, examples=examples, seed=OPTION_SETS.index(options), promises=set(UNTIMED) - {"triggers"})


@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("lang", [*LANGS, "zh,en"])
def test_triggers_only_save_time(lang, profile):
    """This costs as much as all the other promises together, so it sees fewer texts."""
    check_promises(tnorm.Normalizer(lang, profile), examples=60, seed=PROFILES.index(profile), promises=["triggers"])


@pytest.mark.parametrize("promise", UNTIMED)
@pytest.mark.parametrize("lang", LANGS)
def test_promise_as_a_hypothesis_property(lang, promise):
    normalize = tnorm.Normalizer(lang)
    settings(max_examples=10)(strategies.promise_property(promise, normalize, strategies.texts(normalize)))()


@pytest.mark.parametrize("lang", LANGS)
def test_damaged_text_cleans_to_the_text_it_was_made_from(lang):
    clean = tnorm.Normalizer(lang, profile="clean")

    @settings(max_examples=60)
    @given(strategies.damaged(lang))
    def check(pair):
        correct, damaged = pair
        assert clean(damaged) == correct

    check()


@pytest.mark.parametrize("lang", LANGS)
def test_every_listed_damage_is_repaired_by_the_fix_it_names(lang):
    clean, texts, rng = tnorm.Normalizer(lang, profile="clean"), Texts([lang]), Random(0)
    fired = {fix.name for _ in range(1500) for fix in clean.analyze(texts.damaged(rng)[1]).fixes}
    assert fired >= {name for name, _, _ in samples_of(lang).damages}


@pytest.mark.parametrize("lang", LANGS)
def test_no_rule_takes_a_letter_and_leaves_its_mark(lang):
    normalize = tnorm.Normalizer(lang)
    for example in {example for rule in normalize.languages[0].rules for example in rule.examples} | ENDING_IN_LETTERS:
        for token in normalize.analyze(example).tokens:
            if token.rule and token.written[-1:].isalpha():
                keep("grapheme_stable", normalize, f"{example[: token.end]}\u0315{example[token.end :]}")


def test_a_sign_at_the_edge_of_a_sentence_is_idempotent_under_asr():
    keep("idempotent", tnorm.Normalizer("en", "asr"), "a? <b")
    keep("idempotent", tnorm.Normalizer("ja", "asr"), "ད. <年")
    keep("idempotent", tnorm.Normalizer("ja", "asr", reading="risky"), "部 >？e")


def test_a_reading_makes_no_link_of_the_brackets_before_a_tag():
    assert tnorm.normalize("[x][laugh]", "ja", reading=True) == "(エックス)[laugh]"


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        *[("en", text) for text in ("1.Å", "No.1015", "9¾V")],
        *[("ja", text) for text in ("。ﾞ", "98427942516378714", "$.1百万")],
        *[("ja", text + "\u0338") for text in ("昭和1年", "4/1日", "3:05分", "5円〜から", "〜5人まで", "35°N", "第II")],
        *[("zh", text) for text in ("4月87日", "€2000.102B")],
        ("ug", "â€“1g"),
        ("yo", "30.3.1196"),
        *[("en", text) for text in ("4 crores", "3/5–𝟛", "$SG1992.2", "6605076405605298725310000000000000000th")],
        *[("en", text) for text in ("<b>\u0338", "<!-- a -->\u0338", "a<**<", '<g xml:lang="zh">\u0301')],
        *[("bo", text) for text in ("£<br>\u037e", "\u037e~~5~~ད", "ཁྲི-༥%", "ཁྲི ས་ཡ1g", '།<y e="">ོ<p')],
        *[("zh", text) for text in ("₺100001000万", "100002000€")],
        *[("en", text) for text in ("[B5][1]", "[a. B](1)", "2. V", "{<think></think>a}", "```\n<![CDATA[]]>")],
        *[("en", text) for text in ('<lang xml:lang="en">é</lang>#', "<!-- ไทย -->", '<sub alias="a"> ไทย </sub>')],
        *[("yo", text) for text in (". > <speak>", '<say-as s=""><l><', "$$\n_$$ﾞ")],
        *[("en", text) for text in ("s.* IV", "[≠lá][]")],
        ("ja", "<![CDATA[。>]]>"),
        *[("bo", text) for text in ("།*ས", "- ཇ (tea)")],
        *[("zh", text) for text in ("<![CDATA[<sa2]]>", "6 ？+ 1")],
        ("en", "<![CDATA[[[]][1]]]>"),
        ("ja", "<!--\u037e-->"),
        ("ja", "ゞ~~5~~٣"),
        ("ug", "5<>><"),
        ("yo", "1920/6/20"),
        ("en,yo", "2' x 10001'' 2' x 10001'' sí 91,785 7819777191503/h [1000] ẹ"),
    ],
)
def test_what_the_fuzzer_once_found(lang, text):
    for promise in UNTIMED:
        keep(promise, tnorm.Normalizer(lang), text)
