"""Builds the catalogue and its documentation from the installed hip-python."""

import re
from importlib import import_module, resources
from pathlib import Path
from typing import Any

from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.generate import corrections, doxygen, pxd, unbound
from hipspec.hip.catalogue.generate.layout import Layout, enum_values, render
from hipspec.hip.catalogue.model import RESULT_CODES
from hipspec.hip.catalogue.store import Entry

_BINDINGS = ("hip", "hiprtc")
_PER_THREAD = "_spt"


def files() -> dict[Path, str]:
    sources = [resources.files("rocm.bindings").joinpath(f"cy{name}.pxd").read_text() for name in _BINDINGS]
    declared = pxd.parse("\n".join([*sources, unbound.DECLARATIONS]))
    corrections.repair(declared)
    for name in _BINDINGS:
        del declared.functions[f"__{name}_has_symbol"]  # hip-python's own
    api = _api(declared, import_module("rocm.bindings.hip"))
    errors = {name: value for enum in RESULT_CODES for name, value in api["types"][enum]["members"].items()}
    return {catalogue.PATH: render(api), docs.PATH: render({"functions": _docs(declared, errors)})}


def _api(declared: pxd.Declarations, hip: Any) -> Entry:
    layout = Layout(declared, enum_values(hip) | enum_values(import_module("rocm.bindings.hiprtc")) | unbound.VALUES)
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
    for direction, parameters in corrections.DIRECTIONS.items():
        for function, parameter in (each.split(".") for each in parameters.split()):
            described[function]["parameters"][parameter][1] = direction
    return described
