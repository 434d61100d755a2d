"""Prints what Python finds in each SDK that is given as FOLDER:PACKAGE, as a list of sdktest.Export.

The interpreter says what is exported, and which class each name in an annotation is. The annotations
themselves come from its parser, since evaluating one would flatten its unions and expand pulumi.Input.
"""

import ast
import enum
import functools
import importlib
import inspect
import json
import multiprocessing
import pathlib
import sys
import typing
import warnings

import pulumi


@functools.cache
def source_of(module):
    text = pathlib.Path(sys.modules[module].__file__).read_text(encoding="utf-8")
    return text, ast.parse(text)


def statements(body):
    """Yields the statements of a body, and those under its conditions."""
    for node in body:
        yield from statements(node.body + node.orelse) if isinstance(node, ast.If) else [node]


def syntax_of(value):
    node = source_of(value.__module__)[1]
    for name in value.__qualname__.split("."):
        node = [n for n in statements(node.body) if getattr(n, "name", None) == name][-1]
    return node


def modules_of(root):
    """Yields each module of a package, the indexes first: its path from the root, itself, and whether it is an index."""
    for file in sorted(root.rglob("*.py"), key=lambda file: (file.name != "__init__.py", file.name != "outputs.py", file)):
        is_index = file.name == "__init__.py"
        parts = file.relative_to(root).with_suffix("").parts[: -1 if is_index else None]
        yield parts, importlib.import_module(".".join((root.name, *parts))), is_index


def exports_of(root):
    """Yields each class and function of a package under every name that it has."""
    for parts, module, _ in modules_of(root):
        for key in getattr(module, "__all__", []):
            value = inspect.getattr_static(type(module), key, None) or getattr(module, key)
            if (isinstance(value, type) or inspect.isfunction(value)) and value.__module__.startswith(root.name + "."):
                yield ".".join((*parts, key)), value


class View:
    def __init__(self, folder, package):
        self.found = [{"kind": "package", "name": package}]
        self.names = {}
        for root in sorted(marker.parent for marker in folder.glob("*/py.typed")):
            for name, value in exports_of(root):
                self.remember(name if root.name == package else f"{root.name}.{name}", value)
        for name, value in exports_of(folder / package):
            start = len(self.found)
            self.add(name, value)
            for export in self.found[start:]:
                export["passedOn"] = name != self.names[value]
        for parts, module, is_index in modules_of(folder / package):
            if not is_index:
                passed_on = not getattr(module, "__all__", []) or parts[-1].startswith("_")
                self.found.append({"kind": "module", "name": "." + ".".join(parts), "passedOn": passed_on})
            elif any(isinstance(member, property) for member in vars(type(module)).values()):
                self.add_members(".".join(parts), type(module))

    def remember(self, name, value):
        self.names.setdefault(value, name)
        for key, member in vars(value).items() if isinstance(value, type) and issubclass(value, pulumi.Resource) else ():
            if isinstance(member, type) and not key.startswith("__"):
                self.names.setdefault(member, f"{self.names[value]}.{key}")

    def spell(self, node, owner):
        """Spells an annotation in the definition of owner."""
        match node:
            case None:
                return ""
            case ast.Constant(value=str(text)):
                return self.spell(ast.parse(text, mode="eval").body, owner)
            case ast.Tuple(elts=parts):
                return ", ".join(self.spell(part, owner) for part in parts)
            case ast.Subscript(value=generic, slice=inside) if self.spell(generic, owner) == "Literal":
                return f"Literal[{ast.get_source_segment(source_of(owner.__module__)[0], inside)}]"
            case ast.Subscript(value=generic, slice=inside):
                return f"{self.spell(generic, owner)}[{self.spell(inside, owner)}]"
        text = ast.unparse(node)
        value = eval(text, vars(sys.modules[owner.__module__]))
        return self.names[value] if isinstance(value, type) and value in self.names else text.removeprefix("_builtins.").removeprefix("_typing.")

    def add_function(self, kind, name, node, owner):
        arguments, parameters = node.args, []
        defaults = [None] * (len(arguments.args) - len(arguments.defaults)) + arguments.defaults + arguments.kw_defaults
        for argument, default in zip(arguments.args + arguments.kwonlyargs, defaults, strict=True):
            parameters.append({
                "name": argument.arg, "type": self.spell(argument.annotation, owner),
                "optional": default is not None, "keywordOnly": argument in arguments.kwonlyargs,
            })
        self.found.append({"kind": kind, "name": name, "type": self.spell(node.returns, owner), "parameters": parameters[kind != "function":]})

    def add(self, name, value):
        node = syntax_of(value)
        if not isinstance(value, type):
            self.add_function("function", name, node, value)
            return
        kind = "enum" if issubclass(value, enum.Enum) else "class"
        self.found.append({"kind": kind, "name": name, "type": self.spell(node.bases[0], value) if node.bases else ""})
        if kind == "enum":
            self.found += [{"kind": "constant", "name": f"{name}.{key}"} for key in value.__members__]
        elif typing.is_typeddict(value):
            items = {item.target.id: item.annotation for item in node.body if isinstance(item, ast.AnnAssign)}
            for key in value.__annotations__:
                optional = key in value.__optional_keys__
                self.found.append({"kind": "property", "name": f"{name}.{key}", "type": self.spell(items[key].slice if optional else items[key], value), "optional": optional})
        else:
            self.add_members(name, value)

    def add_members(self, name, cls):
        for key, member in vars(cls).items():
            nodes = [node for node in syntax_of(cls).body if getattr(node, "name", None) == key]
            if isinstance(member, bool) and not key.startswith(("__", "_pulumi_")):
                # Booleans cannot be an Enum's members, so they are the constants of a plain class.
                self.found.append({"kind": "constant", "name": f"{name}.{key}"})
            elif isinstance(member, property):
                spelt = self.spell(nodes[0].returns, cls)
                optional = spelt.removeprefix("pulumi.Output[").removeprefix("pulumi.Input[").startswith("Optional[")
                self.found.append({"kind": "property", "name": f"{name}.{key}", "type": spelt, "optional": optional})
            elif key == "__init__":
                # Overloads come before the function that serves them all.
                for node in nodes[:-1] or nodes:
                    self.add_function("constructor", f"{name}.{key}", node, cls)
            elif not nodes or key.startswith("__") or key == "_internal_init" or issubclass(cls, dict):
                continue
            elif isinstance(member, type):
                self.add(f"{name}.{key}", member)
            else:
                # A static method that shares its name with an output is stored under another.
                kind = "function" if isinstance(member, staticmethod) else "method"
                self.add_function(kind, f"{name}.{key.removeprefix('_static_')}", nodes[0], cls)


def view(argument):
    folder, package = argument.split(":")
    sys.path.insert(0, folder)
    return View(pathlib.Path(folder), package).found


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        json.dump(pool.map(view, sys.argv[1:], chunksize=1), sys.stdout)
