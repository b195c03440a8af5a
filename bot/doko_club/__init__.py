"""A server's Doppelkopf club: its rules and regulars, its evenings at several tables, its kitty and its table."""
