PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup chat test lint docs

setup: .venv/.installed

# Chatting needs no torch, so only the tests install it.
.venv/.installed: pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -e .
	touch $@

.venv/.dev-installed: .venv/.installed
	$(BIN)/python -m pip install -e '.[dev,evaluate,papers,train]' -c constraints.txt
	touch $@

chat: setup
	@$(BIN)/stylizer shell

test: .venv/.dev-installed
	tests/install_tools.sh
	$(BIN)/pytest

lint: .venv/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: setup
	$(BIN)/python -m stylizer.cli.reference > docs/cli.md
