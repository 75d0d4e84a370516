"""The GraphQL schema, made from the declared operations."""

import dataclasses
from collections.abc import Callable
from datetime import datetime
from functools import cache
from inspect import getdoc
from types import GenericAlias
from typing import Annotated, Any
from uuid import UUID

import msgspec
import strawberry
from msgspec import inspect
from strawberry.extensions import ParserCache, QueryDepthLimiter, ValidationCache
from strawberry.scalars import JSON
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type

from fleetmux.core.context import Context
from fleetmux.core.operation import OPERATIONS, Mutation, Operation, Query
from fleetmux.host.projection import ProjectingExecutor
from fleetmux.host.wire import argument_name, has_fields, input_name, unwrapped

MAX_DEPTH = 15
PYTHON_TYPES: dict[type[inspect.Type], type] = {
    inspect.BoolType: bool,
    inspect.IntType: int,
    inspect.FloatType: float,
    inspect.StrType: str,
    inspect.UUIDType: UUID,
    inspect.DateTimeType: datetime,
}
DATE_TIME = strawberry.scalar(
    name="DateTime",
    description="ISO 8601, with an offset",
    serialize=msgspec.to_builtins,
    parse_value=lambda text: msgspec.convert(text, datetime),
)


class Schema(strawberry.Schema):
    def process_errors(self, *_: object, **__: object) -> None:
        """Strawberry would log every error, with the query's text and any secret in it."""


@cache
def schema(*, projecting: bool = True) -> Schema:
    """`projecting=False` gives the stock executor, which tests and benchmarks compare with."""

    def root(kind: type[Operation[Any, Any]]) -> type:
        operations = [each for _, each in sorted(OPERATIONS.items()) if isinstance(each, kind)]
        return create_type(kind.__name__, [_field(each) for each in operations])

    return Schema(
        root(Query),
        root(Mutation),
        extensions=[ParserCache, ValidationCache, lambda: QueryDepthLimiter(MAX_DEPTH)],
        execution_context_class=ProjectingExecutor if projecting else None,
        config=StrawberryConfig(scalar_map={datetime: DATE_TIME}),
    )


def _field(operation: Operation[Any, Any]) -> Any:
    argument, result = map(inspect.type_info, operation.signature)

    async def with_argument(info: strawberry.Info[Context, None], argument: Any) -> Any:
        return await info.context.call(operation, argument)

    async def without(info: strawberry.Info[Context, None]) -> Any:
        return await info.context.call(operation, None)

    resolver: Callable[..., Any] = without
    if name := argument_name(operation):
        resolver = with_argument
        named = _annotation(argument, is_input=True), strawberry.argument(name=name)
        resolver.__annotations__["argument"] = Annotated[named]
    resolver.__annotations__["return"] = _annotation(result, is_input=False)
    resolver.__name__ = operation.name
    return strawberry.field(resolver, name=operation.name, description=getdoc(operation.handler))


def _annotation(shape: inspect.Type, *, is_input: bool) -> Any:
    shape, nullable = unwrapped(shape)
    annotation: Any
    match shape:
        case inspect.ListType(item_type=item):
            annotation = GenericAlias(list, _annotation(item, is_input=is_input))
        case inspect.EnumType(cls=enum):
            annotation = _enum(enum)
        case inspect.StructType(cls=record) if has_fields(shape):
            annotation = _object(record, is_input)
        case inspect.StructType() | inspect.DictType():
            annotation = JSON
        case _:
            annotation = PYTHON_TYPES[type(shape)]
    return annotation | None if nullable else annotation


_enum = cache(strawberry.enum)


@cache
def _object(record: type, is_input: bool) -> type:
    """A GraphQL type with the record's fields. Records themselves serve as its values."""
    shape = inspect.type_info(record)
    assert isinstance(shape, inspect.StructType)
    namespace: dict[str, Any] = {"__annotations__": {}}
    for each in shape.fields:
        default = each.default if is_input and not each.required else dataclasses.MISSING
        namespace["__annotations__"][each.name] = _annotation(each.type, is_input=is_input)
        namespace[each.name] = strawberry.field(name=each.encode_name, default=default)
    name = input_name(record) if is_input else record.__name__
    return strawberry.type(type(name, (), namespace), is_input=is_input, description=record.__doc__)
