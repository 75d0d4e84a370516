"""The GraphQL schema, made from the declared operations."""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from datetime import datetime
from functools import cache, partial
from inspect import getdoc
from types import GenericAlias
from typing import Annotated, Any, NewType
from uuid import UUID

import msgspec
import strawberry
from msgspec import inspect
from strawberry.extensions import ParserCache, ValidationCache
from strawberry.scalars import JSON
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type

from fleetmux.contracts.telemetry import ChangePage
from fleetmux.core.context import Context
from fleetmux.core.operation import OPERATIONS, Mutation, Operation, Query
from fleetmux.host.following import follow
from fleetmux.host.problems import public
from fleetmux.host.projection import ProjectingExecutor, selected_names
from fleetmux.host.web import YEARS
from fleetmux.host.wire import (
    argument_name,
    has_fields,
    input_name,
    scalar_title,
    type_name,
    unwrapped,
)

PYTHON_TYPES: dict[type[inspect.Type], type] = {
    inspect.BoolType: bool,
    inspect.IntType: int,
    inspect.FloatType: float,
    inspect.StrType: str,
    inspect.UUIDType: UUID,
    inspect.DateTimeType: datetime,
}
CHANGES_PER_MESSAGE = 1000
"""Many WebSocket clients refuse a message of over 1 MiB."""
Short, Long = NewType("Short", int), NewType("Long", int)
Duration = NewType("Duration", str)


def _parse_time(text: object) -> datetime:
    if (time := msgspec.convert(text, datetime)).year not in YEARS:
        raise ValueError(f"The year must be from {YEARS[0]} to {YEARS[-1]}")
    return time


def _integer(name: str, description: str) -> Any:
    parse = partial(msgspec.convert, type=int)
    return strawberry.scalar(name=name, description=description, parse_value=parse)


SCALARS: dict[object, Any] = {
    datetime: strawberry.scalar(
        name="DateTime",
        description="ISO 8601, with an offset",
        serialize=msgspec.to_builtins,
        parse_value=_parse_time,
    ),
    Short: _integer("Short", "A 16-bit integer"),
    Long: _integer("Long", "A 64-bit integer"),
    Duration: strawberry.scalar(name="Duration", description="ISO 8601, as in PT26H30M15S"),
}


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
        create_type("Subscription", [_changes_subscription()]),
        extensions=[ParserCache, ValidationCache],
        execution_context_class=ProjectingExecutor if projecting else None,
        config=StrawberryConfig(scalar_map=SCALARS),
    )


def _changes_subscription() -> Any:
    async def changes(info: strawberry.Info[Context, None], cursor: str | None = None) -> Any:
        try:
            async with aclosing(follow(info.context, cursor, CHANGES_PER_MESSAGE)) as pages:
                yield await anext(pages)
                async for page in pages:
                    if page.items:
                        yield page
        except Exception as error:
            raise public(error) from None

    changes.__annotations__["return"] = GenericAlias(
        AsyncGenerator, (_object(ChangePage, False), None)
    )
    about = (
        "Each change after the cursor, or from now. The first page comes at once, even if empty."
    )
    return strawberry.subscription(changes, description=about)


def _field(operation: Operation[Any, Any]) -> Any:
    argument, result = map(inspect.type_info, operation.signature)

    async def with_argument(info: strawberry.Info[Context, None], argument: Any) -> Any:
        given = {} if argument is None else argument
        return await info.context.call(operation, given, selected_names(info._raw_info))

    async def without(info: strawberry.Info[Context, None]) -> Any:
        return await info.context.call(operation, None, selected_names(info._raw_info))

    resolver: Callable[..., Any] = without
    if name := argument_name(operation):
        resolver = with_argument
        annotation = _annotation(argument, is_input=True)
        if name == "query" and not any(each.required for each in getattr(argument, "fields", ())):
            annotation, resolver.__defaults__ = annotation | None, (None,)
        resolver.__annotations__["argument"] = Annotated[annotation, strawberry.argument(name=name)]
    resolver.__annotations__["return"] = _annotation(result, is_input=False)
    resolver.__name__ = operation.name
    return strawberry.field(resolver, name=operation.name, description=getdoc(operation.handler))


def _annotation(shape: inspect.Type, *, is_input: bool) -> Any:
    title, (shape, nullable) = scalar_title(shape), unwrapped(shape)
    annotation: Any
    match shape:
        case inspect.IntType() | inspect.StrType() if title:
            annotation = {"Short": Short, "Long": Long, "Duration": Duration}[title]
        case inspect.ListType(item_type=item):
            annotation = GenericAlias(list, _annotation(item, is_input=is_input))
        case inspect.EnumType(cls=enum):
            annotation = _enum(enum)
        case inspect.StructType(cls=record) if has_fields(shape):
            annotation = _object(record, is_input)
        case inspect.StructType() | inspect.DictType() | inspect.AnyType():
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
        default: dict[str, Any] = {}
        if is_input and each.default is not msgspec.NODEFAULT:
            default["default"] = each.default
        elif is_input and not each.required:
            default["default_factory"] = each.default_factory
        namespace["__annotations__"][each.name] = _annotation(each.type, is_input=is_input)
        namespace[each.name] = strawberry.field(name=each.encode_name, **default)
    name = input_name(record) if is_input else type_name(record)
    return strawberry.type(type(name, (), namespace), is_input=is_input, description=record.__doc__)
