"""Runs the examples in the docs: `pycon` and `console` blocks, among the files that a page marks."""

import doctest
import re
import shlex
import subprocess
import sys
from dataclasses import is_dataclass
from importlib import import_module
from inspect import isfunction, signature
from pathlib import Path
from pkgutil import iter_modules

import pytest
from casefiles import LANGS

from tnorm import Normalizer, rules
from tnorm.cli import main
from tnorm.corpus import normalize_corpus, rewrite_corpus, split_corpus
from tnorm.langs import locate
from tnorm.rules import values
from tnorm.rules.recognisers import Recogniser
from tnorm.testing import PROMISES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:<!-- (file|entry point): ([^\n]+) -->\n)?```(\w*)\n(.*?)^```$", re.M | re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    for mark, name, language, body in BLOCK.findall(page.read_text("utf-8")):
        if mark == "file":
            Path(name).write_text(body, "utf-8")
        elif mark == "entry point":
            Path("outside-1.dist-info").mkdir()
            Path("outside-1.dist-info/METADATA").write_text("Name: outside\nVersion: 1\n")
            Path("outside-1.dist-info/entry_points.txt").write_text(f"[tnorm.languages]\n{name}\n")
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert doctest.DocTestRunner(verbose=False).run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "console":
            for command, wanted in re.findall(r"^\$ tnorm (.*)\n((?:(?!\$ ).*\n)*)", body, re.M):
                arguments = [sys.executable, "-m", "tnorm", *shlex.split(command)]
                got = subprocess.run(
                    arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
                ).stdout
                assert doctest.OutputChecker().check_output(wanted, got, doctest.ELLIPSIS), got
        else:
            assert language != "python", "a python block must be a file that a later example uses"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists()
        assert not heading or heading in anchors(target), f"{name}#{heading}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_derived_table_is_in_the_notice_with_its_script():
    notice, package = (ROOT / "NOTICE").read_text("utf-8"), ROOT / "tnorm"
    listed = {
        table: script
        for paths, script in re.findall(r"^((?:\w+/.*\n)+)(?:  .*\n)+?  Script: (.*)", notice, re.M)
        for line in paths.splitlines()
        for table in package.glob(line.split()[0])
    }
    derived = {
        table: credit[1]
        for table in package.rglob("*.tsv")
        if (credit := re.search(r"^# .* by (scripts/\w+\.py)", table.read_text("utf-8"), re.M))
    }
    assert derived == {table: script for table, script in listed.items() if table.suffix == ".tsv"}
    assert {ROOT / script for script in listed.values()} == set((ROOT / "scripts").glob("*.py"))


def test_every_promise_and_keyword_is_in_the_reference():
    architecture, api = ((ROOT / "docs" / name).read_text("utf-8") for name in ("architecture.md", "api.md"))
    assert [name for name in PROMISES if f"| `{name}` |" not in architecture] == []
    functions = [Normalizer, normalize_corpus, split_corpus, rewrite_corpus]
    parameters = [each for function in functions for each in signature(function).parameters.values()]
    keywords = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]
    keywords += [name for lang in LANGS for name in locate(lang).module.Options.model_fields]
    assert [name for name in keywords if f"`{name}`" not in api] == []


def test_every_command_and_option_is_in_the_reference():
    reference = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for name, command in main.commands.items():
        assert f"`{name}" in reference
        flags = [parameter.opts[0] for parameter in command.params if parameter.opts[0].startswith("-")]
        assert [flag for flag in flags if f"`{flag}" not in reference] == []


def test_every_value_and_recogniser_is_listed():
    page = (ROOT / "docs" / "values.md").read_text("utf-8")
    named = [name for name, each in vars(values).items() if is_dataclass(each)]
    for found in iter_modules(rules.__path__):
        module = import_module(f"tnorm.rules.{found.name}")
        owners = [module, *(each for each in vars(module).values() if isinstance(each, type))]
        for name, each in (pair for owner in owners for pair in vars(owner).items() if pair[0][0] != "_"):
            gives_one = isfunction(each) and each.__annotations__.get("return") is Recogniser
            named += [name] * (gives_one or isinstance(each, Recogniser))
    assert len(named) > 80
    assert [name for name in dict.fromkeys(named) if f"`{name}`" not in page] == []
