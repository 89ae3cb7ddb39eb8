"""What an earlier version stored still opens."""

import pickle
from pathlib import Path

import tnorm
from tnorm.rules.amounts import Notation

STORED = Path(__file__).parent / "stored"


def test_a_normalizer_that_version_0_1_0_pickled():
    normalize = pickle.loads((STORED / "normalizer-0.1.0.pickle").read_bytes())
    assert normalize("NBA有2張 {{x_1}} [laugh] Dr. colour TKT-5") == "en bee ay有兩張 {{x_1}} dr color ticket five"


def test_a_rule_made_from_a_shared_recogniser_can_be_stored():
    rule = Notation().fraction().rule(lambda hit: f"{hit.value.numerator} of {hit.value.denominator}", {})
    assert pickle.loads(pickle.dumps(tnorm.Normalizer("en", rules=[rule])))("3/4") == "three of four"
