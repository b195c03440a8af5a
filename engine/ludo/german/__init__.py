"""The German board: G1 to G6 of docs/ludo.md."""
