"""How an operation looks in GraphQL. The schema and the client's documents both follow it."""

from functools import cache
from typing import Any, get_args, get_origin

from msgspec import inspect

from fleetmux.core.operation import Mutation, Operation, Packed

SCALARS: dict[type[inspect.Type], str] = {
    inspect.BoolType: "Boolean",
    inspect.IntType: "Int",
    inspect.FloatType: "Float",
    inspect.StrType: "String",
    inspect.UUIDType: "UUID",
    inspect.DateTimeType: "DateTime",
}
JSON = "JSON"


def unwrapped(shape: inspect.Type) -> tuple[inspect.Type, bool]:
    """The type behind any annotations, and whether it may be null."""
    match shape:
        case inspect.Metadata(type=inner):
            return unwrapped(inner)
        case inspect.UnionType(types=(inner, inspect.NoneType()) | (inspect.NoneType(), inner)):
            return unwrapped(inner)[0], True
    return shape, False


def has_fields(shape: inspect.Type) -> bool:
    """Whether it is a GraphQL object. Dicts and packed records are one JSON scalar."""
    return isinstance(shape, inspect.StructType) and not issubclass(
        get_origin(shape.cls) or shape.cls, Packed
    )


def scalar_title(shape: inspect.Type) -> str | None:
    """The name of a scalar that is not one of GraphQL's own, such as `Long`."""
    for each in shape.types if isinstance(shape, inspect.UnionType) else [shape]:
        if isinstance(each, inspect.Metadata) and each.extra_json_schema:
            return each.extra_json_schema.get("title")
    return None


def type_name(record: type) -> str:
    """`Page[UserVm]` is `UserVmPage`."""
    return "".join(part.__name__ for part in (*get_args(record), record))


def input_name(record: type) -> str:
    return f"{record.__name__}Input"


def argument_name(operation: Operation[Any, Any]) -> str | None:
    match inspect.type_info(operation.signature[0]):
        case inspect.NoneType():
            return None
        case inspect.StructType():
            return "command" if isinstance(operation, Mutation) else "query"
    return "id"


@cache
def document(operation: Operation[Any, Any]) -> str:
    """The request that calls the operation and selects its whole result."""
    argument, result = map(inspect.type_info, operation.signature)
    kind = "mutation" if isinstance(operation, Mutation) else "query"
    if name := argument_name(operation):
        variable = f"($argument: {_variable_type(argument)}!)"
        return f"{kind} {variable} {{ {operation.name}({name}: $argument){_selection(result)} }}"
    return f"{kind} {{ {operation.name}{_selection(result)} }}"


def _variable_type(shape: inspect.Type) -> str:
    if isinstance(shape, inspect.StructType) and has_fields(shape):
        return input_name(shape.cls)
    return scalar_title(shape) or SCALARS.get(type(shape), JSON)


def _selection(shape: inspect.Type) -> str:
    shape, _ = unwrapped(shape)
    if isinstance(shape, inspect.ListType):
        return _selection(shape.item_type)
    if isinstance(shape, inspect.StructType) and has_fields(shape):
        return (
            f" {{ {' '.join(each.encode_name + _selection(each.type) for each in shape.fields)} }}"
        )
    return ""
