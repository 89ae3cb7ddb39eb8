"""What every built-in language must do alike."""

from dataclasses import replace

import pytest
from casefiles import CASES, LANGS, normalizer

import tnorm
from tnorm.rules.context import Context
from tnorm.rules.wording import Wording
from tnorm.testing.promises import hits_of

SHARED_FORMS = {
    ".5": ["decimal"],
    "-.5": ["decimal"],
    "~5": ["sign", "cardinal"],
    "<5": ["sign", "cardinal"],
    "#1": ["sign", "cardinal"],
    "18+": ["cardinal", "sign"],
    "4.5/5": ["rating"],
    "2.500.000": ["cardinal"],
    "1. Abc": ["list_marker"],
    "2.5M": ["scaled"],
    "50k": ["scaled"],
    "$2.5M": ["money"],
    "-$.50": ["money"],
    "5mΩ": ["measure"],
    "1.5e-3": ["scientific"],
    "2026-03-15T14:30:00Z": ["timestamp"],
    "3:25.45": ["duration"],
    "0x1F": ["code"],
    "XQ40B8": ["code"],
    "4111 1111 1111 1111": ["code"],
    "192.168.1.20:8080": ["electronic"],
    "A ✅": ["sign"],
    "▼5%": ["sign", "percent"],
    "★★★☆☆": ["stars"],
}


@pytest.mark.parametrize("lang", LANGS)
def test_a_shared_form_has_one_kind(lang):
    analyze = tnorm.Normalizer(lang).analyze
    kinds = {form: [token.kind for token in analyze(form).tokens if token.rule] for form in SHARED_FORMS}
    assert kinds == SHARED_FORMS


@pytest.mark.parametrize("lang", LANGS)
def test_every_rule_gives_a_value_and_leaves_the_words_to_a_verbalizer(lang):
    language = tnorm.Normalizer(lang).languages[0]
    assert [rule.name for rule in language.rules if rule.say is not None or rule.parse is None] == []
    assert Wording({}).verbalizers().keys() <= language.verbalizers.keys()


@pytest.mark.parametrize("lang", LANGS)
def test_a_value_is_said_without_a_look_at_how_it_was_written(lang):
    normalize = tnorm.Normalizer(lang)
    analyses = [normalize.analyze(written) for rule in normalize.languages[0].rules for written in rule.examples]
    analyses += [normalizer(case.settings).analyze(case.written) for case in CASES if case.place.startswith(lang)]
    for hit in (hit for analysis in analyses for hit in hits_of(analysis)):
        blanked = hit.text[: hit.start] + "\ufffc" + hit.text[hit.end :]
        context = Context(blanked, hit.start, hit.start + 1, hit.language, hit.suffix, [])
        assert context.say(replace(hit.value)) == hit.spoken(), hit.text
