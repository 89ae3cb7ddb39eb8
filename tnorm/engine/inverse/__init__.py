"""Takes spoken text to written text, with the spans, steps and joins of the other direction."""
