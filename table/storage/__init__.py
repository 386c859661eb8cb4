"""What is kept on disk: saved games and settings."""
