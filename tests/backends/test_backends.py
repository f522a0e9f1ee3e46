"""Each backend is opened in a process of its own, as a worker opens it."""

import ctypes
import json
import os
import struct
import subprocess
import sys

import pytest

from hipspec.hip import catalogue
from hipspec.hip.backends import amd, native

ON_THE_VIRTUAL_GPU = """
import ctypes, json, struct, sys
from hipspec.hip import runtimes
from hipspec.hip.backends import open_backend
from hipspec.errors import UnsupportedError
from hipspec.hip.target import Target

backend, _ = open_backend(Target("virtual", runtimes.locate("6.3.3")))
seen = {"version": backend.hip_version()[:2]}
backend.bind("hipSetDevice").invoke(99)
try:
    backend.bind("hipGraphNodeSetParams")
except UnsupportedError as error:
    seen["missing"] = str(error)
backend.runtime_version()
seen["last error"] = backend.bind("hipGetLastError").invoke()
seen["name"] = ctypes.string_at(backend.bind("hipGetErrorName").invoke(2)).decode()
seen["returned struct"] = struct.unpack("5i", backend.bind("hipCreateChannelDesc").invoke(1, 2, 3, -4, 1))
seen["imported"] = [name for name in ("rocm.bindings.hip", "cuda.bindings") if name in sys.modules]
print(json.dumps(seen))
"""


def python(program, **environment):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, env=os.environ | environment)
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def seen():
    return json.loads(python(ON_THE_VIRTUAL_GPU))


def test_a_missing_function_is_named_with_the_runtime(seen):
    assert seen["version"] == [6, 3]
    assert seen["missing"] == "HIP 6.3.42134 lacks hipGraphNodeSetParams"


def test_binding_leaves_the_last_error_alone(seen):
    assert seen["last error"] == catalogue.constants["hipErrorInvalidDevice"]


def test_results_other_than_error_codes_come_back(seen):
    assert seen["name"] == "hipErrorOutOfMemory"
    assert seen["returned struct"] == [1, 2, 3, -4, 1]


def test_the_slow_and_the_unused_bindings_are_not_imported(seen):
    assert seen["imported"] == []


@pytest.mark.parametrize(("version", "size"), [((6, 4, 0), 40), ((7, 0, 0), 48)])
def test_the_drivers_memset_struct_follows_the_version(version, size):
    parameters = amd.signature("hipDrvGraphExecMemsetNodeSetParams", version).parameters
    assert parameters[2].type.target.size == size


def test_structs_are_passed_by_value_as_c_expects(tmp_path):
    source = """
        typedef struct { unsigned x, y, z; } dim3;
        typedef struct { long words[4]; } pitched;
        typedef struct { long words[3]; } extent;
        int launch(long kernel, dim3 grid, dim3 block, long args, long shared, long stream) {
          return kernel == 1 && grid.x == 2 && grid.z == 4 && block.x == 5 && block.z == 7 && args == 8 && stream == 10;
        }
        int fill(pitched to, int value, extent size) { return to.words[3] == 4 && value == -5 && size.words[2] == 8; }
    """
    subprocess.run(["cc", "-shared", "-xc", "-", "-o", tmp_path / "callee.so"], input=source, text=True, check=True)
    library = ctypes.CDLL(tmp_path / "callee.so")

    def like(callee, function):
        return native.invoker(ctypes.cast(callee, ctypes.c_void_p).value, catalogue.functions[function])

    assert like(library.launch, "hipLaunchKernel")(1, struct.pack("3I", 2, 3, 4), struct.pack("3I", 5, 6, 7), 8, 9, 10)
    assert like(library.fill, "hipMemset3D")(struct.pack("4q", 1, 2, 3, 4), -5, struct.pack("3q", 6, 7, 8))


@pytest.mark.parametrize(
    ("extra", "causes"),
    [(True, ("no NVIDIA driver", "hipErrorNoDevice")), (False, ("pip install 'hipspec[nvidia]'",))],
)
def test_an_unusable_nvidia_target_exits_3_with_its_cause(hipspec, extra, causes):
    environment = {"CUDA_VISIBLE_DEVICES": ""}
    if not extra:
        hipspec.write("without/cuda/__init__.py", "")  # hides the installed package
        environment["PYTHONPATH"] = str(hipspec.folder / "without")
    outcome = hipspec.run("title: Any\nsteps:\n  - create_graph: g\n", "--target", "nvidia", env=environment)
    assert outcome.code == 3
    assert any(cause in " ".join(outcome.output.split()) for cause in causes), outcome.output
