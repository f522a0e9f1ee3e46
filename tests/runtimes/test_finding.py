"""Which target and which installation are chosen, on made-up machines."""

import sys
from types import SimpleNamespace

import pytest

from hipspec.errors import NoRuntimeError
from hipspec.hip import runtimes
from hipspec.hip.runtimes import machine


def create(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.fixture
def add_card(tmp_path, monkeypatch):
    """An empty machine, and a function that plugs a PCI device into it."""
    for name in ("PCI_DEVICES", "DRIVER", "RENDER_NODES", "WSL_DRIVER"):
        monkeypatch.setattr(machine, name, tmp_path / getattr(machine, name).relative_to("/"))

    def add(address, vendor, device_class):
        create(machine.PCI_DEVICES / address / "vendor", f"{vendor}\n")
        create(machine.PCI_DEVICES / address / "class", f"{device_class}\n")

    return add


@pytest.mark.parametrize(
    ("vendor", "device_class", "target"),
    [
        ("0x1002", "0x030000", "amd"),
        ("0x1002", "0x120000", "amd"),
        ("0x1002", "0x040300", "virtual"),  # sound
        ("0x10de", "0x030200", "virtual"),
    ],
)
def test_auto_is_amd_with_an_amd_gpu_even_without_its_driver(add_card, vendor, device_class, target):
    add_card("0000:03:00.0", vendor, device_class)
    assert runtimes.choose_target("auto") == target
    assert runtimes.choose_target("nvidia") == "nvidia"


def test_each_missing_part_of_a_gpu_is_named(add_card, monkeypatch):
    assert "no AMD GPU" in machine.gpu_problem()
    add_card("0000:03:00.0", "0x1002", "0x030000")
    assert "(0000:03:00.0)" in machine.gpu_problem()
    assert "amdgpu driver" in machine.gpu_problem()
    create(machine.DRIVER)
    assert "renderD" in machine.gpu_problem()
    create(machine.RENDER_NODES / "renderD128")
    assert machine.gpu_problem() is None
    monkeypatch.setattr("os.access", lambda *_: False)  # root may open anything
    assert f"may not open {machine.DRIVER}" in machine.gpu_problem()


@pytest.mark.parametrize(
    "folder", ["lib", "lib64", "lib/x86_64-linux-gnu", "usr/lib/x86_64-linux-gnu", "usr/lib64", "."]
)
def test_each_layout_is_found_without_a_development_link(tmp_path, folder):
    create(tmp_path / folder / "libamdhip64.so.6.4.1")
    newest = create(tmp_path / folder / "libamdhip64.so.10.0.1")
    installation = runtimes.locate(str(tmp_path))
    assert (installation.library_dir, installation.library("amdhip64")) == (newest.parent, newest)
    assert installation.version == "10.0"


def test_on_wsl_an_installed_rocm_is_the_sign_of_an_amd_gpu(add_card, tmp_path, monkeypatch):
    create(machine.WSL_DRIVER)
    monkeypatch.setattr(machine, "installations", list)
    for name in ("ROCM_PATH", "ROCM_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert runtimes.choose_target("auto") == "virtual"
    monkeypatch.setenv("ROCM_PATH", str(tmp_path))
    assert (runtimes.choose_target("auto"), machine.gpu_problem()) == ("amd", None)


def test_rocm_from_pip_comes_first(tmp_path, monkeypatch):
    library = create(tmp_path / "_rocm_sdk_core/lib/libamdhip64.so.7")
    monkeypatch.setenv("CONDA_PREFIX", str(create(tmp_path / "conda/lib/libamdhip64.so").parents[1]))
    monkeypatch.setitem(sys.modules, "rocm_sdk", SimpleNamespace(find_libraries=lambda _: [library]))
    assert machine.installations()[0].library("amdhip64") == library


def test_a_directory_without_a_runtime_is_refused(tmp_path):
    with pytest.raises(NoRuntimeError, match="has no libamdhip64"):
        runtimes.locate(str(tmp_path))
    with pytest.raises(NoRuntimeError, match="is not a directory"):
        runtimes.locate(str(tmp_path / "absent"), emulated=False)


def test_rocm_path_is_followed_or_refused_but_never_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("CONDA_PREFIX", str(create(tmp_path / "conda/lib/libamdhip64.so").parents[1]))
    monkeypatch.setenv("ROCM_PATH", str(tmp_path / "rocm"))
    with pytest.raises(NoRuntimeError, match="from ROCM_PATH"):
        runtimes.locate(None, emulated=False)
    create(tmp_path / "rocm/lib/libamdhip64.so")
    assert runtimes.locate(None, emulated=False).root == tmp_path / "rocm"
