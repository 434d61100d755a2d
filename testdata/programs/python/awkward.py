"""Checks that every string of an awkward schema comes back from its SDK. It takes the folder of both."""

import ast
import enum
import inspect
import json
import runpy
import sys
import types
import warnings
from pathlib import Path
from typing import Any

import engine
import load_all
import pulumi
import tomllib

folder = Path(sys.argv[1])
want = json.loads((folder / "want.json").read_text(encoding="utf-8"))
definitions = load_all.check("pulumi_" + want["package"])
by_token = {getattr(d, "pulumi_type", None): d for d in definitions}
warnings.simplefilter("ignore")


def getters(cls: type) -> dict[str, str]:
    """Returns a class's Python names by wire name."""
    return {vars(m.fget)["_pulumi_name"]: name for name, m in vars(cls).items() if isinstance(m, property)}


def unwrapped(values: dict[str, Any]) -> dict[str, Any]:
    return {key: item.value if isinstance(item, engine.Secret) else item for key, item in values.items()}


def check_manifest() -> None:
    if (folder / "setup.py").exists():
        fields: dict[str, Any] = {}
        setuptools = sys.modules["setuptools"] = types.ModuleType("setuptools")
        vars(setuptools).update(setup=fields.update, find_packages=dict)
        runpy.run_path(str(folder / "setup.py"))
    else:
        fields = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        fields["license"] = fields["license"]["text"]
    assert fields.get("description", "") == want["description"].split("\n")[0].removesuffix("\r")
    assert (fields["license"], fields["keywords"]) == (want["license"], want["keywords"])


def check_comments() -> None:
    words = set()
    for file in folder.glob("*/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                words.add(" ".join(str(node.value.value).split()))
    for comment in want["comments"]:
        assert any(" ".join(comment.split()) in text for text in words), comment


def check_resource(token: str, call: dict[str, Any]) -> None:
    cls = by_token[token]
    assert cls in [getattr(package_of(cls), name) for name in dir(package_of(cls))], token
    bare = cls("bare " + token)
    assert engine.request(bare).type == token
    assert unwrapped(engine.sent(bare)) == call["defaults"] | call["constants"], token
    if call["deprecation"]:
        assert any(log.endswith(": " + call["deprecation"]) for log in engine.logs)

    # Each input gets a text of its own. The runtime sends one whatever the annotation says.
    args_class = getattr(sys.modules[cls.__module__], sys.modules[cls.__module__].__all__[0])
    names = getters(args_class)
    assert sorted(names) == sorted(call["inputs"])
    outputs = getters(cls)
    hints = pulumi._types.resource_types(cls)
    values = {wire: "for " + wire for wire in names if not has_enum(hints[wire])}
    full = cls("full " + token, args_class(**{names[wire]: text for wire, text in values.items()}))
    expected = values | call["constants"]
    assert unwrapped(engine.sent(full)) == expected, token
    for wire, text in expected.items():
        if outputs[wire] not in ("id", "urn"):
            assert engine.value(getattr(full, outputs[wire])) == text, (token, wire)
    assert engine.request(cls.get("found " + token, "an-id")).id == "an-id"
    engine.value(cls.exists("an-id"))
    assert engine.calls[-1].type == token


def has_enum(hint: Any) -> bool:
    return inspect.isclass(hint) and issubclass(hint, enum.Enum)


def package_of(definition: Any) -> types.ModuleType:
    return sys.modules[definition.__module__.rpartition(".")[0]]


def check_functions() -> None:
    called = []
    for function in definitions:
        if not inspect.isfunction(function) or function.__name__ not in vars(inspect.getmodule(function)).get("__all__", ()):
            continue
        assert function in [getattr(package_of(function), name) for name in dir(package_of(function))], function
        names = list(inspect.signature(function).parameters)[:-1]
        for arguments in ({}, {name: "for " + name for name in names}):
            for token in want["functions"]:
                engine.results[token] = {}
            result = function(**arguments)
            result = engine.value(result) if isinstance(result, pulumi.Output) else result
            token, sent = engine.last_call()
            call = want["functions"][token]
            assert sent == (dict(zip(call["inputs"], arguments.values())) or call["defaults"]), token
        called.append(token)
    assert sorted(called) == sorted(2 * list(want["functions"]))


def check_classes() -> None:
    for cls in definitions:
        if inspect.isclass(cls) and cls.__module__.endswith(("._inputs", ".outputs")) and getters(cls):
            if issubclass(cls, pulumi.Resource):
                continue
            names = getters(cls).values()
            instance = cls(**{name: name for name in names})
            assert all(getattr(instance, name) is not None for name in names), cls


check_manifest()
check_comments()
for enum_token, members in want["enums"].items():
    assert [member.value for member in by_token[enum_token]] == members
for resource_token, resource in want["resources"].items():
    check_resource(resource_token, resource)
check_functions()
check_classes()
