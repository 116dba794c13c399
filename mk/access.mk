TEST_PACKAGES += speech-dispatcher speech-dispatcher-espeak-ng
BENCHES += bench-reader

ORCA_LANGUAGES ?= en

.PHONY: test-screens test-orca bench-reader

# English would show nothing that the others do not.
test-screens: test-packages ## Press every control, and read each screen as a screen reader does
	$(GO) test ./e2e -count 1 -timeout 30m -v -run '^TestEveryScreenCanBeHeard$$' -walk da,nb

test-orca: test-packages ## Play both games to the real Orca; ORCA_LANGUAGES=en,da,nb for all
	@scripts/need orca
	$(GO) test ./e2e -count 1 -timeout 30m -v -run '^TestOrca$$' -orca $(ORCA_LANGUAGES)

bench-reader: test-packages ## Measure what a screen reader adds to a key press
	$(GO) test ./game/platform/access -run '^$$' -bench .
	$(GO) test ./e2e -run '^$$' -bench . -benchtime 3x
