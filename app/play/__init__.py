"""What players do, with no HTML and no SQL: sessions, the coach, new deals, and a player's own data."""
