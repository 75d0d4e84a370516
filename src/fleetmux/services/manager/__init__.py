"""Master data, from accounts to documents, and the alerts and webhooks that tell of it."""
