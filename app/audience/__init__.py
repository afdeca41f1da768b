"""An audience watches a room by a link of its own, and picks suspects. The room never knows."""
