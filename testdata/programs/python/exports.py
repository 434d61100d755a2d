"""Prints what Python finds in each SDK that is given as FOLDER:PACKAGE, as gen/internal/harness/sdktest.Exports."""

import enum
import importlib
import inspect
import json
import multiprocessing
import pathlib
import sys
import warnings

import pulumi

FIXED = {"__self__", "resource_name", "opts", "id", "args", "kwargs", "__props__"}


def add_parameters(found, name, function):
    for parameter in inspect.signature(function).parameters:
        found[f"{name}.{parameter}"] = found.get(f"{name}.{parameter}") or parameter not in FIXED


def add_class(found, name, cls):
    if issubclass(cls, enum.Enum):
        found.update({f"{name}.{member}": True for member in cls.__members__})
        return
    if issubclass(cls, pulumi.Resource):
        add_parameters(found, name, cls._internal_init)
    for key, member in vars(cls).items():
        # Booleans cannot be an Enum's members, so they are the constants of a plain class.
        if isinstance(member, property) or (isinstance(member, bool) and not key.startswith("_")):
            found[f"{name}.{key}"] = True
        elif key.startswith("__") or not issubclass(cls, pulumi.Resource) or key == "_internal_init":
            continue
        elif callable(member):
            # A static method that shares its name with an output is stored under another.
            add(found, f"{name}.{key.removeprefix('_static_')}", getattr(cls, key))


def add(found, name, value):
    found[name] = True
    if isinstance(value, type):
        add_class(found, name, value)
    else:
        add_parameters(found, name, value)


def view(argument):
    folder, package = argument.split(":")
    sys.path.insert(0, folder)
    root = pathlib.Path(folder, package)
    found = {package: True}
    for file in root.rglob("*.py"):
        parts = file.relative_to(root).with_suffix("").parts
        is_index = parts[-1] == "__init__"
        parts = parts[:-1] if is_index else parts
        module = importlib.import_module(".".join((package, *parts)))
        names = getattr(module, "__all__", [])
        prefix = "".join(part + "." for part in parts)
        if not is_index:
            found["." + ".".join(parts)] = bool(names) and not parts[-1].startswith("_")
        for key, member in vars(type(module)).items():
            if isinstance(member, property) and not key.startswith("__"):
                found[prefix + key] = True
        for key in names:
            value = inspect.getattr_static(type(module), key, None) or getattr(module, key)
            if not (isinstance(value, type) or inspect.isfunction(value)) or not value.__module__.startswith(package + "."):
                continue
            inside = {}
            add(inside, prefix + key, value)
            # What an index passes on has its symbol under that shorter name.
            needed = is_index or (parts[-1] == "outputs" and not issubclass(value, pulumi.Resource))
            for name, is_own in inside.items():
                found[name] = found.get(name) or (is_own and needed)
    return found


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        json.dump(pool.map(view, sys.argv[1:], chunksize=1), sys.stdout)
