"""Puts services in a process: the checks, the HTTP app, the GraphQL bridge and client."""
