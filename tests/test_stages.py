"""tokenize, classify and verbalize, and what a caller may do between them."""

import pickle
from dataclasses import dataclass, replace

import pytest
from casefiles import CASES, LANGS, normalizer

from tnorm import Fix, InputError, Normalizer, Rule, Token
from tnorm.rules.values import Date, Digits, Number

ENGLISH = Normalizer("en")


def classified(text, normalize=ENGLISH):
    return normalize.classify(normalize.tokenize(text))


def said(tokens, normalize=ENGLISH):
    return "".join(token.spoken for token in normalize.verbalize(tokens))


def by_hand(written, kind, value=None, lang="en"):
    return Token(written, "", 0, len(written), kind, value, lang)


def test_the_stages_give_the_tokens_of_an_analysis():
    for case in CASES:
        normalize = normalizer(case.settings)
        assert normalize.verbalize(classified(case.written, normalize)) == normalize.analyze(case.written).tokens


@pytest.mark.parametrize("lang", LANGS)
def test_a_language_has_the_stages(lang):
    normalize = Normalizer(lang)
    language = normalize.languages[0]
    assert [token.kind for token in language.tokenize("12")] == ["candidate"]
    tokens = language.classify(language.tokenize("12"))
    assert [token.value for token in tokens] == [Number("12")]
    assert said(tokens, language) == normalize("12")


def test_the_three_stages_clean_and_classify_once():
    calls = []
    counting = Fix("count", "x", lambda match: calls.append(match) or "x")
    normalize = Normalizer("en", rules=[counting])
    assert said(classified("x 3", normalize), normalize) == "x three"
    assert len(calls) == 1


def test_a_value_can_be_changed_in_place_or_for_another_type():
    tokens = classified("Take 123 or 4")
    tokens[1].value = Digits("123")
    tokens[3].value.integer = "40"
    assert said(tokens) == "Take one two three or forty"


def test_a_change_does_not_reach_the_tokens_of_the_stage_before():
    candidates = ENGLISH.tokenize("Take 3")
    ENGLISH.classify(candidates)[1].value.integer = "9"
    assert said(ENGLISH.classify(candidates)) == "Take three"


@pytest.mark.parametrize(("kind", "spoken"), [("digit", "one two"), ("ordinal", "twelfth"), ("plain", "12")])
def test_a_class_can_be_changed(kind, spoken):
    tokens = [replace(token, kind=kind) if token.value else token for token in classified("**Take** 12.")]
    assert said(tokens) == f"Take {spoken}."


def test_a_token_can_be_made_by_hand():
    assert said([by_hand("Take ", "plain"), by_hand("a dozen", "cardinal", Number("12"))]) == "Take twelve"
    assert said([by_hand("one. Two", "cardinal", Number("3")), by_hand(" left", "plain")]) == "three left"
    assert said([by_hand("1,024", "digit")]) == "one zero two four"
    assert ENGLISH.classify([by_hand("7", "candidate")])[0].value == Number("7")


def test_a_token_needs_no_written_text():
    tokens = ENGLISH.verbalize([by_hand("", "cardinal", Number("5")), by_hand(" cats", "plain")])
    assert [(t.written, t.spoken, t.start, t.end) for t in tokens] == [("", "five", 0, 0), (" cats", " cats", 0, 5)]


def test_a_lexicon_entry_can_be_given_a_value():
    normalize = Normalizer("en", lexicon={"IV": "intravenous", "kg": "kilos"})
    tokens = classified("IV and kg", normalize)
    tokens[0] = replace(tokens[0], kind="cardinal", value=Number("4"))
    assert said(tokens, normalize) == "four and kilos"


def test_the_token_of_a_users_rule_can_be_changed():
    rule = Rule(
        "ticket",
        r"T-(\d+)",
        lambda hit: f"ticket {hit.numbers.digits(hit.value.digits)}",
        parse=lambda match: Digits(match[1]),
    )
    normalize = Normalizer("en", rules=[rule])
    tokens = classified("T-5 or T-6", normalize)
    tokens[0].value.digits = "7"
    assert said(tokens, normalize) == "ticket seven or ticket six"
    tokens[0].kind = "plain"
    assert said(tokens, normalize) == "T-5 or ticket six"


@dataclass
class Colour:
    name: str


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        (by_hand("red", "colour", Colour("red")), "'en' cannot say Colour.*no verbalizer for Colour"),
        (by_hand("3", "cardinal", Number(3)), "strings of ASCII digits"),
        (by_hand("3", "date", Date("2024", "13", "1")), "no calendar has that day"),
        (by_hand("soon", "time"), "cannot read 'soon' as 'time'"),
        (by_hand("3", "cardinal", Number("3"), "fr"), "language 'fr', but only en"),
        ("3", "list of tokens"),
    ],
)
def test_what_cannot_be_said_is_refused_by_name(token, cause):
    with pytest.raises(InputError, match=cause):
        ENGLISH.verbalize([token])


def test_tokens_can_be_stored_between_stages():
    assert said(pickle.loads(pickle.dumps(classified("Take 3")))) == "Take three"
