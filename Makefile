# `make help` lists the targets: those with a `## text` comment.
#
# A file in mk/ adds targets of its own, and may say:
#   TEST_PACKAGES += name    a Debian package that `make test` needs
#   scripts/need name...     in a recipe, to install packages for it alone

export GO ?= go
export CGO_ENABLED ?= 0

RUN_PACKAGES := libgl1 libgl1-mesa-dri libx11-6 libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1
TEST_PACKAGES := $(RUN_PACKAGES) xvfb xauth xdotool openbox dbus at-spi2-core python3-pyatspi xclip

LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
DEADCODE := golang.org/x/tools/cmd/deadcode@v0.54.0

# Releases and `make cross` compile alike, so that they share the build cache.
RELEASE_FLAGS := -trimpath -gcflags=all=-dwarf=false
CROSS_TARGETS := windows/amd64 darwin/arm64

# Runs a command on a display of its own, where there is such a thing.
ifeq ($(shell uname -s),Linux)
HEADLESS := xvfb-run -a -s '-screen 0 2560x1600x24'
endif

.DEFAULT_GOAL := build
.PHONY: run build test test-packages lint linter deadcode cross clean help

include $(sort $(wildcard mk/*.mk))

run: build ## Build the game and start it; ARGS='--game morris' passes flags
	@scripts/need $(RUN_PACKAGES)
	@scripts/need xclip || echo 'Without it the game runs, but cannot copy or paste.' >&2
	./minemill $(ARGS)

build: ## Build ./minemill
	$(GO) build -o minemill .

test: test-packages ## Run every test
	$(HEADLESS) $(GO) test ./...

test-packages:
	@scripts/need $(TEST_PACKAGES)

lint: ## Run golangci-lint on all the code
	linter=$$(scripts/tool $(LINTER)) && "$$linter" run ./...

linter:
	@scripts/tool $(LINTER) >/dev/null

deadcode: ## Fail on any function that no program reaches
	program=$$(scripts/tool $(DEADCODE)) && scripts/deadcode "$$program" linux/amd64 $(CROSS_TARGETS)

cross: ## Vet and build for Windows and macOS
	set -e; for target in $(CROSS_TARGETS); do \
		export GOOS=$${target%/*} GOARCH=$${target#*/}; \
		$(GO) build $(RELEASE_FLAGS) -ldflags='-s -w' -o /dev/null .; \
		$(GO) vet $(RELEASE_FLAGS) ./...; \
	done

clean: ## Remove what the other targets built
	rm -rf minemill dist .tools

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
