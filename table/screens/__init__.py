"""Where scenes are drawn and gestures are made: the terminal, and the pages."""
