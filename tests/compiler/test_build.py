"""Compiling with the pinned runtime's hiprtc: signatures, headers, errors and the cache."""

import io
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from elftools.elf.elffile import ELFFile

from hipspec.hip import runtimes
from hipspec.hip.compiler import CompileError, CompilerUnusableError, Hiprtc, KernelParameter, Request, Source, build
from hipspec.hip.compiler.hiprtc import HEADERS


class Counting:
    """The real toolchain, with a count of its compilations."""

    def __init__(self, toolchain):
        self.identity, self.find_header, self.real = toolchain.identity, toolchain.find_header, toolchain
        self.compilations = 0

    def compile(self, unit):
        self.compilations += 1
        return self.real.compile(unit)


@pytest.fixture
def hiprtc(tmp_path, monkeypatch):
    installation = runtimes.locate(None)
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
        "math::add<int, 2>": (KernelParameter("pointer", 8, 8, "signed", 4), KernelParameter("signed", 4, 4)),
        "math::add<float, 2>": (KernelParameter("pointer", 8, 8, "float", 4), KernelParameter("float", 4, 4)),
        "mixed": (
            KernelParameter("signed", 1, 1),
            KernelParameter("bool", 1, 1),
            KernelParameter("bytes", 16, 8),
            KernelParameter("unsigned", 2, 2),
            KernelParameter("pointer", 8, 8),
            KernelParameter("pointer", 8, 8),
            KernelParameter("float", 8, 8),
            KernelParameter("float", 2, 2),
            KernelParameter("pointer", 8, 8, "pointer", 8),
            KernelParameter("bytes", 16, 16),
            KernelParameter("unsigned", 8, 8),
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


@pytest.mark.parametrize("version", ["7.2.4", "6.4.3", "6.3.3", "6.1.0"])
def test_supplied_and_real_headers_work_on_every_pinned_runtime(version):
    names = [*HEADERS, "hip/hip_bf16.h", "hip/hip_fp8.h", "hip/hip_math_constants.h"]
    names += ["hip/hip_fp4.h", "hip/hip_ext_ocp.h"] * version.startswith("7")
    major, minor, _ = version.split(".")
    text = "".join(f"#include <{name}>\n" for name in names) * 2 + LIBRARY_USE
    text += f"static_assert(HIP_VERSION / 100000 == {major}0{minor});"
    text += "__global__ void narrow(__hip_bfloat16 x, __hip_fp8_e5m2* out) { *out = __hip_fp8_e5m2(float(x)); }"
    binary = build(request_for(text, "k", "narrow"), Hiprtc(runtimes.locate(version), "gfx1030"))
    value, pointer = binary.kernels["narrow"].parameters
    assert (value.size, pointer.element_size) == (2, 1)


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
        text = "#ifdef __gfx90a__\n__device__ char a[N + 64];\n#else\n__device__ char a[N + 32];\n#endif"
        request = request_for(text, variables=("a",), options=options)
        return build(request, toolchain).variables["a"].size

    wide = Hiprtc(hiprtc.installation, "gfx90a")
    assert [size(hiprtc, "-DN=1"), size(hiprtc, "-DN=2"), size(wide, "-DN=1")] == [33, 34, 65]


SIZED = "\n__device__ char a[SIZE];"


def size_in(text, toolchain, **place):
    return build(request_for(text + SIZED, variables=("a",), **place), toolchain).variables["a"].size


def test_the_installations_headers_count_in_the_key(hiprtc, tmp_path):
    header = tmp_path / "include/hip/extra.h"
    header.parent.mkdir(parents=True)
    header.with_name("hip_runtime.h").touch()
    toolchain = Hiprtc(replace(hiprtc.installation, root=tmp_path), hiprtc.arch)
    text = "#if __has_include(<hip/extra.h>)\n#include <hip/extra.h>\n#else\n#define SIZE 1\n#endif"
    assert size_in(text, toolchain) == 1
    header.write_text("#define SIZE 2")
    assert size_in(text, toolchain) == 2
    header.write_text("oops x;")
    error = error_of(request_for(text), toolchain)
    assert str(error) == "case.yaml:2:1: unknown type name 'oops'"


def test_the_machines_headers_are_not_searched(hiprtc, tmp_path, monkeypatch):
    (tmp_path / "include").mkdir()
    (tmp_path / "include/stray.h").touch()
    for name in ("CPATH", "CPLUS_INCLUDE_PATH"):
        monkeypatch.setenv(name, str(tmp_path / "include"))
    for name in ("ROCM_PATH", "HIP_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    text = "#if __has_include(<stray.h>) || __has_include(<unistd.h>) || __has_include(<zlib.h>)\n#error found\n#endif"
    assert size_in(text + "\n#define SIZE 1", hiprtc) == 1


def test_a_file_that_the_compiler_finds_by_itself_is_checked_on_a_hit(hiprtc, tmp_path):
    header, toolchain = tmp_path / "odd $name #1.h", Counting(hiprtc)
    text = f'#/**/include "{header}"'
    header.write_text("oops x;")
    assert "oops" in error_of(request_for(text + SIZED, variables=("a",)), toolchain).message
    header.write_text("#define SIZE 1")
    assert [size_in(text, toolchain), size_in(text, toolchain), toolchain.compilations] == [1, 1, 2]
    before = header.stat()
    header.write_text("#define SIZE 2")
    os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert size_in(text, toolchain) == 2


@pytest.mark.parametrize("damage", ["no folder", "folders", "pipes", "edited"])
def test_an_unusable_cache_costs_one_compilation(hiprtc, tmp_path, damage):
    toolchain, request = Counting(hiprtc), request_for(f"__global__ void k() {{}} // {damage}", "k")
    folder = build(request, toolchain).path.parent
    for file in list(folder.iterdir()):
        content = file.read_bytes()
        file.unlink()
        if damage == "edited":
            file.write_bytes(content.replace(b"_Z1kv", b"_Z1jv") if file.suffix == ".facts" else content)
        else:
            (os.mkfifo if damage == "pipes" else os.mkdir)(file)
    if damage == "no folder":
        shutil.rmtree(folder)
        folder.touch()
    first, second = build(request, toolchain), build(request, toolchain)
    assert toolchain.compilations == 2
    assert first.kernels["k"].lowered_name == "_Z1kv"
    assert second.path.read_bytes() == first.image
    assert not list(tmp_path.rglob("*.partial"))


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
