"""What follows a poll, which is all that differs between the ways to play a round."""
