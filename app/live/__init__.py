"""Live updates: one subscriber a worker, a feed for each room it streams, a stream a page."""
