"""The hub's services. Each owns its tables, and reaches the others through `contracts` alone."""
