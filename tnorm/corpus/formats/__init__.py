"""How each kind of manifest stores its records. A record is rewritten only where it changed."""

from tnorm.corpus.formats.base import Format, Raw, Writer
from tnorm.corpus.formats.fields import Record, lookup, text_of
from tnorm.corpus.textfile import BadRecord

__all__ = ["BadRecord", "Format", "Raw", "Record", "Writer", "lookup", "text_of"]
