"""Carries places in the text between the source and the output."""
