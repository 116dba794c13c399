version: "2"
linters:
  enable:
    - copyloopvar
    - depguard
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
    depguard:
      rules:
        no-game:
          files: ["${base-path}/game/*/**", "!${base-path}/game/{mines,morris,storetest,apptest,screenshots}/**", "!$test"]
          deny:
            - {pkg: minemill/minesweeper, desc: only a game knows its rules}
            - {pkg: minemill/game/mines, desc: only a game knows its rules}
            - {pkg: minemill/morris, desc: only a game knows its rules}
            - {pkg: minemill/ai, desc: only a game knows its rules}
            - {pkg: minemill/game/morris, desc: only a game knows its rules}
        mines:
          files: ["${base-path}/game/mines/**", "!$test"]
          deny:
            - {pkg: minemill/morris, desc: neither game knows the other}
            - {pkg: minemill/ai, desc: neither game knows the other}
            - {pkg: minemill/game/morris, desc: neither game knows the other}
        morris:
          files: ["${base-path}/game/morris/**", "!$test"]
          deny:
            - {pkg: minemill/minesweeper, desc: neither game knows the other}
            - {pkg: minemill/game/mines, desc: neither game knows the other}
        shell:
          files: ["${base-path}/game/shell/**", "!$test"]
          deny:
            - {pkg: minemill/game/cli, desc: the arrows point one way}
        below-shell:
          files: ["${base-path}/game/play/**", "${base-path}/game/archive/**", "${base-path}/game/store/**", "${base-path}/game/settings/**", "!$test"]
          deny:
            - {pkg: minemill/game/shell, desc: the arrows point one way}
            - {pkg: minemill/game/cli, desc: the arrows point one way}
        below-play:
          files: ["${base-path}/game/store/**", "${base-path}/game/settings/**", "!$test"]
          deny:
            - {pkg: minemill/game/play, desc: the arrows point one way}
        toolkit:
          files: ["${base-path}/game/ui/**", "${base-path}/game/input/**", "${base-path}/game/geom/**", "${base-path}/game/platform/**", "!$test"]
          list-mode: lax
          allow:
            - minemill/game/ui
            - minemill/game/input
            - minemill/game/geom
            - minemill/game/platform
          deny:
            - {pkg: minemill/game, desc: the arrows point one way}
        rules:
          files: ["${base-path}/minesweeper/**", "${base-path}/morris/**", "${base-path}/ai/**"]
          deny:
            - {pkg: minemill/game, desc: rules are pure}
            - {pkg: minemill/i18n, desc: rules are pure}
            - {pkg: github.com/hajimehoshi/ebiten, desc: rules are pure}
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
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
