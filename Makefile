PYTHON ?= python3
BIN := .venv/bin
JS_BIN := .cache/js/node_modules/.bin
# The tests start Python hundreds of times, and must not compile every module each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-wide check bench

run: ## Open IPython with the extension loaded
	@$(PYTHON) scripts/prepare.py run
	@$(BIN)/python -m cdp_repl.ipython

test: ## Run the tests, against a real browser; ARGS go to pytest
	@$(PYTHON) scripts/prepare.py test
	$(BIN)/python -m pytest -n 3 --dist loadfile $(ARGS)

test-wide: ## Run the slow tests, and those on other platforms and front ends
	@$(PYTHON) scripts/prepare.py test-wide
	$(BIN)/python -m pytest -n 2 --dist loadfile -m wide $(ARGS)

check: ## Lint, types, import layers, and generated files
	@$(PYTHON) scripts/prepare.py check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS_BIN)/eslint --max-warnings 0 .
	$(JS_BIN)/tsc
	$(BIN)/python -m codegen --check

bench: ## Time ours beside the peers; ARGS names some of benchmarks/
	@$(PYTHON) scripts/prepare.py bench
	$(BIN)/python -m benchmarks $(ARGS)
