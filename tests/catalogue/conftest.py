"""Asks a C compiler what a vendor's headers say."""

import re
import subprocess

import pytest


@pytest.fixture
def layout_facts():
    def facts(name, size, offsets):
        """C expressions and the values claimed for them. `outer.field` names the type of that field."""
        outer, _, path = name.partition(".")
        spelt = f"__typeof__((({outer}*)0)->{path})" if path else name
        return {f"sizeof({spelt})": size} | {f"offsetof({spelt}, {field})": at for field, at in offsets.items()}

    return facts


@pytest.fixture
def evaluate_c(tmp_path):
    def evaluate(expressions, headers, options, prologue=""):
        """The value of each expression that compiles. The others name something that these headers lack."""
        expressions = list(expressions)
        program = tmp_path / "facts"
        command = ["cc", "-w", "-ftrack-macro-expansion=0", *options, "-x", "c", "-", "-o", program]
        while True:
            includes = "".join(f"#include <{header}>\n" for header in ["stddef.h", "stdio.h", *headers])
            lines = "".join(f'{{ printf("%lld\\n", (long long)({expression})); }}\n' for expression in expressions)
            source = f'{includes}{prologue}\nint main(void) {{\n#line 1 "facts"\n{lines}}}\n'
            errors = subprocess.run(command, input=source, text=True, capture_output=True).stderr
            if not errors:
                values = subprocess.run([program], capture_output=True, check=True).stdout.split()
                return dict(zip(expressions, map(int, values), strict=True))
            refused = {int(line) for line in re.findall(r"(?m)^facts:(\d+):\d+: error", errors)}
            assert refused, errors
            expressions = [expression for line, expression in enumerate(expressions, 1) if line not in refused]

    return evaluate
