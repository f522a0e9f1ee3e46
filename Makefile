# Each target sets up what it needs in .venv. None needs root.

PYTHON ?= python3
BIN := .venv/bin
# Many containers set this, and each worker would then compile hipspec anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow lint bench generate runtimes

run: .venv/.run
	$(BIN)/hipspec run cases/ $(ARGS)

PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal

test: runtimes
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: runtimes
	$(PYTEST) -m slow $(ARGS)

runtimes: .venv/.dev
	for version in 6.1.0 6.3.3; do $(BIN)/hipspec runtime fetch $$version || exit; done
	for version in 6.4.3 7.2.4; do $(BIN)/hipspec runtime fetch $$version --compiler || exit; done

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

generate: .venv/.dev
	$(BIN)/python -m hipspec.language
	$(BIN)/python -m hipspec.reference > docs/reference.md

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hipspec needs Python 3.11 or newer: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

# The NVIDIA mapping is tested and type-checked against cuda-bindings, which needs no GPU.
.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev,nvidia]'
	@touch $@ .venv/.run
