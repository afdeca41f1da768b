"""The ways in which one word can be written, language by language."""
