"""What each of a pad's buttons, menus and forms does."""
