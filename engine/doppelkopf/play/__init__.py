"""The rules of play. K1 to K14 are the tournament rules, and R1 to R9 the house rules, of docs/doppelkopf-table.md."""
