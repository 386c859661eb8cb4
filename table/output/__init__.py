"""What the host says, logs and prints, and the scenes that screens draw."""
