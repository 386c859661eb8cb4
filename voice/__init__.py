"""Sound to text and back. It knows no game."""
