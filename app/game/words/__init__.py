"""What is played with: the packs, a host's own list, and the judge of a guess."""
