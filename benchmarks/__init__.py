"""Measurements. They are no part of the tests."""
