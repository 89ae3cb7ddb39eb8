"""The fuzzer must find things: each promise is broken here on purpose."""

import itertools
import sys
import unicodedata
from pathlib import Path

import pytest
import regex

import tnorm
from tnorm import Fix, Normalizer, Rule
from tnorm.testing import PROMISES, TEXT_PROMISES, BrokenPromise, Failure, check_examples, check_promises, fuzz, keep
from tnorm.testing.texts import samples_of

CALLS = itertools.count()
EXAMPLE = {"TKT-12": "ticket twelve"}


def ticket(say, pattern=r"TKT-([0-9]+)"):
    return Rule("ticket", pattern, say, EXAMPLE)


def spoken(hit):
    return f"ticket {hit.numbers.cardinal(hit[1])}"


PLANTED = {
    "total": ticket(lambda hit: spoken(hit) + " " * (0 // int(hit[1]))),
    "idempotent": Fix("spaces", "  ", " ", examples={"a  b": "a b"}),
    "grapheme_stable": Rule("ok", r"\bOK", "okay", {"OK": "okay"}),
    "nothing_silent": Rule("foreign", r"\p{Cyrillic}+", "name", {"Ия": "name"}),
    "faithful": ticket(lambda hit: f"ticket {hit.numbers.cardinal(hit[1][-2:])}"),
    "gentle": Fix("full_stop", r"\.$", "", examples={"a.": "a"}),
    "local": ticket(lambda hit: spoken(hit) + "\n" * (len(hit[1]) > 3)),
    "linear": ticket(lambda hit: spoken(hit) + " ha" * (len(hit.match.string) // 50)),
    "triggers": Rule("ok", r"(?i)\bok\b", "okay", {"Ok": "okay"}, triggers="[O]"),
    # The pipeline keeps these two for any rule that is a function of its match.
    "aligned": ticket(lambda hit: spoken(hit) + " um" * (len(hit[1]) > 2) * (next(CALLS) % 3)),
    "canonical": ticket(lambda hit: spoken(hit) + " um" * (len(hit[1]) > 2) * (next(CALLS) % 3)),
}


@pytest.mark.parametrize("promise", [name for name in PROMISES if name != "reversible"])
def test_a_planted_fault_is_caught_within_the_default_budget(promise):
    report = fuzz(Normalizer("en", rules=[PLANTED[promise]]), promises=[promise])
    assert [failure.promise for failure in report.failures] == [promise]
    assert PLANTED[promise].name in report.failures[0].fired or promise in ("total", "triggers")


def test_a_narrow_trigger_is_caught_although_it_is_checked_on_fewer_texts():
    report = fuzz(Normalizer("en", rules=[PLANTED["triggers"]]), examples=400, promises=["total", "triggers"])
    assert [failure.promise for failure in report.failures] == ["triggers"]


ENGLISH, TIBETAN = Normalizer("en"), Normalizer("bo")
UNFAITHFUL = {
    "billion as million": ("en", lambda text: ENGLISH(text).replace("billion", "million")),
    "no minus": ("en", lambda text: ENGLISH(text).replace("minus ", "")),
    "every Tibetan digit as one": ("bo", lambda text: TIBETAN(regex.sub("[༠-༩]", "༡", text))),
    "no leading point": ("en", lambda text: ENGLISH(regex.sub(r"(?<!\d)\.(?=\d)", "", text))),
    "times as divided by": ("en", lambda text: ENGLISH(text.replace("×", "÷"))),
    "km as m": ("en", lambda text: ENGLISH(text).replace("kilometer", "meter")),
    "no ticks": ("en", lambda text: ENGLISH(regex.sub("[✅❌]", "", text))),
    "down as up": ("bo", lambda text: TIBETAN(text.replace("▼", "▲"))),
}


@pytest.mark.parametrize("fault", UNFAITHFUL)
def test_a_change_of_meaning_is_caught_in_any_function(fault):
    lang, function = UNFAITHFUL[fault]
    assert [failure.promise for failure in fuzz(function, lang, promises=["faithful"]).failures] == ["faithful"]


def test_a_fix_is_no_excuse_for_a_lost_sign():
    normalizer = Normalizer("en", rules=[Fix("hyphens", r"-(?=\d)", "", examples={"-5": "5"})])
    assert [failure.promise for failure in fuzz(normalizer, promises=["faithful"]).failures] == ["faithful"]


def test_readings_are_remembered_and_the_test_to_paste_has_both():
    def confused(text):
        return ENGLISH(text.replace("47", "9"))

    keep("faithful", confused, "9")
    with pytest.raises(BrokenPromise, match="and so was '9'") as caught:
        keep("faithful", confused, "47")
    pasted = str(Failure("faithful", "47", caught.value.detail, ()))
    assert "keep('faithful', normalizer, '9')\n    keep('faithful', normalizer, '47')" in pasted


def test_an_inverse_that_writes_another_value_is_caught(monkeypatch):
    monkeypatch.setattr(tnorm.Denormalizer, "__call__", lambda _, text: "41" if text == "forty" else text)
    with pytest.raises(BrokenPromise, match="'40' is said 'forty', which is written '41'"):
        keep("reversible", ENGLISH, "40")
    with pytest.raises(BrokenPromise, match="stays in words"):
        keep("reversible", ENGLISH, "50")


@pytest.mark.parametrize(
    ("lang", "text", "wrong"),
    [("zh", "€2000.102B", "2001亿200万欧元"), ("yo", "3.4.1996", "4/3/1996"), ("ug", "â€“1g", "-2 گرام")],
)
def test_a_wrong_value_is_caught_however_the_source_is_written(monkeypatch, lang, text, wrong):
    monkeypatch.setattr(tnorm.Denormalizer, "__call__", lambda _, spoken: wrong)
    with pytest.raises(BrokenPromise, match="which is written"):
        keep("reversible", tnorm.Normalizer(lang), text)


def test_risky_words_under_asr_are_idempotent_sentence_by_sentence():
    risky = tnorm.Normalizer("ja", "asr", reading="risky")
    assert risky("比。第") == "比第"
    keep("idempotent", risky, "比。第")
    with pytest.raises(BrokenPromise, match="normalized again"):
        keep("idempotent", risky.replace(rules=[Rule("grows", "x", "xx")]), "比。x")


def test_an_example_must_fire_its_own_rule():
    idle = Rule("idle", "TKT-1", "ticket", {"5": "five"})
    with pytest.raises(BrokenPromise, match="'idle' does not fire on its example"):
        check_examples(Normalizer("en", rules=[idle]))


OUTSIDE = """
import tnorm
from tnorm.rules.amounts import Notation
from tnorm.testing import Samples

ALIASES = ["tokipona"]
SAMPLES = Samples(words=["jan", "moku"])
Options = tnorm.LanguageOptions


def digits(written):
    return " ".join("abcdefghij"[int(digit)] * 2 for digit in written)


def build(options, region):
    names = {"KSh": "mani"}
    money = Notation().money(["KSh", "TSh"])
    return tnorm.Language(code="tok", letters="[a-z]", numbers=tnorm.NumberWords(digits, digits, digits), rules=[
        money.rule(lambda hit: names[hit.value.currency] + digits(hit.value.amount.integer), {"KSh 1": "manibb"}),
        tnorm.Rule("percent", "%", "ale", {"%": "WRONG"}, triggers="[%]"),
        tnorm.Rule("tilde", "[x0-9]~", "sama", {"x~": "sama"}, triggers="[x]"),
    ])
"""


def test_an_outside_language_is_held_to_its_own_examples(tmp_path, monkeypatch):
    (tmp_path / "toki.py").write_text(OUTSIDE)
    (tmp_path / "toki-1.dist-info").mkdir()
    (tmp_path / "toki-1.dist-info/METADATA").write_text("Name: toki\nVersion: 1\n")
    (tmp_path / "toki-1.dist-info/entry_points.txt").write_text("[tnorm.languages]\ntok = toki\n")
    monkeypatch.syspath_prepend(tmp_path)
    report = fuzz(Normalizer("tokipona"), promises=["total", "triggers"])
    found = {failure.promise: failure for failure in report.failures}
    assert found.keys() == {"examples", "total", "triggers"}
    assert "'WRONG'" in found["examples"].detail
    assert "KeyError" in found["total"].detail
    assert samples_of("tok").words == ["jan", "moku"]
    with pytest.raises(tnorm.SettingsError, match="'tok' cannot turn spoken text into written"):
        tnorm.Denormalizer("tok")


def test_a_sound_rule_passes():
    rule = ticket(spoken, r"\bTKT-([0-9]+)\b")
    check_promises(Normalizer("en", rules=[rule]), examples=100, promises=set(PROMISES) - {"linear"})


def test_a_failure_is_shrunk_and_comes_with_a_test():
    normalizer = Normalizer("en", rules=[PLANTED["total"]])
    (failure,) = fuzz(normalizer, promises=["total"]).failures
    assert failure.text == "TKT-0"
    assert "U+0030 DIGIT ZERO" in str(failure)
    scope = {"normalizer": normalizer}
    exec(str(failure).partition("to paste:")[2], scope)
    with pytest.raises(BrokenPromise, match="ZeroDivisionError"):
        scope["test_total"]()


def test_a_wrong_example_is_reported():
    with pytest.raises(BrokenPromise, match="should give 'ticket twelve', but gives 'ticket'"):
        check_promises(Normalizer("en", rules=[ticket("ticket")]), examples=1, promises=["total"])


def strip_marks(text):
    return "".join(" " if unicodedata.category(char)[0] in "MSP" else char for char in text.lower())


def test_any_function_can_be_held_to_the_text_promises():
    broken = {failure.promise for failure in fuzz(strip_marks, "yo", promises=set(TEXT_PROMISES) - {"linear"}).failures}
    assert broken >= {"canonical", "grapheme_stable", "nothing_silent"}
    with pytest.raises(BrokenPromise, match="is read"):
        keep("faithful", lambda text: regex.sub(r"\d+", "number", text), "12")
    with pytest.raises(tnorm.SettingsError, match="cannot check aligned"):
        fuzz(strip_marks, "yo", promises=["aligned"])


def test_the_command_fails_on_a_broken_promise_or_an_idle_rule(run, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setitem(PROMISES, "linear", lambda *_: iter(()))  # it is timed
    Path("planted.py").write_text(
        "import tnorm\n"
        "DIGITS = tnorm.Rule('keeps', 'TKT-([0-9])', 'ticket', {'TKT-1': 'ticket'})\n"
        "IDLE = [tnorm.Rule('idle', 'zzzz', 'sleep')]\n"
    )
    arguments = ["fuzz", "-l", "en", "--examples", 20]
    assert "Built-in rules that never fired" in run(*arguments).stdout
    assert "Broken promise: faithful" in run(*arguments, "--rules", "planted:DIGITS", fails=True).stdout
    assert "Your rules that never fired: idle" in run(*arguments, "--rules", "planted:IDLE", fails=True).stdout


def test_hidden_reasoning_may_lose_another_script_but_the_answer_may_not():
    keep("nothing_silent", Normalizer("en"), "<think> 한국어 </think> Yes.")
    drops_cyrillic = Normalizer("en", rules=[Rule("foreign", r"\p{Cyrillic}+", "name", {"Ия": "name"})])
    with pytest.raises(BrokenPromise, match="has lost"):
        keep("nothing_silent", drops_cyrillic, "<think> So. </think> Москва")
