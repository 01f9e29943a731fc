"""What belongs to a player across games: preferences, statistics, past games and devices."""
