"""The WordVoice word-level format: spoken units, their controls, and their times and sound."""

from tnorm.wordvoice.annotation import annotate, annotate_manifest
from tnorm.wordvoice.record import Record, TimedWord, boundary
from tnorm.wordvoice.script import Script, mfa_text, script

__all__ = ["Record", "Script", "TimedWord", "annotate", "annotate_manifest", "boundary", "mfa_text", "script"]
