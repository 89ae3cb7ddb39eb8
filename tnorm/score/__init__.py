"""Scores a recogniser or a front end against references."""

from tnorm.score.files import Pairs, read_pairs
from tnorm.score.findings import Findings
from tnorm.score.kana import KanaReference, KanaSample, KanaScores, kana_scores
from tnorm.score.kana_files import read_kana_pairs
from tnorm.score.rates import Errors, Sample, Scores, cer, error_rates, wer

__all__ = [
    "Errors",
    "Findings",
    "KanaReference",
    "KanaSample",
    "KanaScores",
    "Pairs",
    "Sample",
    "Scores",
    "cer",
    "error_rates",
    "kana_scores",
    "read_kana_pairs",
    "read_pairs",
    "wer",
]
