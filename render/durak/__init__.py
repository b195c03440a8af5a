"""Durak's table, ending and rules as pictures."""
