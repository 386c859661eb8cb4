"""Training the conversation reader. docs/understanding.md has the commands."""
