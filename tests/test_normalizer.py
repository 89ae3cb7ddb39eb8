import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from casefiles import LANGS

import tnorm
from tnorm import Check, Fix, Normalizer, Pause, Rule
from tnorm.rules.values import Number
from tnorm.testing.examples import texts_for

TICKET = Rule("ticket", r"TKT-(\d+)", lambda hit: f"ticket {hit.numbers.digits(hit[1])}", {"TKT-12": "ticket one two"})


def spans(found, source):
    return [(each.name, source[each.start : each.end]) for each in found]


def test_offsets_index_the_source_whatever_the_repairs_did():
    source = "\u200fCafe\u0301 &amp; tea.\u00a0Pay **$5** now ©"
    analysis = Normalizer("en").analyze(source)
    money = next(token for token in analysis.tokens if token.kind == "money")
    assert (money.written, money.spoken, money.value.amount) == ("$5", "five dollars", Number("5"))
    assert source[money.start : money.end] == "$5"
    assert ("nfc", "e\u0301") in spans(analysis.fixes, source)
    assert ("html_entity", "&amp;") in spans(analysis.fixes, source)
    written = {word.text: source[word.start : word.end] for word in analysis.words}
    assert written.items() >= {"Café": "Cafe\u0301", "five": "$5", "dollars": "$5", "now": "now"}.items()
    assert analysis.text[slice(*analysis.spoken_span(money.start, money.end))] == "five dollars"


@pytest.mark.parametrize("profile", ["tts", "asr"])
def test_words_carry_the_pause_of_their_punctuation(profile):
    words = Normalizer("en", profile).analyze("Well, J. Doe (my [laughter] friend) came. Good").words
    assert [(word.text.lower(), word.pause) for word in words] == [
        ("well", Pause.CLAUSE),
        ("j", Pause.NONE),
        ("doe", Pause.SHORT),
        ("my", Pause.NONE),
        ("friend", Pause.SHORT),
        ("came", Pause.SENTENCE),
        ("good", Pause.NONE),
    ]


def test_words_are_han_characters_and_tibetan_syllables():
    assert [word.text for word in Normalizer("zh").analyze("有25个OK").words] == [*"有二十五个", "OK"]
    words = Normalizer("bo").analyze("ཀཿཐོག་འདུག དེ").words
    assert [(word.text, word.pause) for word in words] == [("ཀཿ", 0), ("ཐོག", 0), ("འདུག", Pause.SENTENCE), ("དེ", 0)]


def test_each_stage_adds_its_part_and_heeds_the_callers_changes():
    normalize = Normalizer("en")
    tokens = normalize.tokenize("Buy\u200b 3 or 4")
    assert [(token.kind, token.spoken) for token in tokens][:2] == [("plain", "Buy "), ("candidate", "3")]
    classified = normalize.classify(tokens)
    assert (classified[1].kind, classified[1].value, classified[1].spoken) == ("cardinal", Number("3"), "3")
    classified[1] = replace(classified[1], value=Number("30"))
    classified[3] = replace(classified[3], kind="plain")
    assert "".join(token.spoken for token in normalize.verbalize(classified)) == "Buy thirty or 4"


def test_protected_text_passes_through_every_profile():
    normalize = Normalizer("en", "asr", protect=[r"\{\{.*?\}\}"])
    assert normalize("Say {{Name_1\u00a0*}} 2 times.") == "say {{Name_1\u00a0*}} two times"
    assert Normalizer("en")("\ufdd0 1 \ufdd1 <unk>") == "\ufdd0 one \ufdd1 <unk>"


def test_own_rules_fixes_and_checks_run_first():
    rules = [TICKET, Fix("colour", r"\bcolour", "color"), Check("shouting", r"!{3,}", "calm down")]
    source = "TKT-25 colour 25!!!"
    analysis = Normalizer("en", rules=rules).analyze(source)
    assert analysis.text == "ticket two five color twenty five!!!"
    assert analysis.tokens[0].kind == "ticket"
    assert spans(analysis.fixes + analysis.flags, source) == [("colour", "colour"), ("shouting", "!!!")]


def test_an_own_rule_sees_decoration_and_its_digits_are_read():
    normalize = Normalizer("en", rules=[Rule("star", r"\*(\d+)", r"\1 star")])
    tokens = normalize.analyze("Dial *69.").tokens
    assert [(token.kind, token.spoken) for token in tokens] == [
        ("plain", "Dial "),
        ("star", "sixty nine star"),
        ("plain", "."),
    ]
    assert normalize.verbalize(normalize.classify(normalize.tokenize("Dial *69."))) == tokens


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (Rule("mine", "(", "x"), "bad pattern"),
        (Rule("mine", "x*", "y"), "empty string"),
        (Rule("mine", r"\b", "y"), "empty string"),
        (Rule("mine", "a", "y", ["a"]), "bad examples"),
        (Fix("mine", r"\bq*", "y"), "empty string"),
        (Fix("mine", "x?", "y"), "empty string"),
        (Rule("mine", "a", "y", triggers="a"), "bad triggers"),
        (Rule("mine", "a", lambda hit: 1 / 0), "ZeroDivisionError"),
        (Rule("mine", "a", lambda hit: None), "must say a str"),
        (Rule("mine", "a", r"\2"), "raised"),
        (Fix("mine", "a", lambda match: match["nothing"]), "IndexError"),
    ],
)
def test_a_wrong_rule_is_named(rule, cause):
    with pytest.raises(tnorm.RuleError, match=f"'mine' .*{cause}"):
        Normalizer("en", rules=[rule])("a")


def test_disable_switches_off_by_name_but_leaves_no_digit():
    assert Normalizer("en", disable=["emoji"])("Hi 😀") == "Hi 😀"
    assert Normalizer("bo", disable=["number"])("12") == "གཅིག་གཉིས"


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"lang": "xx"}, "known ones are yo .*en"),
        ({"lang": "jp"}, "unknown language"),
        ({"lang": "bo-Latn"}, "another script"),
        ({"lang": "zh-yue"}, "another language"),
        ({"lang": []}, "at least one"),
        ({"lang": None}, "languages"),
        ({"lang": "en,eng"}, "twice"),
        ({"lang": "bo", "profile": "speech"}, "'clean', 'tts' or 'asr'"),
        ({"lang": "bo", "restore": True}, "unknown option 'restore'.*scales, latin"),
        ({"lang": "bo", "latin": "sing"}, "'keep', 'spell' or 'drop'"),
        ({"lang": "bo", "disable": ["nope"]}, "built-in names are .*honorific"),
        ({"lang": "bo", "protect": ["("]}, "not a valid pattern"),
        ({"lang": "bo", "rules": ["nowhere:RULES"]}, "cannot load"),
    ],
)
def test_wrong_settings_say_what_is_valid(keywords, message):
    with pytest.raises(tnorm.TnormError, match=message):
        Normalizer(**keywords)


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("yor_Latn", "yo"),
        ("YO-ng", "yo"),
        ("tib", "bo"),
        ("uig_Arab", "ug"),
        ("zh-cmn-Hans", "zh"),
        ("cmn_hans_cn", "zh"),
    ],
)
def test_languages_answer_to_their_other_codes(tag, code):
    assert Normalizer(tag).languages[0].code == code


@pytest.mark.parametrize("given", [None, 5, b"five", ["five"]])
def test_what_is_not_text_is_refused(given):
    normalize = Normalizer("en")
    for call in normalize, normalize.analyze, normalize.tokenize, lambda text: list(normalize.stream([text])):
        with pytest.raises(tnorm.TnormError, match="must be a str"):
            call(given)
    with pytest.raises(tnorm.TnormError, match="list of texts"):
        normalize.batch("five")


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("text", ["7" * 10_000, "a" + "\u0301\u0323" * 5000, "\0\ud800", ""], ids=range(4))
def test_no_string_raises(lang, text):
    analysis = Normalizer(lang).analyze(text)
    assert "".join(token.written for token in analysis.tokens) == text
    assert not any(map(str.isdecimal, analysis.text))


def sample(normalizer, count=300):
    texts, rng = texts_for(normalizer), Random(0)
    return [texts.any(rng) for _ in range(count)]


@pytest.mark.parametrize(
    "keywords", [{"lang": "ug,zh,en"}, {"lang": "ja", "reading": True}, {"lang": "yo", "restore": True}]
)
def test_eight_threads_agree_with_one(keywords):
    texts = sample(Normalizer(**keywords))
    shared = Normalizer(**keywords)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(shared.batch, [texts] * 8))
    assert results == [Normalizer(**keywords).batch(texts)] * 8


@pytest.mark.parametrize("method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods())))
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_other_processes_agree_with_this_one(method):
    rule = Rule("ticket", r"TKT-(\d+)", lambda hit: hit.numbers.digits(hit[1]))
    normalize = Normalizer("en,bo", rules=[rule], lexicon={"NBA": "en bee ay"})
    texts = ["TKT-5 NBA", *sample(normalize, 100)]
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.map(normalize, texts, len(texts)) == normalize.batch(texts)


def test_the_pickle_holds_only_settings_and_a_digest():
    normalize = Normalizer("en", rules=[TICKET])
    before = pickle.dumps(normalize)
    normalize("TKT-1 and $5")
    assert pickle.dumps(normalize) == before
    assert pickle.dumps(Normalizer("en")) == pickle.dumps(Normalizer("en", profile="tts", tags="keep"))
    assert Normalizer("en", rules=[replace(TICKET, say=lambda hit: "other")]).digest != normalize.digest


def test_a_normalizer_cannot_be_changed():
    with pytest.raises(AttributeError):
        Normalizer("en").profile = "asr"
    with pytest.raises(ValueError, match="frozen"):
        Normalizer("en").settings.profile = "asr"


def test_an_outside_package_adds_a_language(tmp_path):
    (tmp_path / "toki-1.0.dist-info").mkdir()
    (tmp_path / "toki-1.0.dist-info" / "METADATA").write_text("Name: toki\nVersion: 1.0\n")
    (tmp_path / "toki-1.0.dist-info" / "entry_points.txt").write_text("[tnorm.languages]\ntok = toki\n")
    (tmp_path / "toki.py").write_text(
        "import tnorm\n"
        "Options = tnorm.LanguageOptions\n"
        "def say(digits): return ' '.join({'1': 'wan', '2': 'tu'}.get(digit, 'mute') for digit in digits)\n"
        "def build(options, region):\n"
        "    return tnorm.Language(code='tok', letters='[a-z]', numbers=tnorm.NumberWords(say, say, say))\n"
    )
    program = "import tnorm, pickle; print(pickle.loads(pickle.dumps(tnorm.Normalizer('tok')))('jan 2 li **lon**'))"
    result = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert result.stdout == "jan tu li lon\n"


def test_tokens_of_mixed_text_say_their_language():
    tokens = Normalizer(["ug", "zh", "en"]).analyze("ئۇ 2 دېدى: 我有3个, I have 4 cats").tokens
    assert [(token.written, token.lang) for token in tokens if token.kind != "plain"] == [
        ("2", "ug"),
        ("3", "zh"),
        ("4", "en"),
    ]
    assert [token.lang for token in tokens if token.kind == "plain"] == ["ug", "ug", "zh", "zh", "en", "en"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", " "])
def test_a_long_document_is_its_sentences(ending):
    assert Normalizer("en")(f"I am 5.{ending}" * 9000) == f"I am five.{ending}" * 9000


def test_rules_named_by_their_file_get_the_right_spelling():
    with pytest.raises(tnorm.SettingsError, match="'mine:RULES'"):
        tnorm.Normalizer("en", rules=["mine.py:RULES"])
