"""Compiling with the pinned runtime's hiprtc: signatures, headers, errors and the cache."""

import io
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from elftools.elf.elffile import ELFFile

from hipspec import runtimes
from hipspec.compiler import CompileError, CompilerUnusableError, Hiprtc, Parameter, Request, Source, build


class Counting:
    """The real toolchain, with a count of its compilations."""

    def __init__(self, toolchain):
        self.identity, self.headers, self.real = toolchain.identity, toolchain.headers, toolchain
        self.compilations = 0

    def compile(self, unit):
        self.compilations += 1
        return self.real.compile(unit)


@pytest.fixture
def hiprtc(tmp_path, monkeypatch):
    installation = runtimes.locate(None, "virtual")
    monkeypatch.setenv("HIPSPEC_CACHE", str(tmp_path / "cache"))
    return Hiprtc(installation, "gfx1030")


def request_for(text, *kernels, variables=(), options=(), **place):
    return Request((Source("case.yaml", text, **place),), kernels, variables, options)


def error_of(request, toolchain):
    with pytest.raises(CompileError) as raised:
        build(request, toolchain)
    return raised.value


def test_parameters_are_known_for_templates_and_extern_c(hiprtc):
    text = """
    struct Pair { char tag; double value; };
    struct Opaque;
    enum class Small : unsigned short {};
    namespace math { template <class T, int N> __global__ void add(const T* __restrict__ in, T step) {} }
    extern "C" __global__ void mixed(int8_t, bool, Pair, Small, void*, Opaque*, double, __half, int**, float4,
                                     size_t) {}
    __global__ void nothing() {}
    """
    binary = build(request_for(text, "math::add<int, 2>", "math::add<float, 2>", "mixed", "nothing"), hiprtc)

    parameters = {name: kernel.parameters for name, kernel in binary.kernels.items()}
    assert parameters == {
        "math::add<int, 2>": (Parameter("pointer", 8, 8, "signed", 4), Parameter("signed", 4, 4)),
        "math::add<float, 2>": (Parameter("pointer", 8, 8, "float", 4), Parameter("float", 4, 4)),
        "mixed": (
            Parameter("signed", 1, 1),
            Parameter("bool", 1, 1),
            Parameter("bytes", 16, 8),
            Parameter("unsigned", 2, 2),
            Parameter("pointer", 8, 8),
            Parameter("pointer", 8, 8),
            Parameter("float", 8, 8),
            Parameter("float", 2, 2),
            Parameter("pointer", 8, 8, "pointer", 8),
            Parameter("bytes", 16, 16),
            Parameter("unsigned", 8, 8),
        ),
        "nothing": (),
    }
    assert binary.kernels["mixed"].lowered_name == "mixed"
    assert binary.kernels["nothing"].lowered_name == "_Z7nothingv"
    assert binary.path.read_bytes() == binary.image


@pytest.mark.parametrize(
    ("text", "has_state"),
    [
        ('__global__ void k(int* p) { assert(*p); printf("%d", *p); __shared__ int s; *p = s; }', False),
        ("__global__ void k(int* p) { static int calls; *p = ++calls; }", True),
        ("__constant__ int step = 1; __global__ void k(int* p) { *p = step; }", True),
    ],
)
def test_state_is_data_that_can_be_written(hiprtc, text, has_state):
    assert build(request_for(text, "k"), hiprtc).has_state is has_state


def test_variables_have_their_sizes(hiprtc):
    binary = build(request_for("namespace n { __device__ short table[5]; }", variables=("n::table",)), hiprtc)
    assert (binary.variables["n::table"].lowered_name, binary.variables["n::table"].size) == ("_ZN1n5tableE", 10)


LIBRARY_USE = """
namespace cg = cooperative_groups;
static_assert(std::numeric_limits<int8_t>::min() == -128 && std::numeric_limits<uint64_t>::max() == UINT64_MAX);
static_assert(std::numeric_limits<long>::lowest() == LONG_MIN && std::numeric_limits<short>::max() == SHRT_MAX);
static_assert(FLT_MAX == __FLT_MAX__ && FLT_MIN == __FLT_MIN__ && FLT_EPSILON == __FLT_EPSILON__);
static_assert(DBL_MAX == __DBL_MAX__ && DBL_MIN == __DBL_MIN__ && DBL_EPSILON == __DBL_EPSILON__);
static_assert(std::is_unsigned_v<const std::uint16_t> && !std::is_unsigned_v<float> && std::is_pointer_v<int* const>);
static_assert(std::is_same_v<std::conditional_t<false, int, std::remove_cv_t<const volatile char>>, char>);
static_assert(std::is_same_v<decltype(std::sqrt(1.0f)), float> && std::max(1, 2) == 2 && INT64_MIN < 0);
__global__ void k(float* out, __half half) {
  assert(out != NULL);
  std::printf("%" PRIu64, uint64_t{1});
  *out = std::fabs(M_PI) + INFINITY + __half2float(half) + cg::this_thread_block().size();
}
"""


def test_ordinary_includes_work(hiprtc):
    includes = "".join(f"#include <{name}>\n" for name in hiprtc.headers)
    assert "k" in build(request_for(includes * 2 + LIBRARY_USE, "k"), hiprtc).kernels


@pytest.mark.skipif("HIPSPEC_TEST_ROCM" not in os.environ, reason="HIPSPEC_TEST_ROCM names no second runtime")
def test_the_compiler_runs_under_the_launcher_of_its_caller(tmp_path):
    program = """
import sys
from hipspec import compiler, runtimes
hiprtc = compiler.Hiprtc(runtimes.locate(sys.argv[1], "virtual"), "gfx90a:sramecc+:xnack-")
text = "".join(f"#include <{name}>\\n" for name in hiprtc.headers) + sys.argv[2]
print(compiler.build(compiler.Request((compiler.Source("k.hip", text),), ("k",)), hiprtc).kernels["k"].lowered_name)
"""
    launcher = shlex.split(os.environ["HIPSPEC_TEST_LAUNCHER"])
    command = [*launcher, sys.executable, "-c", program, os.environ["HIPSPEC_TEST_ROCM"], LIBRARY_USE]
    output = subprocess.check_output(command, text=True, env=os.environ | {"HIPSPEC_CACHE": str(tmp_path)})
    assert output == "_Z1kPf6__half\n"


def test_line_tables_name_the_real_file_and_line(hiprtc):
    binary = build(request_for("__global__ void k(int* p) {\n  *p = 1;\n}", "k", first_line=40), hiprtc)
    dwarf = ELFFile(io.BytesIO(binary.image)).get_dwarf_info()
    program = dwarf.line_program_for_CU(next(dwarf.iter_CUs()))
    assert b"case.yaml" in [file.name for file in program["file_entry"]]
    assert 41 in [entry.state.line for entry in program.get_entries() if entry.state]


def test_an_error_has_its_place_in_the_file(hiprtc):
    source = Source('odd "name\\ é.yaml', "__global__ void k() {\n  oops;\n}", first_line=10, indent=4)
    error = error_of(Request((Source("first.hip", "\ufeff// no newline"), source)), hiprtc)
    assert (error.file, error.line, error.column) == (source.name, 11, 7)
    assert error.message == "use of undeclared identifier 'oops'"
    assert "oops;" in error.log


def test_an_error_in_a_supplied_header_is_blamed_on_its_use(hiprtc):
    error = error_of(request_for("#include <limits>\n\nint x = std::numeric_limits<long double>::digits;"), hiprtc)
    assert (error.file, error.line) == ("case.yaml", 3)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ({"kernels": ("scal",)}, "no kernel 'scal': use of undeclared identifier 'scal'; did you mean 'scale'?"),
        ({"kernels": ("helper",)}, "'helper' is not a kernel"),
        ({"kernels": ('scale"; int x',)}, "is not the name of a kernel"),
        ({"variables": ("hidden",)}, "the host cannot reach 'hidden'"),
        ({"options": ("--no-such-option",)}, "--no-such-option"),
        ({"options": ("-include", "untracked.h")}, "use -I and an #include line"),
    ],
)
def test_a_wrong_name_or_option_is_explained(hiprtc, names, expected):
    source = Source("k.hip", "static __device__ int hidden; __device__ void helper() {} __global__ void scale() {}")
    error = error_of(Request((source,), **names), hiprtc)
    assert expected in error.message
    assert error.file is None


def test_included_files_are_found_and_count_in_the_key(hiprtc, tmp_path):
    for name, text in {
        "case/type.h": '#pragma once\n#include "../shared/type.h"\n#include "type.h"\nusing Value = Base;',
        "shared/type.h": "#include <base.h>",
        "path/base.h": "using Base = int;",
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    text = '#include "type.h"\n__global__ void k(Value) {}'
    request = request_for(text, "k", folder=tmp_path / "case", options=("-I", str(tmp_path / "path")))
    assert build(request, hiprtc).kernels["k"].parameters[0].kind == "signed"

    (tmp_path / "path/base.h").write_text("using Base = float;")
    assert build(request, hiprtc).kernels["k"].parameters[0].kind == "float"

    (tmp_path / "path/base.h").write_text("\nusing Base = flaot;")
    error = error_of(request, hiprtc)
    assert (error.file, error.line) == (str(tmp_path / "path/base.h"), 2)


@pytest.mark.parametrize(
    ("included", "expected"),
    [("NAME", "not by a macro"), ('"/dev/null"', "file not found"), (f'"{"x" * 300}"', "x" * 300)],
    ids=["macro", "device", "long"],
)
def test_an_include_that_cannot_be_tracked_is_an_error(hiprtc, tmp_path, included, expected):
    error = error_of(request_for(f"#if 0\n#include {included}\n#endif\n#include {included}", folder=tmp_path), hiprtc)
    assert (error.file, error.line) == ("case.yaml", 4)
    assert expected in error.message


def test_a_unit_is_compiled_once_and_again_if_its_file_is_damaged(hiprtc):
    toolchain, request = Counting(hiprtc), request_for("__global__ void k() {}", "k")
    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(lambda _: build(request, toolchain), range(3))
    assert others == [first, first]
    assert toolchain.compilations == 1

    first.path.write_bytes(first.image[:100])
    assert build(request, toolchain).path.read_bytes()[:200] == first.image[:200]
    assert toolchain.compilations == 2


def test_options_and_architecture_count_in_the_key(hiprtc):
    def size(toolchain, *options):
        request = request_for("__device__ char a[N + __AMDGCN_WAVEFRONT_SIZE];", variables=("a",), options=options)
        return build(request, toolchain).variables["a"].size

    wide = Hiprtc(hiprtc.installation, "gfx90a")
    assert [size(hiprtc, "-DN=1"), size(hiprtc, "-DN=2"), size(wide, "-DN=1")] == [33, 34, 65]


def test_a_wrong_source_is_not_compiled_for_each_scenario(hiprtc):
    toolchain = Counting(hiprtc)
    assert [str(error_of(request_for("oops x;"), toolchain)) for _ in range(2)] == [
        "case.yaml:1:1: unknown type name 'oops'"
    ] * 2
    assert toolchain.compilations == 1


def test_an_unknown_architecture_is_reported_and_remembered(hiprtc, monkeypatch):
    unknown = Hiprtc(hiprtc.installation, "gfx9999")
    with pytest.raises(CompilerUnusableError, match="empty kernel for gfx9999"):
        build(request_for("__global__ void k() {}"), unknown)
    monkeypatch.delattr(subprocess, "run")
    with pytest.raises(CompilerUnusableError, match="empty kernel for gfx9999"):
        build(request_for("__global__ void other() {}"), unknown)
