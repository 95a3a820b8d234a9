.DEFAULT_GOAL := help

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
# PKGS and TESTFLAGS narrow a run: make test PKGS=./rsync TESTFLAGS='-run Resume -v'
PKGS ?=
TESTFLAGS ?=

include tools/tools.mk

.PHONY: help build dist kube mongo prometheus sops check test test-agents lint lint-go-api proto baseline demo bench bench-scale faults faults-selftest soak clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-15s %s\n", $$1, $$2 }' Makefile

STAMP = -X github.com/mcsync/mcsync/internal/cli.version=$(VERSION)

build: ## Build bin/mcsync
	go build -ldflags '$(STAMP)' -o bin/mcsync ./cmd/mcsync

# PLATFORMS narrows a run: make dist PLATFORMS=linux/amd64
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
DIST_FILES := CHANGELOG.md LICENSE README.md deploy docs examples schema

# Nothing of this machine may reach an archive: not its paths, its Go settings, its
# users or its clock. git archive gives every file to root, at the commit's time.
dist: ## Build static archives and their checksums in dist/
	rm -rf dist && mkdir dist
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=mcsync-$(VERSION)-$$os-$$arch; \
		echo "Building dist/$$name.tar.gz"; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch GOAMD64=v1 GOARM64=v8.0 GOFLAGS=-mod=readonly GOWORK=off \
			go build -trimpath -buildvcs=false -ldflags '-s -w $(STAMP)' -o dist/mcsync ./cmd/mcsync; \
		git -c tar.umask=022 -c core.autocrlf=false archive --prefix=$$name/ --add-file=dist/mcsync -o dist/$$name.tar HEAD $(DIST_FILES); \
		gzip -n dist/$$name.tar; rm dist/mcsync; \
	done
	cd dist && $(SHA256SUM) *.tar.gz > SHA256SUMS

# The links are where the sandbox and a plain "go test" look.
kube: $(CLUSTER_TOOLS) ## Install the Kubernetes programs, etcdctl, grpcurl and Helm
	@mkdir -p $(CACHE)/bin
	@ln -sf $(KUBE)/bin/kube-apiserver $(KUBE)/bin/kube-controller-manager $(KUBE)/bin/kubectl \
		$(ETCDCTL)/bin/etcdctl $(GRPCURL)/bin/grpcurl $(HELM)/bin/helm $(CACHE)/bin/
	@echo "Kubernetes programs, etcdctl, grpcurl and Helm are in $(CACHE)/bin"

mongo: $(MONGODB) ## Install mongod, for the tests of --rsync-config; needs micromamba
ifeq ($(MONGODB),)
	@echo "There is no micromamba to install MongoDB with. Tests that need it skip, unless mongod is on the PATH."
else
	@mkdir -p $(CACHE)/bin
	@ln -sf $(MONGODB)/bin/mongod $(CACHE)/bin/
endif

prometheus: $(PROMETHEUS) ## Install Prometheus, for the tests of metric checks; needs micromamba
ifeq ($(PROMETHEUS),)
	@echo "There is no micromamba to install Prometheus with. Tests that need it skip, unless prometheus is on the PATH."
else
	@mkdir -p $(CACHE)/bin
	@ln -sf $(PROMETHEUS)/bin/prometheus $(CACHE)/bin/
endif

sops: $(SOPS) ## Install sops and age-keygen, for encrypted files
	@mkdir -p $(CACHE)/bin
	@ln -sf $(SOPS)/bin/sops $(SOPS)/bin/age-keygen $(CACHE)/bin/

# Under -short, internal/test/testenv skips each test that asks for another program. The folder
# of Kubernetes programs is one that cannot exist, so a test that goes around testenv fails
# on every machine, and not only on a fresh one. Every flag here must be one that Go caches.
# Four packages run at a time, because several mostly wait.
check: ## Run vet, and the tests that need no API server or browser; quick, and cached
	go vet $(or $(PKGS),./...)
	MCSYNC_KUBE_BIN=/dev/null/none go test -short -vet off -p 4 -parallel 8 $(TESTFLAGS) $(or $(PKGS),./...)

# Most of the race detector's time would go to these packages of other projects: etcd's server,
# the framing of HTTP/2, and parsers. They work on memory of their own, and reach ours through
# reflect and the runtime, which the detector still watches. A package that reads our values
# directly, as protobuf does, or that we could misuse from two goroutines, does not belong here.
UNINSTRUMENTED := go.etcd.io/etcd/server/... go.etcd.io/etcd/pkg/... go.etcd.io/raft/... go.etcd.io/bbolt/... \
	google.golang.org/grpc/internal/transport golang.org/x/net/http2/... github.com/prometheus/client_golang/prometheus \
	encoding/json sigs.k8s.io/json/... go.yaml.in/yaml/... regexp/... compress/flate \
	github.com/antlr4-go/... github.com/santhosh-tekuri/jsonschema/...

# The detector must still see their atomic operations, or it would report races that are none, so
# those stay calls and do not become instructions. -l keeps reflect from being inlined into them.
# -race also checks each use of unsafe pointers, which we want for our own code only.
RACE_GCFLAGS := -gcflags=all=-d=checkptr=0 -gcflags=github.com/mcsync/mcsync/...= \
	$(foreach p,$(UNINSTRUMENTED),'-gcflags=$p=-race=false -l -d=ssa/intrinsics/off')

# The flags are in the environment, so that a binary which a test builds gets them too. The tag
# leaves out Go plugins, which mcsync never loads and which make each link slower. Without
# GORACE, a program that was built with -race sleeps for a second before it exits.
WITH_RACE_FLAGS = GOFLAGS="$$(go env GOFLAGS) -tags=kustomize_disable_go_plugin_support $(RACE_GCFLAGS)" \
	GORACE="atexit_sleep_ms=0 $$GORACE"

# Only two packages at a time, because each starts its own clusters, and four tests
# at once, because they mostly wait. No cached results, because Go cannot see which
# binaries a test has built and run. make lint and make check run vet.
GO_TEST = $(WITH_CLUSTER_TOOLS) $(WITH_MONGODB) $(WITH_PROMETHEUS) $(WITH_SOPS) $(WITH_RACE_FLAGS) go test -race -vet off -p 2 -parallel 4 -count 1 -timeout 60m

# These run alone. Counts of messages depend on the load, since batches close by the clock,
# and the fault suite and the soak test starve whatever runs beside them.
ALONE := ObjectsCost|^TestSeededFaults$$|^TestSoak$$

# The longest packages start first, so that none is left to finish alone.
test: kube mongo prometheus sops ## Run every test with the race detector, on real etcd and API servers
ifeq ($(PKGS)$(TESTFLAGS),)
	@$(GO_TEST) -skip '$(ALONE)' ./rsync ./internal/test/e2e ./internal/cli ./...
	@$(GO_TEST) -p 1 -run '$(ALONE)' ./internal/test/e2e ./internal/test/faults
else
	@$(GO_TEST) $(TESTFLAGS) $(or $(PKGS),./...)
endif

test-agents: kube ## Run all of the engine's tests through agents, where make test runs only some
	@$(GO_TEST) $(TESTFLAGS) ./rsync -connection agent

# The API as it was last released. It is kept in files, since a clone may have no tags or history.
BASELINE := tools/baseline.binpb
# The underscore keeps these packages out of ./...
GO_BASELINE := tools/_baseline
PUBLIC_PACKAGES := appcontext rsync

# The linter's cache is this checkout's own. A shared one replays findings under another
# checkout's paths, and once that is gone, generated files are no longer known as such.
lint: $(GOLANGCI_LINT) $(PROTO_TOOLS) lint-go-api ## Run the linters, and check the API, generated code and go.mod
	go vet ./...
	GOLANGCI_LINT_CACHE=$(CURDIR)/bin/lint-cache $(GOLANGCI_LINT)/bin/golangci-lint run ./...
	$(BUF)/bin/buf lint
	$(BUF)/bin/buf breaking --against $(BASELINE)
	$(BUF)/bin/buf format --diff --exit-code
	@tmp=$$(mktemp -d) && trap 'rm -rf "$$tmp"' EXIT && \
		cp -R proto "$$tmp" && find "$$tmp" -name '*.pb.go' -delete && \
		$(WITH_PROTO_TOOLS) buf generate --output "$$tmp" && \
		{ diff -ru proto "$$tmp/proto" || { echo 'generated code is stale; run make proto' >&2; exit 1; }; }
	go mod tidy -diff

# apidiff succeeds whatever it finds, so any output is a failure.
lint-go-api: $(APIDIFF) ## Check that the public Go packages are compatible with the last release
	@set -e; for package in $(PUBLIC_PACKAGES); do \
		changes=$$($(APIDIFF)/bin/apidiff -incompatible ./$(GO_BASELINE)/$$package ./$$package); \
		test -z "$$changes" || { printf 'package %s breaks its released API:\n%s\n' $$package "$$changes" >&2; exit 1; }; \
	done

proto: $(PROTO_TOOLS) ## Format the .proto files and generate their Go code
	$(BUF)/bin/buf format --write
	@$(WITH_PROTO_TOOLS) buf generate

baseline: $(BUF) ## At a release, record the API that make lint then holds the .proto files and Go packages to
	$(BUF)/bin/buf build --exclude-source-info --output $(BASELINE)
	@set -e; for package in $(PUBLIC_PACKAGES); do \
		go run ./tools/apistub github.com/mcsync/mcsync/$$package > $(GO_BASELINE)/$$package/api.go; \
	done
	go vet $(PUBLIC_PACKAGES:%=./$(GO_BASELINE)/%)

demo: kube build ## Install an example on three local clusters, show it, and uninstall it
	@$(WITH_CLUSTER_TOOLS) examples/demo.sh

# BENCH narrows a run, and CHART is where its chart goes: make bench BENCH=Peers CHART=docs/peers.svg
BENCH ?= .
CHART ?= bin/peers.svg
GO_BENCH = $(WITH_PEERS) go test -run '^$$' -timeout 2h

# One package at a time, so that none is timed while another is being compiled.
bench: kube $(HELM) ## Race kubectl and Helm, and measure the rest of docs/performance.md on real API servers
	@mkdir -p $(dir $(CHART))
	@$(GO_BENCH) -bench '$(BENCH)' -skip Simulated -benchtime $(or $(ROUNDS),7)x ./internal/test/e2e -chart $(abspath $(CHART))
	@$(GO_BENCH) -bench '$(BENCH)' -benchtime $(or $(ROUNDS),7)x -p 1 ./rsync ./internal/reconcile/plan

bench-scale: kube ## Measure 1,000 clusters and 10,000 lineages on simulated API servers
	@$(GO_BENCH) -bench 'Simulated.*$(BENCH)' -benchtime $(or $(ROUNDS),3)x ./internal/test/e2e $(TESTFLAGS)

# SEED=0 picks a new one. KINDS narrows the faults: make faults FAULTS=20 KINDS=kill,freeze
FAULTS ?= 200
SEED ?= 0
KINDS ?=
DURATION ?= 10m
TEST_FAULTS = $(WITH_CLUSTER_TOOLS) go test ./internal/test/faults -v -count 1 -timeout 0 $(TESTFLAGS)

faults: kube ## Inject random faults into three replicas, and check the history
	@$(TEST_FAULTS) -run '^TestSeededFaults$$' -faults $(FAULTS) -faults.seed $(SEED) -faults.kinds '$(KINDS)'

faults-selftest: kube ## Show that the check fails for servers that lack a safeguard
	@$(TEST_FAULTS) -run '^TestTheCheckerCatches' -faults.mutants

soak: kube ## Keep 200 clients busy on three replicas, and look for leaks
	@$(TEST_FAULTS) -run '^TestSoak$$' -soak $(DURATION) -soak.clients 200

clean: ## Remove bin/ and dist/ (the tools stay in their cache folder)
	rm -rf bin dist
