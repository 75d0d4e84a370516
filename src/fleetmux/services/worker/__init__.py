"""When each operator is polled. The Router does the work."""
