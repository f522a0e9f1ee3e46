"""Installs conda-forge's Python into the folder that is named."""

import asyncio
import sys

import rattler


async def install(prefix):
    machine = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], ["python 3.12.*", "pip"], virtual_packages=machine)
    await rattler.install(packages, prefix, show_progress=False)


asyncio.run(install(sys.argv[1]))
