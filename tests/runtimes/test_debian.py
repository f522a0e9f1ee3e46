"""Fetching Debian's packages, from mirrors on loopback that have one tiny package."""

import functools
import hashlib
import io
import platform
import shutil
import tarfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hipspec.errors import NoRuntimeError
from hipspec.hip import runtimes
from hipspec.hip.runtimes import debian, pins, selection, store

LIBRARY = b"stands for a library\n"
FILE = "pool/main/libamdhip64-dev_9.9.9_amd64.deb"


def package():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        library = tarfile.TarInfo("./usr/lib/libamdhip64.so.9.9")
        library.size = len(LIBRARY)
        archive.addfile(library, io.BytesIO(LIBRARY))
        link = tarfile.TarInfo("./usr/lib/libamdhip64.so")
        link.type, link.linkname = tarfile.SYMTYPE, "/usr/lib/libamdhip64.so.9.9"
        archive.addfile(link)
        archive.addfile(tarfile.TarInfo("./usr/include/hip/hip_runtime.h"))
    members = {"debian-binary": b"2.0\n", "data.tar.xz": data.getvalue()}
    return b"!<arch>\n" + b"".join(
        f"{name:<16}{0:<12}{0:<6}{0:<6}{644:<8}{len(content):<10}`\n".encode() + content
        for name, content in members.items()
    )


PACKAGE = package()


class Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.asked.append(self.path.split("/")[1])

    def log_error(self, *_):
        pass


class Mirrors(ThreadingHTTPServer):
    """Each folder is a mirror: `named`, `machine` and `snapshot`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.folder, self.asked = folder, []
        self.address = f"http://127.0.0.1:{self.server_port}"

    def offer(self, **contents):
        for mirror, content in contents.items():
            (self.folder / mirror / FILE).parent.mkdir(parents=True)
            (self.folder / mirror / FILE).write_bytes(content)


@pytest.fixture
def mirrors(tmp_path, monkeypatch):
    pin = pins.Pin(FILE, len(PACKAGE), hashlib.sha256(PACKAGE).hexdigest())
    monkeypatch.setattr(pins, "read", lambda source, name: [pin] if source == "debian" else [])
    with Mirrors(tmp_path) as server:
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("HIPSPEC_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("HIPSPEC_DEBIAN_MIRROR", f"{server.address}/named/")
        monkeypatch.setattr(debian, "_machines_mirrors", lambda: [f"{server.address}/machine"])
        monkeypatch.delenv("HIPSPEC_DEBIAN_SNAPSHOT")
        monkeypatch.setattr(debian, "SNAPSHOT", f"{server.address}/snapshot")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("offered", "asked"),
    [
        ({"named": PACKAGE, "machine": PACKAGE, "snapshot": PACKAGE}, ["named"]),
        ({"machine": PACKAGE, "snapshot": PACKAGE}, ["named", "machine"]),
        ({"snapshot": PACKAGE}, ["named", "machine", "snapshot"]),
        ({"named": PACKAGE[:-1], "machine": PACKAGE + b" ", "snapshot": PACKAGE}, ["named", "machine", "snapshot"]),
    ],
)
def test_a_file_comes_from_the_first_mirror_that_has_it_whole(mirrors, offered, asked):
    mirrors.offer(**offered)
    installation = store.fetch("9.9.9")
    assert mirrors.asked == asked
    assert installation.library("amdhip64").read_bytes() == LIBRARY
    assert (installation.library_dir / "libamdhip64.so").resolve().is_relative_to(installation.root)


def test_without_a_good_file_each_mirror_is_named_and_nothing_is_kept(mirrors):
    mirrors.offer(machine=PACKAGE.replace(b"2.0", b"2.1"))
    with pytest.raises(NoRuntimeError, match=r"named: .*404.*\n.*machine: .*wrong hash\n.*snapshot: .*404"):
        store.fetch("9.9.9")
    assert [path for path in (mirrors.folder / "cache/runtimes").iterdir() if path.is_dir()] == []


def test_only_the_default_is_replaced_when_it_cannot_be_fetched(mirrors, capsys):
    fallback = mirrors.folder / "cache/runtimes" / selection.FALLBACK_VERSION
    fallback.mkdir(parents=True)
    (fallback / "libamdhip64.so").touch()
    assert runtimes.locate(None).root == fallback
    assert "Using ROCm 6.3.3 instead of the default, 7.2.4" in capsys.readouterr().err
    with pytest.raises(NoRuntimeError, match=r"could not fetch ROCm 7\.2\.4"):
        runtimes.locate("7.2.4")


def test_a_conda_runtime_gets_headers_later_if_they_cannot_be_fetched_at_first(mirrors, monkeypatch, capsys):
    [pin] = pins.read("debian", "6.4.3")
    monkeypatch.setattr(pins, "read", lambda *_: [pin])
    folder = mirrors.folder / "cache/runtimes/6.3.3"
    (folder / "include").mkdir(parents=True)
    (folder / "libamdhip64.so").touch()
    for _ in range(2):
        assert store.fetch("6.3.3").include_dir is None
    assert capsys.readouterr().err.count("could not fetch HIP's headers") == 1
    mirrors.offer(named=PACKAGE)
    assert store.fetch("6.3.3", retry_headers=True).include_dir == folder / "include"


@pytest.mark.skipif(not shutil.which("apt-get"), reason="needs apt")
def test_the_machines_mirror_is_the_one_that_apt_has_for_its_release(tmp_path, monkeypatch):
    (tmp_path / "sources.list").write_text(
        "deb http://127.0.0.1/vendor stable main\n"
        "deb http://127.0.0.1/debian-security trixie-security main\n"
        "deb http://127.0.0.1/ours trixie main\n"
    )
    (tmp_path / "apt.conf").write_text(f'Dir::Etc "{tmp_path}";')
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setenv("HIPSPEC_DEBIAN_SNAPSHOT", "")
    monkeypatch.delenv("HIPSPEC_DEBIAN_MIRROR", raising=False)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "debian", "VERSION_CODENAME": "trixie"})
    assert debian.mirrors() == ["http://127.0.0.1/ours"]
