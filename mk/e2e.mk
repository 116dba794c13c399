BENCHES += bench-window
TEST_PACKAGES += x11-xkb-utils

# The packages are installed by now, so a test that misses one must not skip.
ifneq ($(shell command -v apt-get),)
test test-e2e test-orca: export MINEMILL_TEST_ALL = 1
endif

.PHONY: test-e2e bench-window

test-e2e: test-packages ## Run only the tests that drive the built program
	$(GO) test ./e2e

bench-window: build test-packages ## Measure the first frame, idle CPU, fast clicks and the wins in PACE=DIR in the real window
	$(GO) run ./internal/cmd/windowbench ./minemill $(if $(PACE),$(wildcard $(PACE)/*.rawvf))
