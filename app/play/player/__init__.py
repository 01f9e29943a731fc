"""What belongs to a player across games: preferences, statistics, devices, export and import."""
