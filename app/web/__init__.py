"""HTTP: who is asking, which action, and the HTML that answers."""
