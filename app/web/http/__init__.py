"""What a request says and must pass: its visitor, language, form, origin and limits."""
