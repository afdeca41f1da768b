"""Who is at the table: seats, the door, the host, and a game from lobby to podium."""
