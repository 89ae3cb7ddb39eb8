import gc
import gzip
import json
import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import tnorm
from tnorm.langs.yoruba import restore
from tnorm.langs.yoruba.restore.model import FORMAT, SHIPPED, VERSION
from tnorm.rules.unicode import graphemes, nfc, nfd

CORPUS = [
    f"{who} {does} {where}."
    for who in ("Bàbá", "Ìyá mi", "Àwọn àgbẹ̀", "Ọ̀rẹ́ wa")
    for does in ("gbé pópóṣìnṣìn", "rí ọkọ̀ ńlá", "fẹ́ ọkọ tuntun")
    for where in ("lánàá", "ní ìlú", "lọ́jà")
]
WORDS = """awon omo naa ni ti o wa de ko si lo fun won ile oko igba n a e Mo O Eko ADE ọjọ ọmọ àwon ilé wọ́n rè Obama
    the of were to so won't lagbaja sagbelaruge l'Eko 1. 5 200 ade@ile.com #ile , . ! ? - ( ) "a" """


@pytest.fixture(scope="module")
def small_model():
    return restore.train(CORPUS)


def restorer(path):
    return tnorm.Normalizer("yo", profile="clean", restore_model=path)


def mixed_texts(count):
    rng, words = Random(0), WORDS.split()
    return [" ".join(rng.choices(words, k=rng.randint(1, 9))) for _ in range(count)]


def test_restoration_is_off_by_default():
    assert tnorm.normalize("awon omo", "yo") == "awon omo"


def test_marks_are_only_added():
    clean, restoring = (tnorm.Normalizer("yo", profile="clean", restore=on) for on in (False, True))
    for text in mixed_texts(1500):
        for given, restored in zip(graphemes(nfd(clean(text))), graphemes(nfd(restoring(text))), strict=True):
            assert restored[0] == given[0] and set(given) <= set(restored), text


@pytest.mark.parametrize("profile", ["clean", "tts", "asr"])
def test_a_second_pass_changes_nothing(profile):
    normalize = tnorm.Normalizer("yo", profile=profile, restore=True)
    for text in mixed_texts(2500):
        assert normalize(once := normalize(text)) == once, text


@pytest.mark.parametrize("frame", ["{}", "ọmọ {}", "ọjọ́ {}", "₦{}", "{}%", "{} km"])
def test_readings_are_never_respelt(frame):
    plain, restoring = tnorm.Normalizer("yo"), tnorm.Normalizer("yo", restore=True)
    for number in *range(220), *range(300, 2100, 100), 10**6, 10**9:
        spoken = plain(frame.format(number))
        assert restoring(frame.format(number)) == restoring(spoken) == spoken


def test_each_restored_word_is_reported_at_its_place():
    analysis = tnorm.Normalizer("yo", restore=True).analyze("Mo ri awon 3 ati John")
    assert [analysis.source[fix.start : fix.end] for fix in analysis.fixes] == ["ri", "awon", "ati"]


def test_a_very_long_sentence_and_a_very_long_word():
    normalize = tnorm.Normalizer("yo", profile="clean", restore=True)
    assert normalize("awon omo " * 10_000) == "àwọn ọmọ " * 10_000
    assert normalize("awon " + "ba" * 50_000) == "àwọn " + "ba" * 50_000


def test_a_new_word_gets_no_dot_where_the_writer_gives_them():
    normalize = tnorm.Normalizer("yo", profile="clean", restore=True)
    assert "\u0323" in nfd(normalize("awon omo naa ti afojusonaleyin").split()[-1])
    guessed = nfd(normalize("awọn ọmọ naa ti afojusonaleyin").split()[-1])
    assert not guessed.isascii() and "\u0323" not in guessed


def test_loading_leaves_the_garbage_collector_on(tmp_path):
    (tmp_path / "model").write_text("{}")
    with pytest.raises(tnorm.TnormError):
        restorer(tmp_path / "model")
    assert gc.isenabled()


def test_threads_share_a_model(small_model, tmp_path):
    for name in "ab":
        small_model.save(tmp_path / name)
    texts = mixed_texts(400)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(restorer(tmp_path / "a"), texts)) == restorer(tmp_path / "b").batch(texts)


def test_the_shipped_model_is_small_and_loaded_once():
    assert SHIPPED.stat().st_size < 3_000_000
    assert restore.rewrite(None) is restore.rewrite(SHIPPED)


@pytest.mark.parametrize("name", ["model.json", "model.json.gz"])
def test_a_trained_model_knows_its_corpus(small_model, tmp_path, name):
    small_model.save(tmp_path / name)
    assert restore.load(tmp_path / name) == small_model
    normalize = restorer(tmp_path / name)
    assert normalize("Baba gbe poposinsin lanaa.") == "Bàbá gbé pópóṣìnṣìn lánàá."
    assert normalize("Iya mi ri oko nla. Iya mi fe oko tuntun.") == "Ìyá mi rí ọkọ̀ ńlá. Ìyá mi fẹ́ ọkọ tuntun."


def test_training_is_reproducible(small_model, tmp_path):
    small_model.save(tmp_path / "first.gz")
    restore.train(CORPUS).save(tmp_path / "second.gz")
    assert (tmp_path / "first.gz").read_bytes() == (tmp_path / "second.gz").read_bytes()


def test_unmarked_and_repeated_sentences_teach_nothing(small_model):
    assert restore.train([*CORPUS, *CORPUS, "Baba gbe poposinsin lanaa.", "This is English."]) == small_model


def test_a_slip_is_counted_as_the_word_it_stands_for(small_model):
    model = restore.train(["Àwọn àgbẹ̀ àti ọ̀rẹ́ wa gbé pópósìnsìn ńlá lánàá ní ìlú wọn."], small_model)
    assert "pópósìnsìn" not in model.words
    assert model.words["pópóṣìnṣìn"] == small_model.words["pópóṣìnṣìn"] + 1


def test_a_changed_file_is_read_again(small_model, tmp_path):
    path = tmp_path / "model.json"
    small_model.save(path)
    assert restorer(path)("poposinsin") == "pópóṣìnṣìn"
    path.write_text(path.read_text("utf-8").replace("pópóṣìnṣìn", "pòpòṣínṣín"), "utf-8")
    os.utime(path, (1, 1))
    assert restorer(path)("poposinsin") == "pòpòṣínṣín"


def model_file(**changes):
    fields = {"format": FORMAT, "version": VERSION, "words": {"ọmọ": 1}, "pairs": {}, "weights": {}}
    return json.dumps(fields | changes).encode()


def test_the_weights_of_format_1_keep_their_meaning(tmp_path):
    weights = {"ọkọ̀": {"-1 ra": 200, "+2 ni": 200, "> oja": 200, "mo ri _": 200}}
    (tmp_path / "model").write_bytes(model_file(version=1, words={"ọkọ": 3, "ọkọ̀": 2}, weights=weights))
    texts = ["ri oko", "ra oko", "oko mi ni", "oko mi wa oja", "mo ri oko"]
    assert ["ọkọ̀" in text for text in restorer(tmp_path / "model").batch(texts)] == [False, True, True, True, True]


def test_the_least_model_works(tmp_path):
    (tmp_path / "model").write_bytes(model_file())
    assert restorer(tmp_path / "model")("omo, John") == "ọmọ, John"


DAMAGED = {
    "empty": b"",
    "not text": b"\xff\x00\xfe",
    "pickle": pickle.dumps({"words": {}}),
    "cut short": gzip.compress(model_file())[:-12],
    "bad gzip": b"\x1f\x8b" + bytes(30),
    "other JSON": b"[1]",
    "nested": b"[" * 100_000,
    "other format": model_file(format="other"),
    "no words": model_file(words={}),
    "not a word": model_file(words={"ọmọ 1": 1}),
    "not NFC": model_file(words={nfd("ọmọ"): 1}),
    "zero count": model_file(words={"ọmọ": 0}),
    "wrong type": model_file(pairs={"ọmọ": [1]}),
    "huge weight": model_file(weights={"ọmọ": {"": 10**9}}),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_model_is_refused_at_once(tmp_path, damage):
    (tmp_path / "model").write_bytes(DAMAGED[damage])
    with pytest.raises(tnorm.TnormError, match=r"model is damaged.*tnorm train"):
        restorer(tmp_path / "model")


def test_a_newer_or_missing_model_is_refused_at_once(tmp_path):
    (tmp_path / "newer").write_bytes(model_file(version=VERSION + 1, words=[]))
    with pytest.raises(tnorm.TnormError, match=f"format version {VERSION + 1}.*upgrade"):
        restorer(tmp_path / "newer")
    for path in tmp_path / "missing", tmp_path:
        with pytest.raises(tnorm.TnormError, match="cannot read the restoration model"):
            restorer(path)


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_text(nfd("\r\n".join(CORPUS)).replace("\u0323", "\u0329"), "utf-8-sig")
    return path


def test_the_command_cleans_its_corpus(run, corpus, small_model, tmp_path):
    run("train", corpus, "-o", tmp_path / "model.gz", "--from-scratch")
    assert restore.load(tmp_path / "model.gz") == small_model


def test_the_command_adds_to_the_shipped_model(run, corpus, tmp_path):
    run("train", corpus, "-o", tmp_path / "model")
    assert restore.load(tmp_path / "model").words["ti"] == restore.load().words["ti"]
    assert restorer(tmp_path / "model")("Awon omo naa gbe poposinsin.") == nfc("Àwọn ọmọ náà gbé pópóṣìnṣìn.")


def test_the_command_adds_to_another_model(run, corpus, small_model, tmp_path):
    small_model.save(tmp_path / "model")
    run("train", corpus, "-o", tmp_path / "model", "--base", tmp_path / "model")
    assert restore.load(tmp_path / "model").words["pópóṣìnṣìn"] == 2 * small_model.words["pópóṣìnṣìn"]


@pytest.mark.parametrize(("content", "message"), [(b"awon omo naa", "nothing to learn"), (b"\xe0wa", "not UTF-8")])
def test_a_failed_command_leaves_the_old_model(run, corpus, tmp_path, content, message):
    corpus.write_bytes(content)
    (tmp_path / "model").write_text("old")
    assert message in run("train", corpus, "-o", tmp_path / "model", "--from-scratch", fails=True).stderr
    assert (tmp_path / "model").read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["corpus.txt", "model"]


def test_the_command_refuses_to_overwrite_its_corpus_or_take_two_bases(run, corpus, tmp_path):
    assert "is an input" in run("train", corpus, "-o", corpus, fails=True).stderr
    assert (
        "not both"
        in run("train", corpus, "-o", tmp_path / "model", "--base", SHIPPED, "--from-scratch", fails=True).stderr
    )
