"""The model file: JSON, gzipped or not, that holds counts and weights."""

import gc
import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from tnorm.errors import InputError
from tnorm.langs.yoruba.restore.spelling import is_well_marked
from tnorm.outputs import PathLike, whole_or_nothing
from tnorm.rules.unicode import nfc

SHIPPED = Path(__file__).parent / "data" / "model.json.gz"
FORMAT = "tnorm-yoruba-restoration"
VERSION = 1
"""Raise it when the fields, or the features that the weights stand for, change."""
WEIGHT_UNIT = 0.02
"""Weights are whole multiples of this, which keeps the file small."""

_GZIP_MAGIC = b"\x1f\x8b"
_Count = Annotated[int, Field(gt=0, lt=2**53)]
_Weight = Annotated[int, Field(gt=-(2**15), lt=2**15)]


class Model(BaseModel):
    """What was learnt from a corpus."""

    model_config = ConfigDict(frozen=True, strict=True)

    words: dict[str, _Count] = Field(repr=False)
    """How often each lower-case form occurs."""
    pairs: dict[str, dict[str, _Count]] = Field(repr=False)
    """For each form, how often each other follows it."""
    weights: dict[str, dict[str, _Weight]] = Field(repr=False)
    """For each form that shares its skeleton, how much each feature of the context speaks for it."""

    def save(self, path: PathLike) -> None:
        """Write the file whole or not at all, gzipped if its name ends in .gz. Equal models give equal files."""
        fields = {"format": FORMAT, "version": VERSION, **dict(self)}
        with whole_or_nothing() as outputs:
            text = json.dumps(fields, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
            outputs.open(path).write(text.encode())


@contextmanager
def collector_paused() -> Iterator[None]:
    """Loading a model makes many small objects and no garbage, so the garbage collector would only slow it down."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def unreadable(path: PathLike, error: Exception) -> InputError:
    return InputError(f"cannot read the restoration model {path}: {getattr(error, 'strerror', error)}")


class _File(Model):
    """Parsed and checked in one pass, which is what most of the time to start goes on."""

    format: Annotated[str, Field(pattern=f"^{FORMAT}$")]
    version: Annotated[int, Field(ge=VERSION, le=VERSION)]


def load(path: PathLike = SHIPPED) -> Model:
    """Read a model file, by default the shipped one."""
    damaged = InputError(f"{path} is damaged or is no Yorùbá restoration model; make one with `tnorm train`")
    try:
        content = Path(path).read_bytes()
        file = _File.model_validate_json(gzip.decompress(content) if content.startswith(_GZIP_MAGIC) else content)
    except ValidationError as error:
        faults = {fault["loc"]: fault["input"] for fault in error.errors()}
        if ("version",) in faults and ("format",) not in faults:
            raise InputError(
                f"{path} has format version {faults['version',]!r:.20} and this tnorm reads version {VERSION}; "
                "upgrade tnorm, or train the model again with `tnorm train`"
            ) from None
        raise damaged from error
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise damaged from error
    except OSError as error:
        raise unreadable(path, error) from error
    if not file.words or not all(is_well_marked(form) and nfc(form) == form for form in file.words):
        raise damaged
    return Model.model_construct(words=file.words, pairs=file.pairs, weights=file.weights)
