"""The parts that know no language: rule types, the scanner, offsets, Unicode fixes and recognisers."""
