from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def build(make_hipspec):
    """Compiles program.hip with these options, and gives the binary."""

    def build(*options):
        built = make_hipspec()(
            "exec", "--target", "virtual", *options, Path(__file__).with_name("program.hip"), "where"
        )
        assert built.code == 0, built.output
        return built.output.splitlines()[-1]

    return build


@pytest.fixture(scope="session")
def program(build):
    return build()


@pytest.fixture
def execute(hipspec):
    def execute(*arguments, **options):
        outcome = hipspec("exec", *hipspec.target_options, *arguments, **options)
        return outcome.code, outcome.output

    return execute
