PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --use-pep517 --constraint constraints.txt --editable
# The tests start Python hundreds of times, and some systems turn its cache off.
CACHE_BYTECODE := PYTHONDONTWRITEBYTECODE=

.PHONY: run test dist bench goldens run-packages test-packages

run: .venv/run-ready
	@$(BIN)/tidegrid $(ARGS)

test: .venv/test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# Side by side, since mypy uses one core. Idle BLAS threads would spin in every process.
	$(BIN)/mypy & types=$$!; \
	$(CACHE_BYTECODE) OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS); tests=$$?; \
	wait $$types && exit $$tests

dist: .venv/run-ready
	@sh scripts/install-packages.sh dist $(PYTHON)
	$(INSTALL) ".[dist]"
	$(BIN)/python -m bundle

bench: .venv/test-ready
	$(INSTALL) ".[peer]"
	xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" $(BIN)/python -m bench all $(ARGS)

goldens: .venv/test-ready
	$(BIN)/pytest tests/test_goldens.py --update-goldens

run-packages test-packages:
	@sh scripts/install-packages.sh $(@:-packages=) $(PYTHON) >&2

# Set-up talks on standard error: with --control, standard output carries only replies.
.venv/run-ready: pyproject.toml constraints.txt | run-packages
	@echo "Installing Tidegrid into .venv" >&2
	@$(PYTHON) -m venv .venv >&2
	@$(INSTALL) . >&2
	@touch $@

.venv/test-ready: pyproject.toml constraints.txt | test-packages
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[dev]"
	@touch .venv/run-ready $@
