"""Master data: accounts, operators, their credentials and devices, and transporters."""
