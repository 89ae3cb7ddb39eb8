"""Cleans, audits and splits speech manifests."""

from tnorm.corpus.clean import Field, normalize_corpus
from tnorm.corpus.manifest import Manifest
from tnorm.corpus.report import Report
from tnorm.corpus.split import Part, Split, split_corpus

__all__ = ["Field", "Manifest", "Part", "Report", "Split", "normalize_corpus", "split_corpus"]
