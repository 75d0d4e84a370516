"""What every service stands on: operations, callers, errors, the database and settings."""
