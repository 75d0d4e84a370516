from alembic import context

from fleetmux.core.database import metadata

context.configure(context.config.attributes["connection"], target_metadata=metadata)
with context.begin_transaction():
    context.run_migrations()
