"""Finds each HIP function's CUDA counterpart, and writes the whole mapping."""

from importlib import import_module

from hipspec.hip import catalogue
from hipspec.hip.backends.nvidia import adapters, rtc
from hipspec.hip.catalogue.cuda import declarations, exceptions
from hipspec.hip.catalogue.cuda.types import MismatchError, Pairing
from hipspec.hip.catalogue.generate.layout import enum_values, render, split
from hipspec.hip.catalogue.model import Function, Parameter
from hipspec.hip.catalogue.store import Api, Entry


def mapping() -> str:
    cuda, values = declarations.read()
    pairing = Pairing(values)
    pairing.pair_namesakes(cuda.types)

    functions: dict[str, Entry] = {}
    for name in catalogue.functions:
        if name in adapters.ADAPTERS:
            functions[name] = catalogue.api.entries["functions"][name]
        elif name in rtc.FUNCTIONS:
            route = {"cuda": rtc.FUNCTIONS[name], "library": "nvrtc", "nulls": []}
            functions[name] = catalogue.api.entries["functions"][name] | route
        elif (other := _counterpart(name, cuda)) is not None:
            try:
                functions[name] = _direct(catalogue.functions[name], cuda.functions[other], pairing)
            except MismatchError:
                continue
    functions |= {name: _native(cuda.functions[name]) for name in adapters.NEEDED}

    macros = pairing.values_of(catalogue.api.entries["macros"])
    types = pairing.finish() | {"hiprtcResult": _nvrtc_results()}
    return render({"types": types, "macros": macros, "functions": functions})


def _nvrtc_results() -> Entry:
    """One that hiprtc has no name for keeps NVRTC's."""
    theirs = enum_values(import_module("cuda.bindings.nvrtc"))
    names = {
        name: name.replace("NVRTC", "HIPRTC") for name in theirs if name.startswith(("NVRTC_ERROR", "NVRTC_SUCCESS"))
    }
    return {
        "is": "enum",
        "members": {ours if ours in catalogue.constants else name: theirs[name] for name, ours in names.items()},
    }


def _counterpart(name: str, cuda: Api) -> str | None:
    if name in exceptions.FUNCTIONS:
        return exceptions.FUNCTIONS[name]
    candidates = [f"cu{name[6:]}"] if name.startswith("hipDrv") else [f"cuda{name[3:]}", f"cu{name[3:]}"]
    return next((candidate for candidate in candidates if candidate in cuda.functions), None)


def _direct(hip: Function, cuda: Function, pairing: Pairing) -> Entry:
    """Parameters correspond by position, once the optional ones that HIP lacks are set aside."""
    surplus = len(cuda.parameters) > len(hip.parameters)
    nulls = [index for index, parameter in enumerate(cuda.parameters) if surplus and _is_optional(hip, parameter)]
    given = [parameter for index, parameter in enumerate(cuda.parameters) if index not in nulls]
    if len(given) != len(hip.parameters) or hip.result is None or cuda.result is None:
        raise MismatchError(f"{hip.name} and {cuda.name} take different parameters")
    pairs = zip(hip.parameters, given, strict=True)
    return {
        "parameters": {ours.name: pairing.pair(ours.type, theirs.type) for ours, theirs in pairs},
        "result": pairing.pair(hip.result, cuda.result),
        **_route(cuda.name, nulls),
    }


def _is_optional(hip: Function, parameter: Parameter) -> bool:
    by_name = parameter.name in exceptions.OPTIONAL_PARAMETERS.get(hip.name, ())
    return by_name or split(parameter.type.name)[1] in exceptions.OPTIONAL_TYPES


def _native(cuda: Function) -> Entry:
    """Gives a function that adapters call under CUDA's name. Only the size of each parameter matters to them."""
    parameters = {parameter.name: f"uint{parameter.type.size * 8}_t" for parameter in cuda.parameters}
    return {"parameters": parameters, "result": "hipError_t", **_route(cuda.name, [])}


def _route(name: str, nulls: list[int]) -> Entry:
    if not name.startswith("cuda"):
        library = "driver"
    else:
        library = "shared" if exceptions.TAKES_REGISTERED_CODE.search(name) else "runtime"
    return {"cuda": name, "library": library, "nulls": nulls}
