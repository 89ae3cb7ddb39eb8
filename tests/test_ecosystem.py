"""The calling conventions of `datasets` and jiwer."""

import os
import subprocess
import sys

import jiwer

import tnorm

MAP = """
import sys, datasets, tnorm
normalize = tnorm.Normalizer("en", disable={"emoji", "ornament"}, rules=[tnorm.Rule("mine", "X", sys.argv[1])])
normalize("used once: 1")
rows = datasets.Dataset.from_dict({"text": ["1 X", "2", "3", "4"]})
rows = rows.map(lambda batch: {"text": normalize.batch(batch["text"])}, batched=True, num_proc=2)
print(rows._fingerprint, *rows["text"])
"""


def test_the_cache_key_of_datasets_is_stable_and_follows_the_rules(tmp_path):
    def mapped(word, hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
        command = [sys.executable, "-c", MAP, word]
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.split()

    first, again, other = mapped("ex", "1"), mapped("ex", "2"), mapped("ten", "1")
    assert first[1:] == ["one", "ex", "two", "three", "four"]
    assert first[0] == again[0] != other[0]


def test_batch_is_a_jiwer_transform():
    transform = jiwer.Compose([tnorm.Normalizer("yo", "asr").batch, jiwer.ReduceToListOfListOfWords()])
    rate = jiwer.wer(
        ["Ọmọ, wá."], ["o\u0323mo\u0323 wa"], reference_transform=transform, hypothesis_transform=transform
    )
    assert rate == 1 / 2
