"""The mapping onto CUDA is current, and agrees with cuda-bindings and with CUDA's own headers. It needs no GPU."""

import ctypes

import pytest
from cuda.pathfinder import find_nvidia_header_directory

from hipspec.hip import catalogue
from hipspec.hip.backends.nvidia import adapters, kernel_nodes, rtc
from hipspec.hip.backends.nvidia.cuda import MAPPING, CudaLibraries
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.cuda import declarations, exceptions
from hipspec.hip.catalogue.cuda.functions import mapping
from hipspec.hip.catalogue.cuda.types import namesakes
from hipspec.hip.catalogue.generate import pxd
from hipspec.hip.catalogue.store import Api

MAPPED = Api.load(MAPPING)
HEADERS = ["cuda.h", "cuda_runtime_api.h"]


@pytest.fixture(scope="module")
def options():
    return [f"-I{find_nvidia_header_directory('cudart')}"]


def test_the_stored_mapping_is_current():
    assert MAPPING.read_text() == mapping(), "run: python -m hipspec.hip.catalogue.cuda"


def test_every_mapped_function_is_exported_and_has_hips_parameters():
    cuda = CudaLibraries()
    for name, function in MAPPED.functions.items():
        assert name in adapters.ADAPTERS or callable(cuda[name])
        if name in catalogue.functions:
            expected = [parameter.name for parameter in catalogue.functions[name].parameters]
            assert [parameter.name for parameter in function.parameters] == expected


def test_no_parameter_lands_in_the_place_of_another():
    cuda, _ = declarations.read()
    for name, entry in MAPPED.entries["functions"].items():
        if "cuda" in entry and entry["library"] != "nvrtc":
            theirs = [parameter.name for parameter in cuda.functions[entry["cuda"]].parameters]
            theirs = [parameter for index, parameter in enumerate(theirs) if index not in entry["nulls"]]
            for ours, other in zip(entry["parameters"], theirs, strict=True):
                assert ours == other or ours not in theirs, name


def test_a_constant_has_one_value_in_the_runtime_and_the_driver():
    for name, entry in MAPPED.entries["types"].items():
        members = entry.get("members", {})
        assert members == {member: MAPPED.constants[member] for member in members}, name


def test_the_areas_that_cuda_has_in_full_are_mapped():
    areas = docs.areas()
    wanted = {name for area in ("graph", "event", "peer") for name in areas[area] if not name.endswith("_spt")}
    assert wanted - set(MAPPED.functions) == set()


def test_errors_have_hips_names_where_there_are_any():
    names = {value: name for name, value in reversed(MAPPED.types["hipError_t"].members.items())}
    assert [names[code] for code in (2, 20, 209, 400, 715)] == [
        "hipErrorOutOfMemory",
        "hipErrorInvalidChannelDescriptor",
        "hipErrorNoBinaryForGpu",
        "hipErrorInvalidHandle",
        "cudaErrorIllegalInstruction",
    ]


def test_nvrtc_compiles_for_the_device_in_hand():
    cuda, program, size = CudaLibraries(), ctypes.c_void_p(), ctypes.c_size_t()
    source = ctypes.create_string_buffer(b"__global__ void nothing() {}")
    assert cuda["hiprtcCreateProgram"](ctypes.addressof(program), ctypes.addressof(source), 0, 0, 0, 0) == 0
    assert rtc.compile_for("sm_90", cuda["hiprtcCompileProgram"], program.value, 0, 0) == 0
    assert cuda["hiprtcGetCodeSize"](program.value, ctypes.addressof(size)) == 0 and size.value > 0
    assert cuda["hiprtcGetCodeSize"](0, ctypes.addressof(size)) == MAPPED.constants["HIPRTC_ERROR_INVALID_PROGRAM"]


def test_what_cuda_lacks_is_absent():
    assert "gcnArchName" not in MAPPED.types["hipDeviceProp_t"].fields
    assert "hipHostMallocNonCoherent" not in MAPPED.constants
    assert "hipExtLaunchKernel" not in MAPPED.functions


def test_layouts_agree_with_the_headers(options, evaluate_c, layout_facts):
    cuda, _ = declarations.read()
    claimed, tags = {}, set()
    for entry in MAPPED.entries["types"].values():
        if entry["is"] == "record":
            names = namesakes(entry["fields"], cuda.types[entry["cuda"]].fields)
            offsets = {names[field]: offset for field, (_, offset) in entry["fields"].items()}
            claimed |= layout_facts(entry["cuda"], entry["size"], offsets)
            tags.add(entry["cuda"].partition(".")[0])
    fields = {name: getattr(adapters.UpdateInfo, name).offset for name, _ in adapters.UpdateInfo._fields_}
    claimed |= layout_facts("cudaGraphExecUpdateResultInfo", ctypes.sizeof(adapters.UpdateInfo), fields)
    claimed |= layout_facts("cudaMemLocation", 8, {"type": 0, "id": 4})  # as the adapters pack it
    node = {name.replace("Dim", "DimX"): at.offset for name, at in MAPPED.types["hipKernelNodeParams"].fields.items()}
    claimed |= layout_facts("CUDA_KERNEL_NODE_PARAMS", kernel_nodes.DRIVER_PARAMETERS_SIZE, node)

    # C has no plain name for a struct that lacks a typedef.
    typedefs = evaluate_c([f"sizeof({tag})" for tag in tags], HEADERS, options)
    prologue = "".join(f"typedef struct {tag} {tag};\n" for tag in tags if f"sizeof({tag})" not in typedefs)
    assert evaluate_c(claimed, HEADERS, options, prologue) == claimed


def test_the_added_declarations_agree_with_the_headers(options, evaluate_c):
    facts = []
    for name, signature in pxd.parse(exceptions.UNDECLARED).functions.items():
        types = ", ".join(each.type.replace("cudaMemcpyKind", "enum cudaMemcpyKind") for each in signature.parameters)
        facts.append(f"__builtin_types_compatible_p(__typeof__({name}), {signature.result}({types}))")
    assert evaluate_c(facts, HEADERS, options) == dict.fromkeys(facts, 1)
