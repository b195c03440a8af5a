"""A server's club life: history, statistics, rankings, replays, guests and privacy."""
