"""The operations that one service calls on another, and their records: the call graph, as code."""
