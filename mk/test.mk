# The tests that take long, or need more than `make test` does.

TEST_PACKAGES += speech-dispatcher speech-dispatcher-espeak-ng x11-xkb-utils
ORCA_LANGUAGES ?= en
SCREEN_LANGUAGES ?= all
# Without its preloader, Wine now and then finds an address taken, and exits with no word.
WINE_PACKAGES := wine wine64 wine64-preloader binutils
WINDOWS_BUILD := .tools/windows
RACE_PACKAGES := ./game/store/... ./game/play/... ./game/mines/session ./game/morris/session

# The packages are installed by now, so a test that misses one must not skip.
ifneq ($(shell command -v apt-get),)
test test-e2e test-screens test-orca test-xwayland: export MINEMILL_TEST_ALL = 1
endif

.PHONY: test-race test-e2e test-screens test-orca test-xwayland test-monkey test-store test-puzzles test-seal
.PHONY: test-windows windows-packages windows-build

test-race: ## Test the store and the sessions under the race detector
	@scripts/need gcc libc6-dev
	CGO_ENABLED=1 $(GO) test -race -short $(RACE_PACKAGES)

test-e2e: test-packages ## Run only the tests that drive the built program
	$(GO) test ./e2e

test-screens: test-packages ## Read each screen as a screen reader does; SCREEN_LANGUAGES=da for one
	$(GO) test ./e2e -count 1 -timeout 30m -parallel 4 -v -run '^TestEveryScreenCanBeHeard$$' -walk $(SCREEN_LANGUAGES)

test-orca: test-packages ## Play both games to the real Orca; ORCA_LANGUAGES=all for every language
	@scripts/need orca
	$(GO) test ./e2e -count 1 -timeout 30m -v -run '^TestOrca$$' -orca $(ORCA_LANGUAGES)

test-xwayland: test-packages ## Play both games in a window under Weston and XWayland
	@scripts/need weston xwayland
	$(GO) test ./e2e -count 1 -v -run '^TestXWayland$$' -xwayland

test-monkey: ## Take 100,000 random actions under the race detector
	@scripts/need gcc libc6-dev
	CGO_ENABLED=1 $(GO) test ./game/shell -race -count 1 -v -timeout 2h -run RandomPlay -monkey.actions 100000

test-store: ## Kill the store 700 times, and corrupt its files 1,000 times, and use it at random
	$(GO) test ./game/store -count 1 -timeout 1h -v -run 'Kill|RandomDamage|RandomUse' -full

test-puzzles: ## Check 1,000 puzzles of each kind, and every daily Morris puzzle, by plain search
	$(GO) test ./game/shell/lesson -count 1 -timeout 30m -run PuzzleTakes -puzzles 1000
	MINEMILL_PUZZLES=all $(GO) test ./game/morris/learn -count 1 -timeout 30m -run Daily

test-seal: ## Test the program that seals the macOS app, which is a module of its own
	$(GO) test -C tools/dist/seal ./...

test-windows: export MINEMILL_TEST_ALL = 1
test-windows: test-packages windows-packages windows-build ## Play and test the Windows program under Wine
	$(GO) test ./e2e -count 1 -timeout 20m -v -run '^TestWindows$$/($(WINDOWS_TESTS))' -exe "$$(echo "$$PWD"/$(WINDOWS_BUILD)/*.exe)"

windows-packages:
	@scripts/need $(WINE_PACKAGES)

windows-build:
	rm -rf $(WINDOWS_BUILD)
	$(DIST) release $(WINDOWS_BUILD) windows
