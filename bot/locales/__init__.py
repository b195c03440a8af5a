"""Translations: `stammtisch.pot` lists every text, and `LANGUAGE.po` beside it translates them."""
