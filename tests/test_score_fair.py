"""What a score lets pass, and what it never does."""

from pathlib import Path

import pytest

from tnorm.score import cer, error_rates, wer

PAIRS = [line.split("\t") for line in Path(__file__).with_name("scoring_pairs.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(("lang", "one", "other", "verdict"), PAIRS)
def test_pair_in_both_directions(lang, one, other, verdict):
    rates = [rate(*sides, lang) for rate in (wer, cer) for sides in ((one, other), (other, one))]
    assert [each == 0 for each in rates] == [verdict == "free"] * 4


def test_a_number_weighs_as_many_words_as_the_reference_has():
    errors = error_rates("one hundred and five cats", "105 hats", "en").words
    assert (errors.count, errors.length) == (1, 5)


def test_a_variant_beside_a_real_error_is_still_free():
    assert error_rates("we do not know colours", "he don't no colors", "en").words.count == 2


def test_verbatim_counts_everything(run):
    assert wer("I do not", "um I don't", "en", verbatim=True) == 1
    Path("both.csv").write_text("text,prediction\nthe colour,the color\n")
    assert "wer                 0.00%" in run("score", "both.csv", "-l", "en").output
    assert "wer                50.00%" in run("score", "both.csv", "-l", "en", "--verbatim").output
