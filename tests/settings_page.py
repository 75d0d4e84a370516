"""Writes docs/settings.md from the declarations: `python -m tests.settings_page`."""

from pathlib import Path

from msgspec import inspect

from fleetmux.core.settings import PREFIX, Settings

PATH = Path(__file__).parent.parent / "docs/settings.md"
HEAD = """# Settings

Each is an environment variable. `--data`, `--database` and `--services` override theirs.

With street tiles on, browsers fetch them from that URL's host, which thereby learns what part of
the map is looked at. Country outlines are always served by the hub.

| Variable | Default | Meaning |
|---|---|---|
"""


def text():
    rows = []
    for setting in inspect.type_info(Settings).fields:
        default = "" if setting.default is None else f"`{setting.default}`"
        meaning = setting.type.extra_json_schema["description"]
        rows.append(f"| `{PREFIX}{setting.name.upper()}` | {default} | {meaning} |\n")
    return HEAD + "".join(rows)


if __name__ == "__main__":
    PATH.write_text(text())
