from fleetmux.cli.options import spelling
from fleetmux.cli.running import print_table
from fleetmux.providers import registry
from fleetmux.providers.declaration import TUNING, Declaration


def providers(provider: str | None = None, /) -> None:
    """List the providers, or explain one's credentials.

    Parameters
    ----------
    provider
        The one to explain.
    """
    if provider is None:
        rows = [_summary(adapter.declaration) for adapter in registry.providers().values()]
        print_table(("Provider", "Signs in with", "Reads", "Request limit"), rows)
        print("\n`fleetmux providers NAME` explains one's options.")
        return
    fields = (*registry.provider_for(provider).declaration.fields, *TUNING)
    print_table(
        ("Option", "Meaning", "Default"),
        [(spelling(each.name).strip(), each.help, each.default) for each in fields],
    )


def _summary(declared: Declaration) -> tuple[str, ...]:
    return (
        declared.name,
        ", or ".join(" + ".join(names) for names in declared.sign_in),
        " ".join(sorted(each.name.lower() for each in declared.capabilities)),
        f"{declared.quota.requests:g} in {declared.quota.seconds:g} s",
    )
