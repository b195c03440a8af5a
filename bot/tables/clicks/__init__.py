"""What each of a table's buttons and menus does."""
