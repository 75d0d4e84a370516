"""Worked examples. These two are installed; `rest.toml` is only there to be copied."""

from pathlib import Path

from fleetmux.providers.connector.adapter import load_connector

FOLDER = Path(__file__).parent

Entur = load_connector(FOLDER / "entur.toml")
Webfleet = load_connector(FOLDER / "webfleet.toml")
