"""HIP sources compile unchanged under NVRTC, which needs no GPU."""

import pytest

from hipspec.hip.compiler import CompileError, CompilerUnusableError, Request, Source, build
from hipspec.hip.compiler.nvrtc import Nvrtc
from hipspec.hip.compiler.unit import STANDARD_HEADERS


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPSPEC_CACHE", str(tmp_path))


def compiled(text, kernels=(), variables=(), arch="sm_90"):
    return build(Request((Source("case.hip", text),), kernels, variables), Nvrtc(arch))


def test_hip_spellings_and_standard_headers_compile():
    includes = "".join(f"#include <{name}>\n" for name in ["hip/hip_runtime.h", *STANDARD_HEADERS])
    binary = compiled(
        includes
        + """
        #ifndef __HIP_PLATFORM_NVIDIA__
        #error wrong platform
        #endif
        template <class T> __global__ void mix(T* out, uint8_t step, float scale) {
          HIP_DYNAMIC_SHARED(int, staged)
          assert(step < UINT8_MAX);
          staged[hipThreadIdx_x] = __shfl(1, 0) + __shfl_up(1, 1) + __shfl_down(1, 1, 16) + __shfl_xor(1, 1);
          static_assert(sizeof(__ballot(1)) == 8);
          out[hipBlockIdx_x] = __popcll(__ballot(step)) + __any(step) + __all(step) + __lane_id();
          out[1] = std::min(std::sqrt(scale), std::numeric_limits<float>::infinity()) + INFINITY + NAN + HUGE_VAL;
          printf("%d\\n", staged[0]);
        }""",
        kernels=("mix<int64_t>",),
    )
    parameters = binary.kernels["mix<int64_t>"].parameters
    assert [(each.kind, each.size) for each in parameters] == [("pointer", 8), ("unsigned", 1), ("float", 4)]
    assert binary.image.startswith(b"\x7fELF")
    assert b".debug_line" in binary.image


def test_cooperative_groups_and_half_precision_compile():
    binary = compiled(
        """
        #include <cstdint>
        #include <type_traits>
        #include <hip/hip_cooperative_groups.h>
        #include <hip/hip_fp16.h>
        __global__ void shift(__half* out) {
          auto group = cooperative_groups::coalesced_threads();
          out[group.thread_rank()] = __float2half(group.shfl_up(1.0f, 1));
        }""",
        kernels=("shift",),
    )
    assert binary.kernels["shift"].parameters[0].element_size == 2


def test_the_counterparts_of_hips_number_types_compile():
    binary = compiled(
        """
        #include <hip/hip_bf16.h>
        #include <hip/hip_complex.h>
        #include <hip/hip_fp8.h>
        __global__ void narrow(__hip_bfloat16* wide, __hip_fp8_e4m3* out, hipDoubleComplex z) {
          wide[0] = __hadd(wide[1], __float2bfloat16(hipCreal(hipCmul(z, make_hipDoubleComplex(0, 1)))));
          out[0] = __hip_fp8_e4m3(wide[0]);
          out[1].__x = __hip_cvt_float_to_fp8(1.5f, __HIP_SATFINITE, __HIP_E4M3);
        }""",
        kernels=("narrow",),
    )
    wide, out, z = binary.kernels["narrow"].parameters
    assert (wide.element_size, out.element_size, z.size) == (2, 1, 16)


def test_an_edit_to_one_of_cudas_headers_is_seen(tmp_path, monkeypatch):
    (tmp_path / "include").mkdir()
    monkeypatch.setattr(Nvrtc, "_include_folders", [tmp_path / "include"])
    for size in (1, 20):
        (tmp_path / "include/size.h").write_text(f"#define SIZE {size}")
        assert compiled("#include <size.h>\n__device__ char a[SIZE];", variables=("a",)).variables["a"].size == size


@pytest.mark.parametrize("space", ["__device__", "__constant__"])
def test_a_variable_has_its_size_and_counts_as_state(space):
    binary = compiled(f"{space} int table[5];", variables=("table",))
    assert binary.variables["table"].size == 20
    assert binary.has_state


def test_a_plain_kernel_has_no_state():
    assert not compiled("__global__ void put(int* out) { __shared__ int a[4]; *out = a[1]; }", ("put",)).has_state


def test_an_error_has_its_line():
    with pytest.raises(CompileError, match="missing") as caught:
        compiled("\n\n__global__ void broken() { missing(); }")
    assert (caught.value.file, caught.value.line) == ("case.hip", 3)


@pytest.mark.parametrize("name", ["absent", "helper"])
def test_only_a_kernel_can_be_asked_for(name):
    with pytest.raises(CompileError, match=name):
        compiled("__device__ void helper() {}", (name,))


def test_an_unknown_gpu_makes_the_compiler_unusable():
    with pytest.raises(CompilerUnusableError, match="sm_11"):
        compiled("", arch="sm_11")
