"""What the packages export, found by importing them: where a name is defined, and what it is called there, is free."""

import dataclasses
import dis
import enum
import inspect
import pkgutil
import sys
from importlib import import_module
from inspect import Parameter
from itertools import pairwise

BY_POSITION = (Parameter.POSITIONAL_ONLY.name, Parameter.POSITIONAL_OR_KEYWORD.name)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD.name, Parameter.KEYWORD_ONLY.name)
PROTOCOLS = {"__enter__", "__exit__", "__iter__", "__len__", "__getitem__", "__contains__", "__call__"}


def exports_under(roots):
    """{package: {name: description}} for each package, at any depth, that has an `__all__`."""
    found = {}
    for root in roots:
        package = import_module(root)
        if hasattr(package, "__all__"):
            found[root] = {name: describe(getattr(package, name)) for name in package.__all__}
        found |= exports_under(f"{root}.{sub.name}" for sub in pkgutil.iter_modules(package.__path__) if sub.ispkg)
    return found


def describe(thing):
    if inspect.ismodule(thing):
        own = [name for name, value in vars(thing).items() if getattr(value, "__module__", "") == thing.__name__]
        return {"members": {name: describe(getattr(thing, name)) for name in own if not name.startswith("_")}}
    if isinstance(thing, enum.Enum):
        return {"value": thing.value}
    if inspect.isclass(thing):
        return describe_class(thing)
    return {"takes": parameters(thing)} if inspect.isroutine(thing) or hasattr(thing, "__wrapped__") else {}


def describe_class(kind):
    names = {name for base in own_bases(kind) for name in vars(base)} | attributes(kind)
    public = sorted(name for name in names if name in PROTOCOLS or not name.startswith("_"))
    members = {name: describe(getattr(kind, name, None)) for name in public}
    described = {"bases": builtin_bases(kind), "members": members}
    if dataclasses.is_dataclass(kind):
        described["fields"] = [field.name for field in dataclasses.fields(kind)]
    if not issubclass(kind, enum.Enum) and any({"__init__", "__new__"} & set(vars(base)) for base in own_bases(kind)):
        described["takes"] = parameters(kind)
    return described


def own_bases(kind):
    return [base for base in kind.__mro__ if base.__module__.partition(".")[0] not in sys.stdlib_module_names]


def builtin_bases(kind):
    return [base.__name__ for base in kind.__mro__ if base.__module__ == "builtins"]


def attributes(kind):
    """Those that only an instance has: annotated in the class, or set on `self` by a method."""
    names = set()
    for base in own_bases(kind):
        names.update(inspect.get_annotations(base))
        for method in filter(inspect.isfunction, vars(base).values()):
            for loaded, then in pairwise(dis.get_instructions(method)):
                if then.opname == "STORE_ATTR" and loaded.argrepr.rpartition(" ")[2] == "self":
                    names.add(then.argval)
    return names


def parameters(function):
    """Each is "name KIND", and then " optional" if it has a default."""
    return [
        f"{each.name} {each.kind.name}{'' if each.default is each.empty else ' optional'}"
        for each in inspect.signature(function).parameters.values()
    ]


def broken_exports(released):
    for package, names in released.items():
        try:
            module = import_module(package)
        except ImportError as error:
            yield f"{package} cannot be imported: {error}"
            continue
        yield from (f"{package}.{name} has left __all__" for name in names if name not in module.__all__)
        yield from broken(package, {"members": names}, module)


def broken(where, was, thing):
    if "bases" in was and not (inspect.isclass(thing) and set(was["bases"]) <= set(builtin_bases(thing))):
        yield f"{where} is no longer a class of {was['bases'][0]}"
        return
    if "value" in was and getattr(thing, "value", None) != was["value"]:
        yield f"{where} is no longer {was['value']!r}"
    if "fields" in was and not dataclasses.is_dataclass(thing):
        yield f"{where} is no longer a dataclass"
    if "takes" in was and (fault := refusal(was["takes"], thing)):
        yield f"{where} {fault}"
    on_instances = attributes(thing) if "bases" in was else set()
    for name, member in was.get("members", {}).items():
        if hasattr(thing, name):
            yield from broken(f"{where}.{name}", member, getattr(thing, name))
        elif name not in on_instances:
            yield f"{where}.{name} is gone"


def refusal(takes, function):
    """Why a call that was good is no longer, found by trying the longest and the shortest calls of each style."""
    if not callable(function):
        return "cannot be called"
    signature = inspect.signature(function)
    released = [each.split() for each in takes]
    for chosen in (released, [each for each in released if "optional" not in each[2:]]):
        for positional in (BY_POSITION, BY_POSITION[:1]):
            args = [name for name, kind, *_ in chosen if kind in positional or name == "self"]
            named = {name: name for name, kind, *_ in chosen if kind in BY_NAME and name not in args}
            try:
                bound = signature.bind(*args, **named)
            except TypeError as error:
                return f"refuses a released call: {error}"
            for name, given in bound.arguments.items():
                if isinstance(given, str) and given != name and [given, BY_POSITION[0]] not in (e[:2] for e in chosen):
                    return f"takes {name} where it took {given}"
    lost = {kind for _, kind, *_ in released if kind.startswith("VAR")}
    lost -= {each.kind.name for each in signature.parameters.values()}
    return f"no longer takes {min(lost)} arguments" if lost else None
