"""What every reader starts from: tokens, tags, sounds, word meanings and sentence vectors."""
