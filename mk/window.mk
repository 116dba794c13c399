# The window's pictures and long checks. docs/architecture.md has the figures.

BENCHES += bench-frames
.PHONY: screenshots bench-frames test-monkey

screenshots: test-packages ## Make the README's pictures
	mkdir -p docs/pictures
	$(HEADLESS) $(GO) run ./game/screenshots docs/pictures

bench-frames: test-packages ## Time Update and Draw
	$(HEADLESS) $(GO) test ./game/platform/window -run '^$$' -bench . -benchtime 200x

test-monkey: ## Take 100,000 random actions under the race detector
	@scripts/need gcc libc6-dev
	CGO_ENABLED=1 $(GO) test ./game/shell -race -count 1 -v -timeout 2h -run RandomPlay -monkey.actions 100000 -monkey.layout
