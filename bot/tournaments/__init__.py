"""Tournaments, leagues and game nights: sign-up, a start that needs nobody, and tables that open by themselves."""
