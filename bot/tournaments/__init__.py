"""Tournaments: sign-up, rounds whose tables open by themselves, and a champion."""
