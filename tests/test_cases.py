from random import Random

import pytest
from casefiles import CASES, LANGS, normalizer

import tnorm
from tnorm.testing import PROMISES, check_examples, keep


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.place)
def test_case(case):
    normalize = normalizer(case.settings)
    assert normalize(case.written) == case.spoken
    analysis = normalize.analyze(case.written)
    reported = {found.name for found in analysis.fixes + analysis.flags} | {t.kind for t in analysis.tokens}
    for name in case.names:
        assert (name.lstrip("-") in reported) != name.startswith("-"), f"{name} against {reported}"
    for promise in PROMISES.keys() - {"linear", "triggers"}:
        keep(promise, normalize, case.written)


@pytest.mark.parametrize("lang", [*LANGS, "mixed"])
def test_triggers_miss_nothing_in_a_sample_of_the_cases(lang):
    cases = [case for case in CASES if case.place.startswith(f"{lang}/")]
    for case in Random(0).sample(cases, len(cases) // 10):
        keep("triggers", normalizer(case.settings), case.written)


@pytest.mark.parametrize("lang", LANGS)
def test_every_built_in_rule_has_examples_that_hold(lang):
    normalize = tnorm.Normalizer(lang)
    assert [rule.name for rule in normalize.languages[0].rules if not rule.examples] == []
    check_examples(normalize, built_in=True)
