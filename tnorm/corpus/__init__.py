"""Reads, cleans, audits and splits speech manifests."""

from tnorm.corpus.clean import Field, normalize_corpus
from tnorm.corpus.manifest import Manifest, Row
from tnorm.corpus.parts import Part
from tnorm.corpus.report import Report
from tnorm.corpus.rewrite import rewrite_corpus
from tnorm.corpus.split import Split, split_corpus

__all__ = ["Field", "Manifest", "Part", "Report", "Row", "Split", "normalize_corpus", "rewrite_corpus", "split_corpus"]
