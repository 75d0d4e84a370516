from datetime import UTC, datetime, timedelta

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


class Clock:
    """Shared by a simulator and its reader, so that a test can skip a day without sleeping."""

    def __init__(self, time=NOON):
        self.time = time

    def __call__(self):
        return self.time

    def advance(self, **duration):
        self.time += timedelta(**duration)
