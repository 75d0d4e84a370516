"""Providers that a TOML file describes."""
