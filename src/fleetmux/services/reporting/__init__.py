"""Reports. They read the other services as the caller, so their figures match the screens."""
