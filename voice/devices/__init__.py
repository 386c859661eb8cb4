"""Finding microphones and loudspeakers."""
