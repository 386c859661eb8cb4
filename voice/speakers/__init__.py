"""Whose voice this is: sound to features, features to odds, and where one voice gives way to another."""
