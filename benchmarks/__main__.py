"""Prints tnorm's accuracy and speed, beside the other tools that are installed."""

import argparse
import warnings
from importlib import import_module
from pathlib import Path

SECTIONS = [
    *("accuracy", "inverse", "conformance"),
    *("peers", "interfaces", "documents", "startup", "live", "manifests", "scoring", "growth"),
]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--data", type=Path, help="real corpora: LANG/*.txt, LANG/*.jsonl and unicode/")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {unknown.pop()!r}")
    if arguments.data and not arguments.data.is_dir():
        parser.error(f"{arguments.data} is no folder")
    warnings.simplefilter("ignore")
    for section in arguments.sections or SECTIONS:
        module = import_module(section)
        print(f"\n## {module.__doc__}\n", flush=True)
        try:
            module.run(arguments.data)
        except ModuleNotFoundError as error:
            if (error.name or "").startswith("tnorm"):
                raise
            print(f"Left out: it needs {error.name}. See benchmarks/requirements.txt.")
