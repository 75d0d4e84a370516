"""An adapter and its simulator on one clock, with what a follower would have kept."""

from datetime import timedelta

from fleetmux.providers.base import advance
from fleetmux.providers.connector import examples
from fleetmux.providers.connector.adapter import load_connector
from fleetmux.providers.registry import provider_for

UNINSTALLED = {"rest": load_connector(examples.FOLDER / "rest.toml")}
SIMULATED_BY = {"rest": "mettax"}
UNHURRIED = {"requests_per_second": 10_000}


def identities(fixes):
    return {(fix.device_id, fix.at) for fix in fixes}


async def collected(batches):
    return [fix async for batch in batches for fix in batch.positions]


class Rig:
    def __init__(self, name, api, clock, http):
        self.name, self.api, self.clock, self.http = name, api, clock, http
        self.started = clock()
        self.cursor = {}
        self.followed = []
        self.provider = self.connect()

    def connect(self, **credentials):
        given = self.api.credentials | UNHURRIED | credentials
        adapter = UNINSTALLED.get(self.name) or provider_for(self.name)
        provider = adapter(given, self.http, now=self.clock)
        provider.history_pause = timedelta(0)  # so that every round can be held to every fix
        return provider

    def restart(self):
        """Forget everything but the cursor."""
        self.provider = self.connect()

    async def poll(self, budget=600, **after):
        """Let time pass, then follow for one round."""
        self.clock.advance(**after)
        batches = []
        async for batch in self.provider.poll(dict(self.cursor), budget):
            self.followed += batch.positions
            advance(self.cursor, batch.cursor)
            batches.append(batch)
        return batches

    def missing(self, until=None):
        """Fixes that reached the vendor since following began, and were not yielded."""
        produced = [fix for fix in self.api.produced(self.started, until) if fix.at > self.started]
        assert produced
        return identities(produced) - identities(self.followed)

    def invented(self):
        oldest = min((fix.at for fix in self.followed), default=self.clock())
        return identities(self.followed) - identities(self.api.produced(oldest))
