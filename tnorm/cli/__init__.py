"""The `tnorm` command. Each subcommand imports what it needs only when it runs."""

import gc
import io
import os
import signal
import sys
from typing import Any

import click

from tnorm.cli.annotate import annotate
from tnorm.cli.corpus import corpus, split
from tnorm.cli.denormalize import denormalize
from tnorm.cli.fuzz import fuzz
from tnorm.cli.score import score
from tnorm.cli.text import explain, normalize
from tnorm.cli.train import train
from tnorm.display import printable
from tnorm.errors import TnormError


class _Commands(click.Group):
    def main(self, args: Any = None, *others: Any, **keywords: Any) -> Any:
        # On Windows, Click expands ~, * and %NAME% in every argument. That would change TEXT and patterns.
        command = self.commands.get("".join(sys.argv[1:2]))
        takes_many_files = command is not None and any(each.nargs == -1 for each in command.params)
        return super().main(args, *others, **{"windows_expand_args": takes_many_files, **keywords})

    def invoke(self, ctx: click.Context) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except TnormError as error:
            raise click.ClickException("\n".join(map(printable, str(error).split("\n")))) from error
        except BrokenPipeError:
            # The reader has gone, as with `| head`. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{place}{error.strerror or error}")) from error
        return result


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tnorm-tts")
def main() -> None:
    """Normalize text for speech synthesis and recognition."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    # A command makes many small objects and few cycles, so frequent collections are wasted time.
    gc.set_threshold(50_000)
    # Exit through an exception, as Ctrl-C does, so that half-written files are removed.
    for ending in signal.Signals:
        if ending.name in ("SIGTERM", "SIGHUP") and signal.getsignal(ending) == signal.SIG_DFL:
            signal.signal(ending, lambda number, _frame: sys.exit(128 + number))


for command in normalize, explain, denormalize, corpus, split, score, annotate, fuzz, train:
    main.add_command(command)
