"""Turns spoken text into written text. It shares its offsets and joins with the normalizer."""
