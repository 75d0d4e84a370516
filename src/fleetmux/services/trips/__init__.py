"""Trips that are found in tracks, and trips that are planned."""
