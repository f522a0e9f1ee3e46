"""The catalogue is current, whole, and agrees with HIP's own headers."""

import re
import subprocess

import pytest
from rocm.bindings import cyhip, hip

from hipspec.hip import catalogue, runtimes
from hipspec.hip.backends import amd
from hipspec.hip.catalogue import docs
from hipspec.hip.catalogue.generate.hip import files
from hipspec.hip.catalogue.model import Record

# These, hipLimitRange and hipLaunchAttributeMax each mark the end of an enum that has gained members.
ENUM_ENDS = {"HIP_FUNC_ATTRIBUTE_MAX", "hipErrorTbd", "hipFuncAttributeMax"}
# The catalogue describes a later HIP than these, and differs from their headers in just this.
CHANGED_SINCE = {
    # The value grew from 32 to 64 bytes, so the catalogue's is room enough for both.
    "6.4.3": {"sizeof(hipLaunchAttributeValue)", "hipLimitRange", *ENUM_ENDS},
    "7.2.4": {"hipLaunchAttributeMax", *ENUM_ENDS},
}


def test_the_stored_files_are_current():
    for path, text in files().items():
        assert path.read_text() == text, "run: python -m hipspec.hip.catalogue.generate"


def test_every_function_of_the_c_layer_is_described():
    assert set(catalogue.functions) > {name for name in cyhip.__pyx_capi__ if name.startswith("hip")}
    for name, function in catalogue.functions.items():
        names = [parameter.name for parameter in function.parameters]
        assert all(names)
        assert list(docs.describe(name).parameters) == names


@pytest.mark.parametrize("version", ["6.3.3", "6.4.3", "7.2.4"])
def test_every_public_export_is_a_function(version):
    """The other exports are for hipcc's start-up code and for debuggers, and begin with `_` or `amd_dbgapi`."""
    exported = set()
    for library in map(runtimes.locate(version).library, ("amdhip64", "hiprtc")):
        listing = subprocess.run(["nm", "-D", "--defined-only", library], capture_output=True, text=True, check=True)
        names = set(re.findall(r"(?m) [TW] (?!_|amd_dbgapi)(\w+)", listing.stdout))
        assert set(amd.exported_functions(library)) == names
        exported |= names
    assert len(exported) > 400
    assert exported - set(catalogue.functions) - set(map(catalogue.api.symbol, catalogue.functions)) == set()


def test_a_type_is_one_object_however_it_is_reached():
    parameters = {parameter.name: parameter.type for parameter in catalogue.functions["hipGraphGetEdges"].parameters}
    assert parameters["from"].target is catalogue.types["hipGraphNode_t"]
    assert catalogue.types["hipKernelNodeAttrID"] is catalogue.types["hipLaunchAttributeID"]
    linked = catalogue.types["hipDevResource"]
    assert linked.fields["nextResource"].type.target is linked


def test_an_errors_preferred_name_comes_first():
    names = [name for name, value in catalogue.types["hipError_t"].members.items() if value == 2]
    assert names == ["hipErrorOutOfMemory", "hipErrorMemoryAllocation"]


def test_documentation_is_read_from_the_comments():
    described = docs.describe("hipGraphGetEdges")
    assert (described.area, described.errors) == ("graph", ("hipErrorInvalidValue",))
    assert described.summary == "Returns a graph's dependency edges."
    assert [doc.direction for doc in described.parameters.values()] == ["in", "out", "out", "out"]


def test_sizes_agree_with_the_headers_that_hip_python_was_compiled_against():
    records = {name: record for name, record in catalogue.types.items() if isinstance(record, Record)}
    compiled = {name: getattr(hip, name).allocate().c_sizeof() for name in records if hasattr(hip, name)}
    assert len(compiled) > 60
    assert compiled == {name: records[name].size for name in compiled}


def test_a_struct_passed_by_value_holds_only_whole_words_of_integers():
    """The call layer decides how to pass one by its size alone."""

    def holds_a_float(declared):
        fields = getattr(declared, "fields", {}).values()
        return getattr(declared, "kind", "") == "float" or any(holds_a_float(field.type) for field in fields)

    passed = {each.type for function in catalogue.functions.values() for each in function.parameters}
    records = [declared for declared in passed if isinstance(declared, Record)]
    assert records
    assert not [record.name for record in records if record.size % 4 or holds_a_float(record)]


@pytest.mark.parametrize("version", CHANGED_SINCE)
def test_sizes_offsets_and_values_agree_with_the_headers(version, evaluate_c, layout_facts):
    include = runtimes.locate(version).include_dir
    claimed = dict(catalogue.constants)
    for name, record in catalogue.types.items():
        if isinstance(record, Record) and name == record.name:
            claimed |= layout_facts(
                name, record.size, {field: at.offset for field, at in record.fields.items() if not at.bits}
            )
    for name, field in catalogue.types["hipDeviceArch_t"].fields.items():
        word = f"((union {{ hipDeviceArch_t arch; unsigned word; }}){{.arch.{name} = 1}}).word"
        claimed[word] = 1 << field.bits[0]
    older = amd.signature("hipDrvGraphAddMemsetNode", (6, 4)).parameters[4].type.target
    claimed |= layout_facts(
        "HIP_MEMSET_NODE_PARAMS", older.size, {field: at.offset for field, at in older.fields.items()}
    )

    real = evaluate_c(
        claimed,
        ["hip/hip_runtime_api.h", "hip/hip_deprecated.h", "hip/hip_gl_interop.h"],
        ["-D__HIP_PLATFORM_AMD__", f"-I{include}"],
    )

    assert len(real) > 1200
    assert {fact for fact, value in real.items() if value != claimed[fact]} == CHANGED_SINCE[version]
