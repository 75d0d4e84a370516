"""What Geofencing and Trips share: durable state, rebuilds, and telling others."""
