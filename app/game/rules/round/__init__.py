"""One round: dealing, the discussion, polls, the last guess and the points."""
