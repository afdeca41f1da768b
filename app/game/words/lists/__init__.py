"""Reading the lists of words that hosts bring, and writing them out again."""
