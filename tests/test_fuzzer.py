"""The fuzzer must find things: each promise is broken here on purpose."""

import itertools
import sys
import unicodedata
from pathlib import Path

import pytest
import regex

import tnorm
from tnorm import Fix, Normalizer, Rule
from tnorm.testing import PROMISES, TEXT_PROMISES, BrokenPromise, check_promises, fuzz, keep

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


@pytest.mark.parametrize("promise", PROMISES)
def test_a_planted_fault_is_caught_within_the_default_budget(promise):
    report = fuzz(Normalizer("en", rules=[PLANTED[promise]]), promises=[promise])
    assert [failure.promise for failure in report.failures] == [promise]
    assert PLANTED[promise].name in report.failures[0].fired or promise in ("total", "triggers")


def test_a_sound_rule_passes():
    rule = ticket(spoken, r"\bTKT-([0-9]+)\b")
    check_promises(Normalizer("en", rules=[rule]), examples=300, promises=set(PROMISES) - {"linear"})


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
    arguments = ["fuzz", "-l", "en", "--examples", 50]
    assert "Built-in rules that never fired" in run(*arguments).stdout
    assert "Broken promise: faithful" in run(*arguments, "--rules", "planted:DIGITS", fails=True).stdout
    assert "Your rules that never fired: idle" in run(*arguments, "--rules", "planted:IDLE", fails=True).stdout
