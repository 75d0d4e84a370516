"""The docs say what the code does."""

import ast
import re
from pathlib import Path

import msgspec
import pytest

from fleetmux.core.settings import Settings
from fleetmux.simulator import Fleet, Simulator

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


class Saved(Exception):
    pass


def test_every_setting_is_listed_as_declared():
    page = (ROOT / "docs/hub.md").read_text()
    for setting in msgspec.inspect.type_info(Settings).fields:
        default = "" if setting.default is None else f"`{setting.default}`"
        meaning = setting.type.extra_json_schema["description"]
        assert f"| `FLEETMUX_{setting.name.upper()}` | {default} | {meaning} |" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


async def test_the_library_examples_run(capsys):
    def save(positions, cursor):
        if positions:
            raise Saved(len(positions))

    async def run(example, **names):
        code = compile(example, "example", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        await eval(code, {"fleetmux": __import__("fleetmux")} | names)

    text = (ROOT / "README.md").read_text() + (ROOT / "docs/library.md").read_text()
    short, reading, following = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    async with Simulator({"traccar": Fleet.generated(3)}) as simulator:
        credentials = simulator["traccar"].credentials
        await run(short, **credentials)
        assert len(capsys.readouterr().out.splitlines()) == 3
        await run(reading, **credentials)
        assert capsys.readouterr().out.endswith("\n360 fixes\n")
        with pytest.raises(Saved, match="3"):
            await run(following, **credentials, save=save, saved_cursor=None)
