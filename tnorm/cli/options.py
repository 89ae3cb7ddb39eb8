"""The options that several subcommands share."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from tnorm.normalizer import Normalizer
from tnorm.outputs import as_private_as, sparing

Command = Callable[..., None]
Decorator = Callable[[Command], Command]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)

_KEYWORDS = ("lang", "profile", "lexicon", "rules", "protect", "disable")


class TextCommand(click.Command):
    """Its TEXT may start with a minus or a bullet: "-5 is cold"."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        takes_value = {
            name for x in self.params if not getattr(x, "is_flag", False) for name in x.opts if name[0] == "-"
        }
        for place, argument in enumerate(args if "--" not in args else ()):
            if re.match(r"-+[^A-Za-z-]", argument) and not (place and args[place - 1] in takes_value):
                return super().parse_args(ctx, [*args[:place], *args[place + 1 :], "--", argument])
        return super().parse_args(ctx, args)


def _together(*options: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


manifest_options = _together(
    click.option(
        "--format",
        help="text, jsonl, json, cuts, csv, tsv, list, ljspeech, kaldi, parquet, srt or vtt.  [default: from the file]",
    ),
    click.option("--encoding", default="utf-8", show_default=True, help="The input's encoding. Output is UTF-8."),
    click.option("--columns", metavar="NAMES", help="Name the columns of a list with no header: id,speaker,text."),
)
worker_options = _together(
    click.option("-j", "--jobs", type=click.IntRange(1), default=1, show_default=True, help="Local processes."),
    click.option("--scheduler", metavar="ADDRESS", help="A Dask scheduler, in place of local processes."),
)


def named_values(pairs: tuple[str, ...]) -> dict[str, str]:
    """The NAME=VALUE pairs of -O, as keywords."""
    if wrong := [pair for pair in pairs if "=" not in pair]:
        raise click.BadParameter(f"{wrong[0]!r} must be name=value", param_hint="-O")
    return dict(pair.split("=", 1) for pair in pairs)


def with_keywords(profile: str, *, needs_lang: bool = False) -> Decorator:
    """Add the options of a normalizer to a command, which gets their values as one dict, `keywords`."""
    profiles = click.Choice(["clean", "tts", "asr"])
    options = _together(
        click.option(
            "-l", "--lang", required=needs_lang, help="A language, or several with the main one first: ug,zh."
        ),
        click.option("-p", "--profile", type=profiles, default=profile, show_default=True),
        click.option("-O", "--option", multiple=True, metavar="NAME=VALUE", help="An option: restore=true, tags=drop."),
        click.option("--lexicon", type=FILE, help="A file of written<TAB>spoken lines."),
        click.option("--rules", multiple=True, metavar="MODULE:NAME", help="Your own fixes, checks and rules."),
        click.option("--protect", multiple=True, metavar="PATTERN", help="Leave what matches untouched."),
        click.option("--disable", multiple=True, metavar="NAME", help="Switch a built-in fix or rule off."),
    )

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(option: tuple[str, ...], **given: Any) -> None:
            keywords = {name: given.pop(name) for name in _KEYWORDS} | named_values(option)
            if keywords["rules"]:
                sys.path.insert(0, str(Path.cwd()))
            with sparing(_files_named_in(keywords)), as_private_as(_inputs_among(given)):
                command(keywords, **given)

        return options(run)

    return decorate


def _inputs_among(given: dict[str, Any]) -> list[Path]:
    parameters = click.get_current_context().command.params
    inputs = [given.get(each.name or "") for each in parameters if getattr(each.type, "exists", False)]
    paths = [
        path for each in inputs for path in (each if isinstance(each, tuple) else [each]) if isinstance(path, Path)
    ]
    return [path / "text" if path.is_dir() else path for path in paths]


def _files_named_in(keywords: dict[str, Any]) -> Iterator[str | Path]:
    """The lexicon, the modules of rules, and any option that may name a file, such as a model."""
    yield from (value for name, value in keywords.items() if value and name not in _KEYWORDS)
    if keywords["lexicon"]:
        yield keywords["lexicon"]
    for rules in keywords["rules"]:
        with suppress(Exception):  # the normalizer says what is wrong with it
            module = find_spec(rules.partition(":")[0])
            yield from [module.origin] if module and module.origin else []


def with_normalizer(profile: str) -> Decorator:
    """As `with_keywords`, but the command gets the normalizer."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(keywords: dict[str, Any], **given: Any) -> None:
            command(Normalizer(**keywords), **given)

        return with_keywords(profile, needs_lang=True)(run)

    return decorate
