"""Cutting sound into utterances, and having each one recognised."""
