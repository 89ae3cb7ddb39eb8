"""Makes text to test a normalizer with. Every choice comes from one `Random`, so a seed repeats a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from tnorm.display import unescaped
from tnorm.langs import locate
from tnorm.rules.patterns import compile_pattern
from tnorm.rules.tables import rows
from tnorm.rules.unicode import nfd

_SHARED = {name: list(map(unescaped, cells)) for name, *cells in rows(__file__, "fragments")}
_DIGITS = compile_pattern(r"\d+")
_PLACEHOLDER = compile_pattern(r"(?<![A-Z])[NDQ]+(?!o\.|[A-Z])|(?<=B)N")
_ANSWERS = "✅❌"
_ROUND_NUMBERS = (0, 1, 2, 10, 11, 12, 15, 20, 100, 101, 1000, 2000, 10**4, 10**6, 10**8, 10**12, 10**16)


@dataclass(frozen=True)
class Samples:
    """What the fuzzer builds a language's text from: its module's `SAMPLES`, or its `data/samples.tsv`."""

    words: Sequence[str] = ("word",)
    separator: str = " "
    stop: str = "."
    damages: Sequence[tuple[str, str, str]] = ()
    """A fix's name, correct text, and that text damaged."""


@cache
def samples_of(lang: str) -> Samples:
    module = locate(lang).module
    if isinstance(given := getattr(module, "SAMPLES", None), Samples):
        return given
    module_file = getattr(module, "__file__", None) or ""
    if not (Path(module_file).parent / "data" / "samples.tsv").exists():
        return Samples()
    table = [(name, list(map(unescaped, cells))) for name, *cells in rows(module_file, "samples")]
    single = {name: "".join(cells) for name, cells in table if name in ("separator", "stop")}
    words = [word for name, cells in table if name == "words" for word in cells]
    damages = [(name.removeprefix("damage:"), cells[0], cells[1]) for name, cells in table if ":" in name]
    return Samples(words, single.get("separator", " "), single.get("stop", "."), damages)


class Texts:
    """Text in the given languages. `seeds` are examples of rules, which are mutated and mixed in."""

    def __init__(self, langs: Sequence[str], seeds: Sequence[str] = (), own_seeds: Sequence[str] = ()) -> None:
        self.samples = [samples_of(lang) for lang in langs]
        self._seeds, self._own_seeds = seeds, own_seeds

    def word(self, rng: Random) -> str:
        return rng.choice(rng.choice(self.samples).words)

    def correct_sentence(self, rng: Random) -> str:
        return _sentence(rng, rng.choice(self.samples))

    def number(self, rng: Random) -> str:
        """A number of any class, or a rule's example with other digits."""
        if self._seeds and rng.random() < 0.4:
            return _with_other_digits(rng, rng.choice(self._seeds))
        return _filled(rng, rng.choice(_SHARED["numbers"]))

    def meaningful(self, rng: Random) -> str:
        """A short form in which each character counts, sometimes in the digits of another script."""
        form = _filled(rng, rng.choice(_SHARED["meaningful"]))
        if rng.random() < 0.15:
            zero = ord(rng.choice(_SHARED["zeros"]))
            form = form.translate({ord(str(digit)): zero + digit for digit in range(10)})
        return form if rng.random() < 0.8 and form[0] not in _ANSWERS else f"{self.word(rng)} {form}"

    def sentence(self, rng: Random) -> str:
        """Words with numbers among them."""
        samples = rng.choice(self.samples)
        parts = [self.number(rng) if rng.random() < 0.4 else self.word(rng) for _ in range(rng.randint(1, 6))]
        gaps = (samples.separator, samples.separator, " ")
        return "".join(part + rng.choice(gaps) for part in parts[:-1]) + parts[-1] + samples.stop

    def damaged(self, rng: Random) -> tuple[str, str]:
        """A correct sentence, and the same with a fault that `clean` must repair."""
        samples = rng.choice(self.samples)
        correct = _sentence(rng, samples)
        damages = [(good, bad) for _, good, bad in samples.damages if good in correct]
        if damages and rng.random() < 0.8:
            good, bad = rng.choice(damages)
            place = rng.choice([i for i in range(len(correct)) if correct.startswith(good, i)])
            return correct, correct[:place] + bad + correct[place + len(good) :]
        stray = rng.choice("\N{RIGHT-TO-LEFT MARK}\N{ZERO WIDTH NO-BREAK SPACE}\N{ZERO WIDTH SPACE}")
        return correct, rng.choice([nfd(correct), stray + correct, correct.replace(" ", "\N{NO-BREAK SPACE}")])

    def hostile(self, rng: Random) -> str:
        """Fragments of every kind, with and without spaces between them."""
        gaps = ("", "", " ", rng.choice(self.samples).separator)
        return "".join(self._fragment(rng) + rng.choice(gaps) for _ in range(rng.randint(1, 7)))

    def document(self, rng: Random, depth: int = 0) -> str:
        """Markdown, TeX and SSML, nested in each other and sometimes cut short."""
        if depth > 2 or (depth and rng.random() < 0.5):
            return rng.choice((self.word, self.word, self.number, self.correct_sentence, self._fragment))(rng)
        first, *rest = rng.choice(_SHARED[rng.choice(("markdown", "markdown", "tex", "ssml"))]).split("□")
        text = first + "".join(self.document(rng, depth + 1) + part for part in rest)
        if rng.random() < 0.1:
            text = text[: rng.randrange(len(text))]
        return text + rng.choice(("", " ", "\n")) + self.document(rng, depth + 1) if rng.random() < 0.5 else text

    def mutated(self, rng: Random, seeds: Sequence[str]) -> str:
        """An example of a rule, mutated, beside itself or among other text."""
        text = _with_other_digits(rng, rng.choice(seeds))
        for _ in range(rng.choice((0, 0, 1, 2))):
            place = rng.randrange(len(text) + 1)
            new = rng.choice(["", text[place : place + 1] * 2, text[place : place + 1].swapcase(), self._fragment(rng)])
            text = text[:place] + new + text[place + rng.randint(0, 1) :]
        before, after = (rng.choice(["", text, self._fragment(rng), self.sentence(rng)]) for _ in range(2))
        return before + rng.choice(("", " ")) + text + rng.choice(("", " ")) + after

    def any(self, rng: Random) -> str:
        if self._own_seeds and rng.random() < 0.6:
            return self.mutated(rng, self._own_seeds)
        roll = rng.random()
        if roll < 0.2:
            return self.meaningful(rng)
        if roll < 0.35 and self._seeds:
            return self.mutated(rng, self._seeds)
        makers = (self.hostile, self.hostile, self.sentence, self.correct_sentence, self.number, _amount)
        return " ".join(rng.choice(makers)(rng) for _ in range(rng.choice((1, 1, 1, 2))))

    def _fragment(self, rng: Random) -> str:
        roll = rng.random()
        if roll < 0.25:
            return self.word(rng)
        if roll < 0.45:
            return self.number(rng)
        if roll < 0.53 and (damages := rng.choice(self.samples).damages):
            return rng.choice(damages)[2]
        if roll < 0.56:
            return chr(rng.randrange(rng.choice((0x80, 0x1000, 0x3400, 0x10000, 0x20000))))
        return rng.choice(_SHARED[rng.choice(("marks", "marks", "markup", "foreign", "hostile"))])


def _sentence(rng: Random, samples: Samples) -> str:
    return samples.separator.join(rng.choice(samples.words) for _ in range(rng.randint(1, 6))) + samples.stop


def _filled(rng: Random, template: str) -> str:
    def fill(placeholder: str) -> str:
        digits = {"N": lambda: _amount(rng), "D": lambda: str(rng.randrange(10)), "Q": lambda: str(rng.randint(1, 9))}
        return "".join(digits[char]() for char in placeholder)

    return _PLACEHOLDER.sub(lambda match: fill(match[0]), template)


def _amount(rng: Random) -> str:
    if rng.random() < 0.3:
        return str(rng.choice(_ROUND_NUMBERS) + rng.choice((0, 0, *_ROUND_NUMBERS[:12])))
    return str(rng.randrange(10 ** rng.choice((1, 1, 2, 2, 3, 4, 6, 9, 13, 20))))


def _with_other_digits(rng: Random, text: str) -> str:
    def other(digits: str) -> str:
        return rng.choice([digits, _amount(rng), "".join(rng.choice("0123456789") for _ in digits)])

    return _DIGITS.sub(lambda match: other(match[0]), text)
