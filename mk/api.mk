# What programs and scripts may rely on. api/README.md is the guide.

APIDIFF := golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f

.PHONY: check-api save-api

check-api: ## Compare the exported Go names and the commands' output with the release's
	@set -e; apidiff=$$(scripts/tool $(APIDIFF)); status=0; \
	for saved in api/go/*.export; do \
		package=minemill/$$(basename $$saved .export | tr . /); \
		breaks=$$("$$apidiff" -incompatible $$saved $$package); \
		[ -z "$$breaks" ] || { printf '%s has broken its API:\n%s\n' $$package "$$breaks"; status=1; }; \
	done; exit $$status
	$(GO) test ./game/internal/cli -run WhatTheReleasePrinted

save-api: ## Make today's exported Go names those that later changes must keep
	set -e; apidiff=$$(scripts/tool $(APIDIFF)); \
	for package in $$($(GO) list -f '{{if ne .Name "main"}}{{.ImportPath}}{{end}}' ./... | grep -v '/internal/\|/e2e$$'); do \
		GOFLAGS=-trimpath "$$apidiff" -w api/go/$$(echo $${package#minemill/} | tr / .).export $$package; \
	done
