"""Between providers and the other services. It stores nothing."""
