version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        pure:
          files: ["**/cards/**", "**/games/**", "!$test", "!**/main.go"] # a program that fits weights must write them
          deny:
            - { pkg: cardroom/bot, desc: imports run downward }
            - { pkg: github.com, desc: the rules know nothing of Discord or storage }
            - { pkg: modernc.org, desc: the rules know nothing of storage }
            - { pkg: database, desc: the rules know nothing of storage }
            - { pkg: os, desc: pass in a reader or writer }
            - { pkg: syscall, desc: pass in a reader or writer }
            - { pkg: net$, desc: the rules use no network }
            - { pkg: net/http, desc: the rules use no network }
            - { pkg: log, desc: return an error }
            - { pkg: time, desc: the rules have no clock; take a context }
            - { pkg: crypto/rand, desc: pass randomness in }
            - { pkg: math/rand$, desc: pass randomness in }
        table-knows-no-game:
          files: ["**/bot/internal/table/**", "**/bot/internal/discord/**", "!$test"]
          deny:
            - { pkg: cardroom/games, desc: bot wires the games in }
        screens-reach-no-store:
          files: ["**/screen/**", "!$test"]
          deny:
            - { pkg: cardroom/bot/internal/store, desc: a screen is given all that it shows }
            - { pkg: cardroom/bot/internal/table$, desc: a screen is given all that it shows }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(N|Int.*|Uint.*|Float.*|Perm|Shuffle|NormFloat64|ExpFloat64)$
          msg: pass randomness in
        - pattern: ^fmt\.Print.*$
          msg: pass in a writer
        - pattern: ^store\.(All|One|OneOrZero|Tx\.(Exec|Run|ChangeOne))$
          msg: SQL belongs under store
  exclusions:
    presets: [std-error-handling]
    rules:
      - path-except: ^(cards|games)/
        linters: [forbidigo]
        text: because "pass
      - path: ^bot/internal/store/
        linters: [forbidigo]
      - path: _test\.go$
        linters: [forbidigo]
      - path: _test\.go$
        linters: [unparam]
        text: always receives
      - path: ^(bot/internal|bot/demo/internal|cmd|games/bridge/robot/internal/bidding)/
        linters: [revive]
        text: "^exported:"

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
