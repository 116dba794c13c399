version: "2"
linters:
  enable:
    - copyloopvar
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    forbidigo:
      forbid:
        - pattern: ^rapid\.(Make)?Check$
          msg: use proptest.Check, which fixes the seed
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, dialog, dialogs, program, license]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
