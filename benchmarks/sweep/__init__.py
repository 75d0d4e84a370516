"""Times every query, route, report, command and chore, in a small hub and a large one."""
