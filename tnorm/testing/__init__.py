"""Fuzz-testing for normalization rules: the promises, generators of text, and the runner."""

from tnorm.testing.examples import check_examples
from tnorm.testing.fuzzer import Failure, FuzzReport, check_promises, fuzz
from tnorm.testing.promises import PROMISES, TEXT_PROMISES, BrokenPromise, keep
from tnorm.testing.texts import Samples

__all__ = [
    "PROMISES",
    "TEXT_PROMISES",
    "BrokenPromise",
    "Failure",
    "FuzzReport",
    "Samples",
    "check_examples",
    "check_promises",
    "fuzz",
    "keep",
]
