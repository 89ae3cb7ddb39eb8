"""The fixes that every language gets."""
