"""Completing a list of records column by column.

The stock executor resolves each field of each row through several Python calls. Our records
have no resolvers, so the selection is worked out once and the rows are read in C.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from graphql import (
    FieldNode,
    FragmentSpreadNode,
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLResolveInfo,
)
from graphql.execution.collect_fields import FieldDetailsList
from msgspec import Struct, defstruct
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext


def selected_names(info: GraphQLResolveInfo[Any]) -> frozenset[str]:
    """The field's own name and those below it, even any that a directive would skip."""
    names, waiting = set(), list[Any](info.field_nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, FragmentSpreadNode):
            node = info.fragments[node.name.value]
        elif isinstance(node, FieldNode):
            names.add(node.name.value)
        waiting += node.selection_set.selections if node.selection_set else ()
    return frozenset(names)


class NeedsStockExecutor(Exception):
    """A null where none may be: the stock executor knows how to report and propagate that."""


class ProjectingExecutor(StrawberryGraphQLCoreExecutionContext):
    """Its rows are structs, and times and UUIDs stay objects: encode the result with msgspec."""

    def complete_list_value(
        self,
        return_type: GraphQLList[GraphQLOutputType],
        selection: FieldDetailsList,
        info: Any,
        path: Any,
        result: Any,
        position: Any,
    ) -> Any:
        if type(result) is list and result and isinstance(result[0], Struct):
            try:
                return self._complete(return_type.of_type, selection, result)
            except NeedsStockExecutor:
                pass
        return super().complete_list_value(return_type, selection, info, path, result, position)

    def _complete(self, kind: Any, selection: FieldDetailsList, values: list[Any]) -> list[Any]:
        """Complete many values of one type."""
        required = isinstance(kind, GraphQLNonNull)
        kind = kind.of_type if required else kind
        is_plain = not isinstance(kind, GraphQLObjectType | GraphQLList | GraphQLEnumType)
        if is_plain and not required:
            return values
        if len(present := [value for value in values if value is not None]) < len(values):
            if required:
                raise NeedsStockExecutor
            known = iter(self._complete(kind, selection, present))
            return [value if value is None else next(known) for value in values]
        if is_plain:
            return values
        if isinstance(kind, GraphQLEnumType):
            return list(map(kind.coerce_output_value, values))
        if isinstance(kind, GraphQLList):
            return [self._complete(kind.of_type, selection, items) for items in values]
        fields = self.collect_subfields(kind, selection).grouped_field_set
        if not fields:
            return [{} for _ in values]
        return list(map(_row_type(tuple(fields)), *self._columns(kind, fields.values(), values)))

    def _columns(
        self, kind: GraphQLObjectType, fields: Iterable[FieldDetailsList], records: list[Any]
    ) -> Iterator[Sequence[Any]]:
        for selection in fields:
            name = selection[0].node.name.value
            if name == "__typename":
                yield [kind.name] * len(records)
            else:
                field = kind.fields[name]
                read = attrgetter(field.extensions["strawberry-definition"].python_name)
                yield self._complete(field.type, selection, list(map(read, records)))


@lru_cache(256)
def _row_type(response_names: tuple[str, ...]) -> type[Struct]:
    names = {f"field{number}": name for number, name in enumerate(response_names)}
    return defstruct("Row", list(names), rename=names, gc=False)
