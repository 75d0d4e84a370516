"""Refusing a GraphQL document that would cost too much, before anything else reads it."""

from functools import lru_cache

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLSyntaxError,
    OperationDefinitionNode,
    SelectionSetNode,
    parse,
)

from fleetmux.core.errors import Invalid

MAX_CHARACTERS = 100_000
MAX_TOKENS = 10_000
MAX_SELECTIONS = 500
MAX_ALIASES = 50
MAX_DEPTH = 15


@lru_cache(256)
def check_limits(query: str) -> None:
    """A fragment counts each time that it is used."""
    if len(query) > MAX_CHARACTERS:
        raise Invalid.field("query", f"is longer than {MAX_CHARACTERS} characters")
    try:
        definitions = parse(query, max_tokens=MAX_TOKENS).definitions
    except GraphQLSyntaxError as error:
        where = "".join(f" (line {at.line}, column {at.column})" for at in error.locations or ())
        raise Invalid.field("query", error.message + where) from None
    fragments = [each for each in definitions if isinstance(each, FragmentDefinitionNode)]
    bodies = {fragment.name.value: fragment.selection_set for fragment in fragments}
    waiting: list[tuple[SelectionSetNode | None, float]] = [
        (each.selection_set, 1) for each in definitions if isinstance(each, OperationDefinitionNode)
    ]
    unused = {id(fragment.selection_set): fragment.selection_set for fragment in fragments}
    selections = aliases = 0
    while waiting or unused:
        body, depth = waiting.pop() if waiting else (unused.popitem()[1], 1)
        unused.pop(id(body), None)
        for each in body.selections if body else ():
            if isinstance(each, FragmentSpreadNode):
                waiting.append((bodies.get(each.name.value), depth))
            elif isinstance(each, FieldNode):
                aliases += each.alias is not None
                if depth > MAX_DEPTH:
                    raise Invalid.field("query", f"is nested more than {MAX_DEPTH} deep")
                # Tools ask for types' wrappers deeper than any type has them.
                waiting.append((each.selection_set, depth + (each.name.value != "ofType")))
            else:
                waiting.append((each.selection_set, depth))  # type: ignore[attr-defined]
            if (selections := selections + 1) > MAX_SELECTIONS:
                raise Invalid.field("query", f"selects more than {MAX_SELECTIONS} fields")
        if aliases > MAX_ALIASES:
            raise Invalid.field("query", f"has more than {MAX_ALIASES} aliases")
