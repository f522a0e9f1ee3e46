"""A compile error, as `hipspec run` shows it."""

import pytest

LAUNCH = """
steps:
  - launch: {function: broken, grid: 1, block: 1}
"""
INLINE = """
title: Inline
source: |
  __global__ void broken() {
    int fine = undeclared;
  }"""


@pytest.fixture(scope="module")
def outcome(make_hipspec):
    hipspec = make_hipspec()
    hipspec.write("cases/inline.yaml", INLINE + LAUNCH)
    hipspec.write("cases/file.yaml", "title: File\nkernels: [broken.hip]" + LAUNCH)
    hipspec.write("cases/broken.hip", '#include "local.h"\n__global__ void broken() {}')
    hipspec.write("cases/local.h", "// A header\nconstexpr int size = missing;")
    hipspec.write("cases/name.yaml", "title: Name\nsource: __global__ void brokem() {}" + LAUNCH)
    return hipspec.run_paths("cases")


def test_none_of_them_passes(outcome):
    assert (outcome.code, outcome.statuses) == (1, ["error"] * 3)


def test_inline_source_is_blamed_at_its_place_in_the_yaml(outcome):
    assert "cases/inline.yaml:4:16:" in outcome.output
    assert "int fine = undeclared;" in outcome.output


def test_an_included_file_is_blamed_at_its_own_line(outcome):
    assert "cases/local.h:2:22:" in outcome.output
    assert "constexpr int size = missing;" in outcome.output


def test_an_unknown_kernel_gets_a_suggestion(outcome):
    assert "no kernel 'broken'" in outcome.named("name.yaml")["message"]
    assert "did you mean 'brokem'?" in outcome.named("name.yaml")["message"]
