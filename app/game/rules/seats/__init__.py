"""Who is in the room: seats, the door, the host, and a game from lobby to podium."""
