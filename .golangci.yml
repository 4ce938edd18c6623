version: "2"

linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  exclusions:
    presets:
      # Printing to a terminal, and closing what was only read.
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/parlor/parlor

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
