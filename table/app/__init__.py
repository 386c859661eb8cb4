"""Putting one run together from its options: the devices, screens and files that a session is plugged into."""
