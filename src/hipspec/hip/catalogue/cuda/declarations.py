"""CUDA's runtime and driver APIs, as the installed cuda-bindings declares them."""

from importlib import import_module, resources

from hipspec.hip.catalogue.cuda import exceptions
from hipspec.hip.catalogue.generate import pxd
from hipspec.hip.catalogue.generate.layout import Layout, enum_values
from hipspec.hip.catalogue.store import Api


def read() -> tuple[Api, dict[str, int]]:
    """Gives the API, and every constant's value, the runtime's before the driver's."""
    package = resources.files("cuda.bindings")
    sources = [package.joinpath(f"cy{part}.pxd").read_text() for part in ("runtime", "driver")]
    declared = pxd.parse("\n".join([*sources, exceptions.UNDECLARED]))
    for struct, (first, last) in exceptions.ANONYMOUS_UNIONS.items():
        _enclose(declared, struct, first, last)

    values: dict[str, int] = {}
    for module in (import_module("cuda.bindings.runtime"), import_module("cuda.bindings.driver")):
        values |= enum_values(module) | {name: value for name, value in vars(module).items() if type(value) is int}

    for members in declared.enums.values():  # a few are declared for older toolkits only
        members[:] = [member for member in members if member in values]

    layout = Layout(declared, values)
    functions = {}
    for name, signature in declared.functions.items():
        # Graphics interoperation has declarations of its own kind, and HIP has no counterpart to it.
        if not any(part in name for part in ("EGL", "Egl", "VDPAU", "GL")):
            functions[name] = layout.signature(signature)
    return Api({"types": layout.types, "macros": {}, "functions": functions}), values


def _enclose(declared: pxd.Declarations, struct: str, first: str, last: str) -> None:
    members = declared.aggregates[struct].members
    names = [member.name for member in members]
    span = slice(names.index(first), names.index(last) + 1)
    declared.aggregates[f"{struct} union"] = pxd.Aggregate(is_union=True, members=members[span])
    members[span] = [pxd.Member("", f"{struct} union")]
