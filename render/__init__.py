"""A view and translated labels in, bytes out."""
