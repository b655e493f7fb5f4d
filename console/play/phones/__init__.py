"""Phones joining, and what they offer between games. With phones off, nothing here is imported."""
