"""Arboretum's gardens as pictures."""
