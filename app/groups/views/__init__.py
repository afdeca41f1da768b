"""What a group shows: the board to its leader, and a page to everyone else."""
