"""Taking the host's own voice out of what is heard."""
