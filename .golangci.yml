version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    # The layers of docs/architecture.md. Tests may cross them.
    depguard:
      rules:
        # These packages make decisions. Their callers do the I/O.
        pure:
          list-mode: lax
          files:
            - "${config-path}/internal/model/**"
            - "${config-path}/internal/reconcile/coordinate/**"
            - "${config-path}/internal/reconcile/graph/**"
            - "${config-path}/internal/reconcile/plan/**"
            - "${config-path}/internal/reconcile/status/**"
            - "${config-path}/internal/cluster/ownership/**"
            - "${config-path}/internal/render/appfile/**"
            - "${config-path}/internal/render/argo/**"
            - "${config-path}/internal/render/expr/**"
            - "${config-path}/internal/render/output/**"
            - "${config-path}/internal/render/patch/**"
            - "!$test"
          allow:
            - k8s.io/client-go/kubernetes/scheme
            - k8s.io/client-go/util/csaupgrade
          deny:
            - pkg: github.com/mcsync/mcsync/internal/store
              desc: a pure package reads no store; pass in the values
            - pkg: go.etcd.io
              desc: a pure package reads no store; pass in the values
            - pkg: k8s.io/client-go
              desc: a pure package reaches no cluster; pass in what was read
            - pkg: github.com/mcsync/mcsync/internal/cluster/kube$
              desc: a pure package reaches no cluster; pass in what was read
            - pkg: github.com/mcsync/mcsync/internal/cluster/credentials
              desc: a pure package reaches no cluster; pass in what was read
            - pkg: github.com/mcsync/mcsync/internal/cluster/registry
              desc: a pure package reaches no cluster; pass in what was read
            - pkg: github.com/mcsync/mcsync/internal/cluster/tunnel
              desc: a pure package reaches no cluster; pass in what was read
            - pkg: net/http
              desc: a pure package makes no request
        # Pure packages import the messages of internal/cluster, so those must bring no transport with them.
        messages:
          list-mode: lax
          files:
            - "${config-path}/internal/cluster/*.go"
            - "${config-path}/internal/cluster/kubejson/**"
            - "!$test"
          deny:
            - pkg: k8s.io/client-go
              desc: requests belong in internal/cluster/kube
            - pkg: net/http
              desc: requests belong in internal/cluster/kube
        # Only the packages that own keys, and the wiring, use the client of etcd.
        etcd:
          list-mode: lax
          files:
            - "$all"
            - "!${config-path}/appcontext/**"
            - "!${config-path}/internal/store/**"
            - "!${config-path}/internal/cluster/registry/**"
            - "!${config-path}/internal/cluster/tunnel/hub/**"
            - "!${config-path}/rsync/**"
            - "!${config-path}/examples/**"
            - "!${config-path}/internal/server/**"
            - "!${config-path}/internal/cli/**"
            - "!${config-path}/internal/test/**"
            - "!$test"
          deny:
            - pkg: go.etcd.io
              desc: go through internal/store
        # The observer and the controller meet only in the store.
        observe:
          list-mode: lax
          files:
            - "${config-path}/internal/observe/**"
            - "!$test"
          allow:
            # Package plan is pure. The observer must give a tree's objects the very names, namespaces
            # and credentials that the controller does, so both take them from there.
            - github.com/mcsync/mcsync/internal/reconcile/plan$
          deny:
            - pkg: github.com/mcsync/mcsync/internal/reconcile
              desc: share the type through internal/model
        reconcile:
          list-mode: lax
          files:
            - "${config-path}/internal/reconcile/**"
            - "!$test"
          deny:
            - pkg: github.com/mcsync/mcsync/internal/observe
              desc: share the type through internal/model
        # What the client commands print does not depend on the server.
        client:
          list-mode: lax
          files:
            - "${config-path}/internal/cli/view/**"
            - "${config-path}/internal/cli/diagram/**"
            - "!$test"
          deny:
            - pkg: github.com/mcsync/mcsync/internal/server
              desc: client commands import no server
        # What is particular to orchestrators is plugged in from outside.
        emco:
          list-mode: lax
          files:
            - "$all"
            - "!${config-path}/internal/compat/emco/**"
            # This file writes an orchestrator's status keys in the same transactions as the health
            # that they follow from. It imports only the pure encoder of their format.
            - "!${config-path}/internal/observe/orchestrator.go"
            - "!${config-path}/rsync/**"
            - "!${config-path}/examples/**"
            - "!${config-path}/internal/server/**"
            - "!${config-path}/internal/cli/**"
            - "!${config-path}/internal/test/**"
            - "!$test"
          deny:
            - pkg: github.com/mcsync/mcsync/internal/compat/emco
              desc: only the wiring imports it; take an interface or a function
        # The public package rsync is built on the internal ones, and not the other way round.
        facade:
          list-mode: lax
          files:
            - "${config-path}/internal/**"
            - "!${config-path}/internal/server/**"
            - "!${config-path}/internal/cli/**"
            - "!${config-path}/internal/compat/emco/**"
            - "!${config-path}/internal/test/**"
            - "!$test"
          deny:
            - pkg: github.com/mcsync/mcsync/rsync
              desc: import the internal package that has what you need
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      # Close, Flush, os.Remove and printing, whose errors rarely have a remedy.
      - std-error-handling

formatters:
  enable:
    - gofumpt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/mcsync/mcsync

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
