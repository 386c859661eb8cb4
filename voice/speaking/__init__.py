"""The host's voice and chimes, from a line of text to a device."""
