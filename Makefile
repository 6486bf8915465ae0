PYTHON ?= python3
VENV := .venv
PURE_VENV := .venv-pure
SOURCES := pyproject.toml setup.py _tint_py_command.py _tint_py_pytest.py $(shell find tint_py -name '*.py' -o -name '*.ebnf' -o -name '*.ts')

.PHONY: run test test-pure lint bench wheel tools clean

run: $(VENV)/.installed
	$(VENV)/bin/tint-py --version
	$(VENV)/bin/tint-py examples/mandelbrot.wgsl --format spvasm

test: $(VENV)/.installed $(VENV)/.test tools
	$(VENV)/bin/pytest -n auto -q $(PYTEST_FLAGS)

test-pure: $(PURE_VENV)/.installed $(PURE_VENV)/.test tools
	$(PURE_VENV)/bin/pytest -n auto -q --build pure $(PYTEST_FLAGS)

lint: $(PURE_VENV)/.lint
	$(PURE_VENV)/bin/ruff check .
	$(PURE_VENV)/bin/ruff format --check .
	$(PURE_VENV)/bin/mypy tint_py _tint_py_command.py _tint_py_pytest.py tools examples

bench: $(VENV)/.installed $(VENV)/.test tools
	$(VENV)/bin/python tools/bench.py $(FILES) $(BENCH_FLAGS)

wheel: | $(VENV)/bin/python
	TINT_PY_PGO=1 $(VENV)/bin/pip wheel -q --no-deps --wheel-dir dist .

tools:
	@tools/install_test_tools.sh

clean:
	rm -rf $(VENV) $(PURE_VENV) .tools build dist *.egg-info

# An old pip makes commands that import `re`, which takes longer than a compile.
%/bin/python:
	$(PYTHON) -m venv --upgrade-deps $*

$(VENV)/.installed: $(SOURCES) | $(VENV)/bin/python
	@echo "Compiling with mypyc, which takes a few minutes"
	rm -rf build/compiled
	$(VENV)/bin/pip install -q .
	touch $@

$(PURE_VENV)/.installed: $(SOURCES) | $(PURE_VENV)/bin/python
	rm -rf build/pure
	TINT_PY_PURE=1 $(PURE_VENV)/bin/pip install -q .
	touch $@

# Installs an extra's packages alone: `pip install .[test]` would compile everything again.
install_extra = $(1)/bin/pip install -q $$($(1)/bin/python -c "import tomllib; \
	print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']['$(2)'])")

%/.test: pyproject.toml | %/bin/python
	$(call install_extra,$*,test)
	touch $@

%/.lint: %/.installed %/.test
	$(call install_extra,$*,lint)
	touch $@

.PRECIOUS: %/bin/python %/.test
