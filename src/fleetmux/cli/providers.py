from fleetmux.cli.connectors import adapter_for
from fleetmux.cli.options import Storage, spelling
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
        known = registry.with_connectors(Storage().settings().connector_folder)
        rows = [_summary(adapter.declaration) for adapter in known.values()]
        print_table(("Provider", "Signs in with", "Reads", "Request limit"), rows)
        print("\n`fleetmux providers NAME` explains one's options.")
        return
    if (declared := adapter_for(provider).declaration).receives:
        print(f"`fleetmux connect {declared.name} --url HUB` prints the URL for each app.")
        return
    fields = (*declared.fields, *TUNING)
    print_table(
        ("Option", "Meaning", "Default"),
        [(spelling(each.name).strip(), each.help, each.default) for each in fields],
    )


def _summary(declared: Declaration) -> tuple[str, ...]:
    if declared.receives:
        return declared.name, "a secret URL", "what phones send", ""
    return (
        declared.name,
        ", or ".join(" + ".join(names) for names in declared.sign_in),
        " ".join(sorted(each.name.lower() for each in declared.capabilities)),
        f"{declared.quota.requests:g} in {declared.quota.seconds:g} s",
    )
