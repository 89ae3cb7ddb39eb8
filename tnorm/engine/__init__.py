"""How a sentence is taken through. Rule authors need nothing from here."""
