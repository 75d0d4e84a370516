from fleetmux.core.errors import Invalid


def cursor_number(cursor: str, bits: int = 63) -> int:
    """Each list's cursor is a number: a transporter's key, a fix's time, or a log entry's."""
    if cursor.isascii() and cursor.isdigit() and len(cursor) < 20 and int(cursor) < 2**bits:
        return int(cursor)
    raise Invalid.field("cursor", "is not one that this list gave out")
