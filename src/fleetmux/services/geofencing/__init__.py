"""Zones, and the visits that vehicles pay them."""
