"""Ways to make a vendor misbehave."""

from copy import copy
from typing import Annotated, Any

from msgspec import Meta, Struct, convert


class Faults(Struct, forbid_unknown_fields=True):
    """What is set here hits every request, or `times` requests after `skip` good ones."""

    hang: bool = False
    """Give no answer until this is switched off or, with `times`, at all."""
    status: Annotated[int, Meta(ge=200, le=599)] | None = None
    """Answer with this HTTP status and a line of text, as a proxy would."""
    cut_off: bool = False
    """Carry the request out, but send only the first half of the answer."""
    html: bool = False
    """Answer 200 with a web page, as a captive portal would."""
    error_in_200: bool = False
    """Answer 200 with the vendor's report of an internal error."""
    rate_limit: bool = False
    """Refuse in the way that the vendor refuses too many requests."""
    retry_after: Annotated[float, Meta(ge=0)] = 0.25
    """The seconds to ask for with `rate_limit`, where the vendor names any."""
    expire_sessions: bool = False
    """End every session just before the request is served."""
    skip: Annotated[int, Meta(ge=0)] = 0
    times: Annotated[int, Meta(ge=1)] | None = None

    def set(self, **faults: Any) -> None:
        """Replace whatever was set."""
        wanted = convert(faults, Faults)
        for name in self.__struct_fields__:
            setattr(self, name, getattr(wanted, name))

    def clear(self) -> None:
        self.set()

    def take(self) -> "Faults":
        """Count one request, and return the faults that hit it."""
        if self.skip:
            self.skip -= 1
            return Faults()
        hit = copy(self)
        if self.times == 1:
            self.clear()
        elif self.times:
            self.times -= 1
        return hit
