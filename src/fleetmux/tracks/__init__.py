"""Positions and what can be worked out from them, with no network or database."""
