import json
import subprocess
import sys

import pytest

TNORM = [sys.executable, "-m", "tnorm"]


def test_normalize_takes_text_and_options(run):
    assert run("normalize", "-5BBC", "-l", "bo", "-O", "latin=spell").stdout == "མོ་གྲངས་ལྔ་བྷི་བྷི་སི\n"


def test_text_may_start_with_a_minus(run):
    assert run("normalize", "-l", "en", "-5 is cold", "--protect", "-[x]").stdout == "minus five is cold\n"


def test_normalize_keeps_the_lines_of_standard_input(run):
    result = run("normalize", "-l", "en", "-p", "asr", input="\ufeffI am 5.\r\n\nA\u2028B".encode())
    assert result.stdout_bytes == "i am five\r\n\na\u2028b\n".encode()


def test_explain_says_what_changed_and_why(run):
    rows = [line.split() for line in run("explain", "a\u200b $5 ∮", "-l", "en").stdout.splitlines()]
    assert ["1-3", "fix", "zero_width", "<U+200B>"] in rows
    assert ["3-5", "read", "money", "$5", "→", "five", "dollars"] in rows
    assert rows[-1][:3] == ["6-7", "flag", "unspoken_symbol"]
    analysis = json.loads(run("explain", "$5", "-l", "en", "--json").stdout)
    assert (analysis["text"], analysis["tokens"][0]["value"]["currency"]) == ("five dollars", "$")


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["-l", "xx"], b"", "unknown language"),
        (["-l", "en", "-O", "nope=1"], b"", "unknown option"),
        (["-l", "en", "-O", "nope"], b"", "name=value"),
        (["-l", "en", "--profiel"], b"", "No such option"),
        (["-l", "en"], b"fine\n\xff", "line 2: not UTF-8"),
    ],
)
def test_bad_input_gets_one_message(run, arguments, stdin, message):
    assert message in run("normalize", *arguments, input=stdin, fails=True).stderr


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "in.txt").write_text("It is 5.\n" * 100_000)
    with (tmp_path / "in.txt").open() as stdin:
        process = subprocess.Popen(
            [*TNORM, "normalize", "-l", "en"], stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert process.stdout.readline() == b"It is five.\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_help_loads_no_language_and_no_extra():
    program = "import sys; from tnorm.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    unwanted = ("tnorm.langs.", "tnorm.wordvoice", "sudachipy", "numpy", "hypothesis", "distributed", "ftfy", "jinja2")
    assert "tnorm.cli.corpus" in loaded
    assert [module for module in loaded if module.startswith(unwanted)] == []


@pytest.mark.parametrize(
    ("missing", "program", "extra"),
    [
        ("sudachipy", "tnorm.Normalizer('ja', reading=True)", "ja"),
        ("hypothesis", "import tnorm.testing.strategies", "testing"),
        ("librosa", "import tnorm.wordvoice.acoustics", "audio"),
    ],
)
def test_a_missing_extra_gives_its_install_command(missing, program, extra):
    program = f"import sys, tnorm; sys.modules[{missing!r}] = None; {program}"
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr.splitlines()[-1]
    assert "MissingExtraError" in error
    assert f'pip install ".[{extra}]"' in error
