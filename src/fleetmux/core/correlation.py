"""One id for a request or sync run, which crosses every hop and stands in every log line."""

import re
from contextlib import AbstractContextManager
from uuid import uuid4

from structlog.contextvars import bound_contextvars, get_contextvars

HEADER = "X-Correlation-Id"
FIT_TO_LOG = re.compile(r"[\w.:-]{1,128}", re.ASCII)


def correlated(given: str | None = None) -> AbstractContextManager[None]:
    """Run a block under the given id, or a new one if that is missing or not fit for a log."""
    usable = given and FIT_TO_LOG.fullmatch(given)
    return bound_contextvars(correlation_id=given if usable else str(uuid4()))


def correlation_id() -> str:
    return get_contextvars().get("correlation_id") or str(uuid4())
