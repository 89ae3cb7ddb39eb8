"""Triggers and the warm-up only save time, so these tests hold them to the plain way of doing the same."""

import json
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest

import tnorm
from tnorm.engine.gate import Gate
from tnorm.engine.pipeline import Pipeline
from tnorm.engine.trigger_patterns import every_context
from tnorm.engine.word_triggers import WordTriggers
from tnorm.rules.triggers import BesideDigit, Words


def english_with(*rules):
    normalizer = tnorm.Normalizer("en")
    language = normalizer.languages[0]
    return Pipeline(normalizer.settings, [replace(language, rules=(*rules, *language.rules))]).normalize


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("vs", [0]),
        ("a vs vs (vs)", [2, 5, 9]),
        ("猫😀\ud800 vs.", [4]),
        ("canvs vsa VS", []),
        ("i) i think", [0]),
    ],
)
def test_words_are_found_whole_and_only_in_their_context(text, places):
    assert sorted(WordTriggers((Words(["vs"]), Words(["i"], r"(?=\))"))).places(text)) == places


def test_two_lists_with_the_same_first_letter_are_not_taken_for_each_other():
    says = [tnorm.Rule("own", rf"\b{word}\b", "it", triggers=Words([word])) for word in ("foo", "fum")]
    assert [tnorm.Normalizer("en", rules=[rule])("a fum") for rule in says] == ["a fum", "a it"]


def test_a_rule_with_words_can_be_pickled():
    normalizer = tnorm.Normalizer("en", rules=[tnorm.Rule("own", r"\bfoo\b", "bar", triggers=Words(["foo"]))])
    opened = pickle.loads(pickle.dumps(normalizer))
    assert opened("a foo") == "a bar"
    assert opened.settings.rules[0].triggers.words == {"foo"}


def test_a_trigger_beside_a_digit_is_looked_for_only_where_the_rules_run_anyway():
    normalize = english_with(tnorm.Rule("own", "z", "zed", triggers=BesideDigit("[z]")))
    assert normalize("2 z") == "two zed"
    assert normalize("a z") == "a z"


def test_a_capturing_group_in_a_trigger_is_refused():
    with pytest.raises(tnorm.RuleError, match="capturing group"):
        english_with(tnorm.Rule("own", r"\dz", "zed", triggers=r"[\d](?=(z))"))("2z")


def test_contexts_that_share_a_start_hold_where_each_would_alone():
    contexts = ("(?=a)(?=.b)", "(?<=b.)", "(?=a)", "(?=a)(?=.b)(?!..a)", "(?=[(a])(?=.a)", "(?:(?=b))?", "(?=a)(?=.a)")
    pattern, in_order = every_context(contexts)
    assert sorted(in_order) == sorted(contexts)
    for text in map("".join, product("ab(", repeat=5)):
        holding = [group is not None for group in re.compile("." + pattern).match(text, 1).groups()]
        assert holding == [re.compile("." + context).match(text, 1) is not None for context in in_order]


def test_the_gate_misses_no_step_when_it_has_many_contexts():
    steps = [f"[{characters}](?={letter})" for characters in ("a-c.", r"\-A\u0301é", "#") for letter in "xyz"]
    gate = Gate(steps)
    for char, letter in product("b.-A\u0301é#!", "xyzw"):
        wanted = sum(1 << place for place, step in enumerate(steps) if re.search(step, char + letter))
        assert gate.scan(char + letter) & wanted == wanted
        assert bool(gate.scan(char + letter)) == bool(wanted)


def test_the_warm_up_calls_none_of_the_users_rules_and_changes_no_output():
    heard = []
    own = tnorm.Rule("own", r"\d+", lambda hit: heard.append(hit[0]) or "some", {"7": "some"})
    normalizer = tnorm.Normalizer("en-NZ", rules=[own])
    assert {normalizer("Dr. Li has 3") for _ in range(40)} == {"Doctor Li has some"}
    assert heard == ["3"] * 40


def test_a_faulty_rule_of_a_language_does_not_fail_other_text_in_the_warm_up():
    normalize = english_with(tnorm.Rule("own", "¤", lambda _: 1 / 0, {"¤": "sign"}, triggers="[¤]"))
    assert {normalize("3") for _ in range(40)} == {"three"}
    with pytest.raises(tnorm.RuleError, match="ZeroDivisionError"):
        normalize("¤")


LIST_PATTERNS_OF_RE = """
import importlib, json, pkgutil, re, sys
compile, patterns = re.compile, []
def recording(pattern, flags=0):
    if sys._getframe(1).f_globals["__name__"].startswith("tnorm"):
        patterns.append(str(pattern))
    return compile(pattern, flags)
re.compile = recording
import tnorm
for module in pkgutil.walk_packages(tnorm.__path__, "tnorm."):
    if not module.name.startswith(("tnorm.__main__", "tnorm.wordvoice", "tnorm.testing")):
        importlib.import_module(module.name)
for lang in "yo", "bo", "ug", "ja", "zh", "en":
    tnorm.normalize("1", lang, "asr"), tnorm.denormalize("1", lang)
print(json.dumps(patterns))
"""


def test_no_pattern_of_re_repeats_a_group_possessively():
    """Before Python 3.11.5, such a group can match wrongly after one of its branches has failed."""
    listing = subprocess.run([sys.executable, "-c", LIST_PATTERNS_OF_RE], capture_output=True, check=True)
    patterns = json.loads(listing.stdout)
    assert len(patterns) > 100
    assert [pattern for pattern in patterns if re.search(r"(?<!\\)\)(?:[?*+]|\{[\d,]+\})\+", pattern)] == []


def test_a_languages_rule_may_have_a_function_that_cannot_be_hashed():
    class Say:
        __hash__ = None

        def __call__(self, _hit):
            return "sign"

    assert english_with(tnorm.Rule("own", "¤", Say(), triggers="[¤]"))("a ¤") == "a sign"
