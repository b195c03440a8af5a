"""What a pad shows."""
