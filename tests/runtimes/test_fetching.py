"""`hipspec runtime`, against a conda channel on loopback that has one tiny package."""

import hashlib
import io
import json
import os
import signal
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

RECORD = {"name": "hip-runtime-amd", "version": "9.9.9", "build": "0", "build_number": 0, "subdir": "linux-64"}
LIBRARY = b"stands for a library\n"


def package():
    files = {
        "info/index.json": json.dumps(RECORD).encode(),
        "info/files": b"lib/libamdhip64.so.9.9",
        "lib/libamdhip64.so.9.9": LIBRARY,
    }
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:bz2") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        channel = self.server
        if self.path.endswith("/repodata.json"):
            record = RECORD | {"sha256": channel.sha256, "size": len(channel.package), "depends": []}
            packages = {"hip-runtime-amd-9.9.9-0.tar.bz2": record} if "linux-64" in self.path else {}
            self.answer(json.dumps({"packages": packages}).encode())
        elif self.path.endswith("-9.9.9-0.tar.bz2"):
            channel.downloads += 1
            channel.downloading.set()
            channel.may_finish.wait()
            self.answer(channel.package)
        else:
            self.send_error(404)

    def do_HEAD(self):
        self.send_error(404)

    def answer(self, content):
        self.send_response(200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class Channel(ThreadingHTTPServer):
    def __init__(self, cache):
        super().__init__(("127.0.0.1", 0), Handler)
        self.cache = cache
        self.package = package()
        self.sha256 = hashlib.sha256(self.package).hexdigest()
        self.downloads = 0
        self.downloading, self.may_finish = threading.Event(), threading.Event()
        self.may_finish.set()

    def handle_error(self, *_):
        """A client that was killed cannot take its answer."""

    def start(self, *arguments):
        address = f"http://127.0.0.1:{self.server_port}/mirror"
        return subprocess.Popen(
            [sys.executable, "-m", "hipspec", "runtime", *arguments],
            env=os.environ | {"HIPSPEC_CACHE": str(self.cache), "HIPSPEC_CHANNEL": address, "NO_PROXY": "127.0.0.1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # ignored in a shell's background jobs
        )

    def run(self, *arguments):
        return finish(self.start(*arguments))

    def folders(self):
        return sorted(path.name for path in (self.cache / "runtimes").iterdir() if path.is_dir())


def finish(process):
    output = process.communicate(timeout=120)[0]
    assert "Traceback" not in output
    return process.returncode, output


@pytest.fixture
def channel(tmp_path):
    with Channel(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.may_finish.set()
        server.shutdown()


def test_fetch_list_and_remove(channel):
    assert channel.run("fetch", "9.9.9")[0] == 0
    assert (channel.cache / "runtimes/9.9.9/lib/libamdhip64.so.9.9").read_bytes() == LIBRARY
    assert channel.run("fetch", "9.9.9")[0] == 0
    assert channel.downloads == 1
    assert str(channel.cache / "runtimes/9.9.9") in channel.run("list")[1]

    assert channel.run("remove", "9.9.9")[0] == 0
    assert channel.folders() == []
    assert channel.run("remove", "9.9.9")[0] == 2


def test_remove_takes_versions_only(channel):
    kept = channel.cache / "kernels"
    kept.mkdir()
    assert channel.run("remove", "../kernels")[0] == 2
    assert kept.exists()


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_fetch_leaves_nothing_broken(channel, interruption):
    channel.may_finish.clear()
    fetch = channel.start("fetch", "9.9.9")
    assert channel.downloading.wait(60)
    fetch.send_signal(interruption)
    assert finish(fetch)[0] != 0
    assert "9.9.9" not in channel.folders()

    channel.may_finish.set()
    assert channel.run("fetch", "9.9.9")[0] == 0
    assert channel.folders() == ["9.9.9"]


def test_a_second_fetch_waits_for_the_first(channel):
    channel.may_finish.clear()
    first = channel.start("fetch", "9.9.9")
    assert channel.downloading.wait(60)
    second = channel.start("fetch", "9.9.9")
    assert "Waiting for another hipspec" in second.stdout.readline()
    channel.may_finish.set()
    assert (finish(first)[0], finish(second)[0]) == (0, 0)
    assert (channel.downloads, channel.folders()) == (1, ["9.9.9"])


def test_a_package_with_the_wrong_hash_is_refused(channel):
    channel.sha256 = "0" * 64
    code, output = channel.run("fetch", "9.9.9")
    assert (code, channel.folders()) == (3, [])
    assert "hash" in output


def test_an_unknown_version_is_refused(channel):
    code, output = channel.run("fetch", "1.2.3")
    assert code == 3
    assert "has no hip-runtime-amd 1.2.3" in output


def test_offline_the_message_says_what_to_do(channel):
    channel.shutdown()
    channel.server_close()
    code, output = channel.run("fetch", "6.3.3")
    assert (code, channel.folders()) == (3, [])
    assert "could not fetch ROCm 6.3.3" in output
    assert "--rocm DIR" in output
