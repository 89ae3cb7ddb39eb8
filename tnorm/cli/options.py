"""The options that describe a normalizer, shared by every subcommand."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from tnorm.normalizer import Normalizer

Command = Callable[..., None]
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def pairs(given: tuple[str, ...], option: str) -> dict[str, str]:
    for pair in given:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} must be name=value", param_hint=option)
    return dict(pair.split("=", 1) for pair in given)


def with_normalizer(profile: str) -> Callable[[Command], Command]:
    """Give a command the shared options, and pass it a `normalizer` in their place."""
    options = [
        click.option("-l", "--lang", required=True, help="A language, or several with the main one first: ug,zh."),
        click.option("-p", "--profile", type=click.Choice(["clean", "tts", "asr"]), default=profile, show_default=True),
        click.option("-O", "--option", multiple=True, metavar="NAME=VALUE", help="An option: restore=true, tags=drop."),
        click.option("--lexicon", type=FILE, help="A file of written<TAB>spoken lines."),
        click.option("--rules", multiple=True, metavar="MODULE:NAME", help="Your own fixes, checks and rules."),
        click.option("--protect", multiple=True, metavar="PATTERN", help="Leave what matches untouched."),
        click.option("--disable", multiple=True, metavar="NAME", help="Switch a built-in fix or rule off."),
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(option: tuple[str, ...], **given: Any) -> None:
            keywords = {name: given.pop(name) for name in ("lang", "profile", "lexicon", "rules", "protect", "disable")}
            if keywords["rules"]:
                sys.path.insert(0, str(Path.cwd()))
            command(Normalizer(**{**keywords, **pairs(option, "-O")}), **given)

        for option in reversed(options):
            option(run)
        return run

    return decorate
