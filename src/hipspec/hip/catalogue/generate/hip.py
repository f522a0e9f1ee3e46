"""Builds the catalogue and its documentation from the installed hip-python."""

import re
from importlib import import_module, resources
from pathlib import Path
from typing import Any

from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.generate import corrections, doxygen, pxd
from hipspec.hip.catalogue.generate.layout import Layout, enum_values, render
from hipspec.hip.catalogue.store import Entry

_PER_THREAD = "_spt"


def files() -> dict[Path, str]:
    declared = pxd.parse(resources.files("rocm.bindings").joinpath("cyhip.pxd").read_text())
    corrections.repair(declared)
    del declared.functions["__hip_has_symbol"]  # hip-python's own
    api = _api(declared, import_module("rocm.bindings.hip"))
    errors = api["types"]["hipError_t"]["members"]
    return {catalogue.PATH: render(api), docs.PATH: render({"functions": _docs(declared, errors)})}


def _api(declared: pxd.Declarations, hip: Any) -> Entry:
    layout = Layout(declared, enum_values(hip))
    functions = {name: layout.signature(signature) for name, signature in declared.functions.items()}
    source = resources.files("rocm.bindings").joinpath("cyhip.pyx").read_text()
    for name, symbol in re.findall(r'__init_symbol\(&_(\w+)__funptr,"(\w+)"\)', source):
        if symbol != name:
            functions[name]["symbol"] = symbol
    for name in [*declared.enums, *declared.typedefs]:
        if name.lower().startswith("hip") and name != "hipGraphicsResource":  # that one is incomplete
            layout.spell(name)
    members = {name: value for entry in layout.types.values() for name, value in entry.get("members", {}).items()}
    # hip-python's version is not that of the runtime under test.
    macros = {name: int(getattr(hip, name)) for name in declared.macros if not name.startswith("HIP_VERSION")}
    macros |= {name: members.get(value, value) for name, value in corrections.MACROS.items()}
    return {
        "version": [hip.HIP_VERSION_MAJOR, hip.HIP_VERSION_MINOR, hip.HIP_VERSION_PATCH],
        "types": layout.types,
        "macros": macros,
        "functions": functions,
    }


def _docs(declared: pxd.Declarations, errors: dict[str, int]) -> dict[str, Entry]:
    described: dict[str, Entry] = {}
    area = ""
    for name, signature in declared.functions.items():
        area = corrections.AREA_STARTS.get(name, area)
        plain = name.removesuffix(_PER_THREAD)  # these variants have no comment of their own
        comment = declared.functions[plain].comment
        entry = doxygen.describe(comment, [parameter.name for parameter in signature.parameters], errors)
        described[name] = {"area": area if plain == name else described[plain]["area"], **entry}
    return described
