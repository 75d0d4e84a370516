"""The `fleetmux` command."""

import atexit
import gc
import os
import sys
from importlib.metadata import version

from cyclopts import App, CycloptsError, Parameter, UnknownOptionError, UnusedCliTokensError

from fleetmux.cli.access import reset_password, rotate_key, token
from fleetmux.cli.admin import connect, status
from fleetmux.cli.backup import backup, restore
from fleetmux.cli.connectors import try_
from fleetmux.cli.demo import demo
from fleetmux.cli.fetch import fetch
from fleetmux.cli.files import import_, report
from fleetmux.cli.providers import providers
from fleetmux.cli.sandbox import simulate
from fleetmux.cli.serve import serve
from fleetmux.core.errors import HubError
from fleetmux.providers.errors import ProviderError

app = App(
    name="fleetmux",
    help="Every fix from every GPS platform, in one shape, once.",
    version=lambda: version("fleetmux"),
    default_parameter=Parameter(negative=()),
)
COMMANDS = (
    demo,
    serve,
    connect,
    status,
    import_,
    report,
    token,
    reset_password,
    rotate_key,
    backup,
    restore,
    fetch,
    providers,
    try_,
    simulate,
)
for command in COMMANDS:
    app.command(command, sort_key=len(list(app)))


def main() -> None:
    # Most of a short command is imports, and collecting among their objects frees nothing.
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)  # one last collection, in place of the interpreter's several
    atexit.register(gc.collect)
    # NumPy would start a spinning thread for each core, for linear algebra that is never used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(exit_on_error=False, print_error=False)
    except CycloptsError as error:
        sys.exit(f"fleetmux: {usage_problem(error)}")
    except (HubError, ProviderError) as error:
        sys.exit(f"fleetmux: {error}")
    except BrokenPipeError:  # as in `fleetmux fetch ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def usage_problem(error: CycloptsError) -> str:
    # A stray word is often part of a password that the shell split.
    if isinstance(error, UnusedCliTokensError):
        return "There are more arguments than this command takes; quote values that hold spaces"
    if isinstance(error, UnknownOptionError):
        return f"Unknown option {(error.token.keyword or error.token.value).partition('=')[0]}"
    return " ".join(str(error).split())
