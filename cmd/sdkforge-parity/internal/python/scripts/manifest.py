"""Reads a package's metadata, and makes the package importable as pip would."""

import contextlib
import importlib
import json
import re
import runpy
import sys
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import mock

import tomllib
from packaging.requirements import Requirement


@dataclass
class Manifest:
    """What setup.py or pyproject.toml says."""

    file: str
    name: str
    version: str
    python: str
    requirements: list[str]


def read(folder: Path) -> Manifest:
    """Returns the metadata of the SDK in a folder."""
    if (folder / "setup.py").exists():
        setuptools = mock.Mock()
        stand_ins = dict.fromkeys(["setuptools", "setuptools.command", "setuptools.command.install"], setuptools)
        with mock.patch.dict(sys.modules, stand_ins), contextlib.chdir(folder):
            runpy.run_path("setup.py", run_name="__main__")
        given = setuptools.setup.call_args.kwargs
        return Manifest(
            "setup.py",
            given["name"],
            given["version"],
            given.get("python_requires", ""),
            given.get("install_requires", []),
        )
    project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return Manifest(
        "pyproject.toml",
        project["name"],
        project["version"],
        project.get("requires-python", ""),
        project.get("dependencies", []),
    )


def install(folders: list[str], scratch: Path) -> None:
    """Puts SDKs on the path, with the metadata from which they learn their own versions."""
    for folder in folders:
        manifest = read(Path(folder))
        info = scratch / f"{re.sub(r'[-_.]+', '_', manifest.name)}-{manifest.version}.dist-info"
        info.mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {manifest.name}\nVersion: {manifest.version}\n")
    sys.path[:0] = [str(scratch), *folders]


def load(name: str) -> ModuleType:
    """Imports a module, and makes it run if it is a lazy one, which only the use of an ordinary attribute does."""
    module = importlib.import_module(name)
    hasattr(module, "anything")
    return module


def describe(folder: Path, name: str) -> dict[str, str]:
    """States the manifest, the plugin block and whether the package is marked as typed."""
    manifest = read(folder)
    facts = {
        "manifest": manifest.file,
        "manifest#name": repr(manifest.name),
        "manifest#version": repr(manifest.version),
        "manifest#python": repr(manifest.python),
    }
    for text in manifest.requirements:
        requirement = Requirement(text)
        facts[f"manifest#requires.{requirement.name}"] = str(requirement)
    root = folder.joinpath(*name.split("."))
    if (root / "py.typed").exists():
        facts["py.typed"] = "file"
    if (plugin := root / "pulumi-plugin.json").exists():
        facts[plugin.name] = "file"
        block: dict[str, Any] = json.loads(plugin.read_bytes())
        facts |= {f"{plugin.name}#{key}": json.dumps(value, sort_keys=True) for key, value in block.items()}
    return facts
