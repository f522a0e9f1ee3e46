"""A real Slurm of one node. It has its own key, ports and folders, and listens on loopback."""

import contextlib
import getpass
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

PATH = f"{os.environ['PATH']}:/usr/sbin"
CONFIGURATION = """\
ClusterName=hipspec
SlurmctldHost=localhost({address})
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=node NodeHostname=localhost NodeAddr={address} CPUs=4
PartitionName=main Nodes=node Default=YES
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"SLURM_CONF": str(folder / "slurm.conf"), "PATH": PATH}

    def __call__(self, *command):
        return subprocess.run(command, env=os.environ | self.env, capture_output=True, text=True).stdout.strip()

    @contextlib.contextmanager
    def daemon(self, *command):
        with (self.folder / "log").open("a") as log:
            process = subprocess.Popen(command, env=os.environ | self.env, stdout=log, stderr=log)
        try:
            yield
        finally:
            process.terminate()
            process.wait()

    def wait_until(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, (self.folder / "log").read_text()
            time.sleep(0.1)


@pytest.fixture(scope="session")
def cluster():
    if not all(shutil.which(program, path=PATH) for program in ("munged", "slurmctld", "slurmd", "sbatch")):
        pytest.skip("needs the packages munge, slurmctld, slurmd and slurm-client")
    address = socket.gethostbyname(socket.gethostname())
    if not address.startswith("127."):
        pytest.skip("Slurm listens where this machine's name resolves to, which is not loopback")
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # short, since it holds sockets
        cluster = Cluster(folder)
        (folder / "key").touch(0o600)
        (folder / "key").write_bytes(secrets.token_bytes(64))
        settings = CONFIGURATION.format(address=address, ports=free_ports(), user=getpass.getuser(), folder=folder)
        (folder / "slurm.conf").write_text(settings)
        files = (f"--{name}-file={folder / name}" for name in ("key", "pid", "seed"))
        # --force accepts a socket in a folder that other users cannot enter.
        stack.enter_context(cluster.daemon("munged", "--foreground", "--force", f"--socket={folder}/munge", *files))
        cluster.wait_until((folder / "munge").exists)
        stack.enter_context(cluster.daemon("slurmctld", "-D"))
        stack.enter_context(cluster.daemon("slurmd", "-D", "-N", "node"))
        cluster.wait_until(lambda: cluster("sinfo", "--noheader", "--format=%t") == "idle")
        yield cluster
        cluster("scancel", "--me")
        cluster.wait_until(lambda: not cluster("squeue", "--noheader"))
