# Installing and releasing. docs/dev/releasing.md is the guide.

PREFIX ?= /usr/local
STAGE := .tools/stage
NFPM := github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0
WINRES := github.com/tc-hib/go-winres@v0.3.3

TEST_PACKAGES += shared-mime-info libglib2.0-bin

.PHONY: stage install uninstall dist check-desktop icons screenshots

stage: build
	rm -rf $(STAGE)
	$(GO) run ./tools/dist tree minemill $(STAGE)

# sudo often hides Go. Then what `make stage` left is installed.
STAGE_FIRST := $(if $(or $(shell command -v $(GO)),$(if $(wildcard $(STAGE)),,missing)),stage)

install: $(STAGE_FIRST) ## Install on Linux under PREFIX (/usr/local), inside DESTDIR
	PREFIX='$(PREFIX)' DESTDIR='$(DESTDIR)' $(STAGE)/install.sh

uninstall: $(STAGE_FIRST) ## Remove what install put there
	PREFIX='$(PREFIX)' DESTDIR='$(DESTDIR)' $(STAGE)/install.sh --remove

DIST = winres=$$(scripts/tool $(WINRES)) && $(GO) run ./tools/dist -winres "$$winres" -flags '$(RELEASE_FLAGS)'

dist: ## Build the downloads into dist/; SYSTEMS='linux windows darwin' picks among them
	rm -rf dist
	nfpm=$$(scripts/tool $(NFPM)) && $(DIST) -nfpm "$$nfpm" release dist $(SYSTEMS)

check-desktop: stage ## Validate the desktop entry and the AppStream data
	@scripts/need desktop-file-utils appstream
	desktop-file-validate $(STAGE)/share/applications/*.desktop
	appstreamcli validate --no-net $(STAGE)/share/metainfo/*.xml

icons: ## Draw the icon's PNG files anew from its SVG files
	@scripts/need librsvg2-bin
	set -e; cd assets/icon; \
	for side in 16 24 32; do rsvg-convert -w $$side -o $$side.png small.svg; done; \
	for side in 48 64 128 256 512; do rsvg-convert -w $$side -o $$side.png minemill.svg; done

screenshots: test-packages ## Make the README's pictures
	mkdir -p docs/pictures
	$(HEADLESS) $(GO) run ./game/screenshots docs/pictures
