"""Where words come from: the packs, and lists that hosts bring."""
