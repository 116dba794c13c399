# The Windows program, under Wine. docs/installing.md says what this shows.

WINE_PACKAGES := wine wine64 binutils
WINDOWS_BUILD := .tools/windows

.PHONY: test-windows windows-packages windows-build

test-windows: export MINEMILL_TEST_ALL = 1
test-windows: test-packages windows-packages windows-build ## Play and test the Windows program under Wine
	$(GO) test ./e2e -count 1 -timeout 20m -v -run '^TestWindows$$/($(WINDOWS_TESTS))' -exe "$$(echo "$$PWD"/$(WINDOWS_BUILD)/*.exe)"

windows-packages:
	@scripts/need $(WINE_PACKAGES)

windows-build:
	rm -rf $(WINDOWS_BUILD)
	$(DIST) release $(WINDOWS_BUILD) windows
