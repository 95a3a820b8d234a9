# Pinned tools, installed on first use into a cache that checkouts share.
# Each lives in a folder named for its version, so a new pin installs afresh.

# The default is Go's os.UserCacheDir, where the sandbox looks too.
ifeq ($(shell uname -s),Darwin)
CACHE ?= $(HOME)/Library/Caches/mcsync
SHA256SUM := shasum -a 256
else
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/mcsync
SHA256SUM := sha256sum
endif
override CACHE := $(abspath $(CACHE))

# "conda" downloads from conda-forge in seconds; "go" compiles, for some minutes.
TOOLS_FROM ?= $(if $(shell command -v micromamba),conda,go)

BUF_VERSION := 1.66.0
GOLANGCI_LINT_VERSION := 2.12.2
PROTOC_GEN_GO_VERSION := 1.36.12
PROTOC_GEN_GO_GRPC_VERSION := 1.6.2
GRPCURL_VERSION := 1.9.3
MONGODB_VERSION := 8.0.23
PROMETHEUS_VERSION := 2.34.0
SOPS_VERSION := 3.13.1
AGE_VERSION := 1.3.1
# golang.org/x/exp has no releases, so this names a commit.
APIDIFF_VERSION := 0.0.0-20260410095643-746e56fc9e2f

# $(call install,COMMAND) has COMMAND fill $tmp/bin, then renames $tmp to the
# target. An interrupted install thus never passes for a finished one.
define install
@echo "Installing $(@F) into $(@D)"
@mkdir -p $(@D) && work=$$(mktemp -d $@.partial.XXXXXX) && tmp=$$work/$(@F) && \
	trap 'rm -rf "$$work"' EXIT && trap 'exit 1' HUP INT TERM && \
	$(1) && { test -d $@ || mv "$$tmp" $@; }
endef
conda-install = $(call install,micromamba create --quiet --yes --prefix "$$tmp" --override-channels --channel conda-forge $(1))
go-install = $(call install,GOBIN="$$tmp/bin" go install $(1))
# $(call required,FOLDER,MODULE) is the version of MODULE in FOLDER/go.mod, less its "v".
required = $(shell sed -n 's|^.*[[:space:]]$(2) v\([^ ]*\).*|\1|p' $(1)/go.mod)

ifeq ($(TOOLS_FROM),conda)
KUBE_VERSION := 1.34.3
ETCD_VERSION := 3.4.16
HELM_VERSION := 4.2.0
else ifeq ($(TOOLS_FROM),go)
KUBE_VERSION := $(call required,tools/kube,k8s.io/kubernetes)
ETCD_VERSION := $(call required,tools/etcdctl,go.etcd.io/etcd/etcdctl/v3)
HELM_VERSION := $(call required,.,helm.sh/helm/v4)
else
$(error TOOLS_FROM is "$(TOOLS_FROM)"; it must be conda or go)
endif

KUBE := $(CACHE)/$(TOOLS_FROM)/kubernetes-$(KUBE_VERSION)
ETCDCTL := $(CACHE)/$(TOOLS_FROM)/etcd-$(ETCD_VERSION)
HELM := $(CACHE)/$(TOOLS_FROM)/helm-$(HELM_VERSION)
GRPCURL := $(CACHE)/$(TOOLS_FROM)/grpcurl-$(GRPCURL_VERSION)
SOPS := $(CACHE)/$(TOOLS_FROM)/sops-$(SOPS_VERSION)
BUF := $(CACHE)/$(TOOLS_FROM)/buf-$(BUF_VERSION)
GOLANGCI_LINT := $(CACHE)/$(TOOLS_FROM)/golangci-lint-$(GOLANGCI_LINT_VERSION)
# "go install" cannot build these, so they come from conda-forge or not at all.
MONGODB := $(if $(shell command -v micromamba),$(CACHE)/conda/mongodb-$(MONGODB_VERSION))
PROMETHEUS := $(if $(shell command -v micromamba),$(CACHE)/conda/prometheus-$(PROMETHEUS_VERSION))
PROTOC_GEN_GO := $(CACHE)/go/protoc-gen-go-$(PROTOC_GEN_GO_VERSION)
PROTOC_GEN_GO_GRPC := $(CACHE)/go/protoc-gen-go-grpc-$(PROTOC_GEN_GO_GRPC_VERSION)
APIDIFF := $(CACHE)/go/apidiff-$(APIDIFF_VERSION)

CLUSTER_TOOLS := $(KUBE) $(ETCDCTL) $(GRPCURL) $(HELM)
PROTO_TOOLS := $(BUF) $(PROTOC_GEN_GO) $(PROTOC_GEN_GO_GRPC)
WITH_CLUSTER_TOOLS := MCSYNC_KUBE_BIN=$(KUBE)/bin PATH="$(KUBE)/bin:$(ETCDCTL)/bin:$(GRPCURL)/bin:$(HELM)/bin:$$PATH"
WITH_PEERS := MCSYNC_KUBE_BIN=$(KUBE)/bin PATH="$(KUBE)/bin:$(HELM)/bin:$$PATH"
WITH_MONGODB := $(if $(MONGODB),MCSYNC_MONGOD=$(MONGODB)/bin/mongod)
WITH_PROMETHEUS := $(if $(PROMETHEUS),MCSYNC_PROMETHEUS_BIN=$(PROMETHEUS)/bin/prometheus)
WITH_SOPS := MCSYNC_SOPS_BIN=$(SOPS)/bin/sops
WITH_PROTO_TOOLS := PATH="$(BUF)/bin:$(PROTOC_GEN_GO)/bin:$(PROTOC_GEN_GO_GRPC)/bin:$$PATH"

$(PROTOC_GEN_GO):
	$(call go-install,google.golang.org/protobuf/cmd/protoc-gen-go@v$(PROTOC_GEN_GO_VERSION))
$(PROTOC_GEN_GO_GRPC):
	$(call go-install,google.golang.org/grpc/cmd/protoc-gen-go-grpc@v$(PROTOC_GEN_GO_GRPC_VERSION))
$(APIDIFF):
	$(call go-install,golang.org/x/exp/cmd/apidiff@v$(APIDIFF_VERSION))

$(CACHE)/conda/mongodb-$(MONGODB_VERSION):
	$(call conda-install,mongodb=$(MONGODB_VERSION))
$(CACHE)/conda/prometheus-$(PROMETHEUS_VERSION):
	$(call conda-install,prometheus=$(PROMETHEUS_VERSION))

ifeq ($(TOOLS_FROM),conda)

$(KUBE):
	$(call conda-install,kubernetes-server=$(KUBE_VERSION) kubernetes-client=$(KUBE_VERSION))
$(ETCDCTL):
	$(call conda-install,etcd=$(ETCD_VERSION))
$(HELM):
	$(call conda-install,kubernetes-helm=$(HELM_VERSION))
$(GRPCURL):
	$(call conda-install,grpcurl=$(GRPCURL_VERSION))
$(SOPS):
	$(call conda-install,go-sops=$(SOPS_VERSION) age=$(AGE_VERSION))
$(BUF):
	$(call conda-install,buf=$(BUF_VERSION))
$(GOLANGCI_LINT):
	$(call conda-install,golangci-lint=$(GOLANGCI_LINT_VERSION))

else

# Without these the programs call themselves v0.0.0.
KUBE_LDFLAGS := -s -w $(foreach pkg,k8s.io/component-base/version k8s.io/client-go/pkg/version, \
	-X $(pkg).gitVersion=v$(KUBE_VERSION) \
	-X $(pkg).gitMajor=$(word 1,$(subst ., ,$(KUBE_VERSION))) \
	-X $(pkg).gitMinor=$(word 2,$(subst ., ,$(KUBE_VERSION))))

$(KUBE):
	@echo "Compiling Kubernetes takes about ten minutes on two cores, once. With micromamba on the PATH it is downloaded instead."
	$(call install,go build -C tools/kube -ldflags '$(KUBE_LDFLAGS)' -o "$$tmp/bin/" tool)
$(ETCDCTL):
	$(call install,go build -C tools/etcdctl -o "$$tmp/bin/" tool)
$(HELM):
	$(call go-install,helm.sh/helm/v4/cmd/helm@v$(HELM_VERSION))
$(GRPCURL):
	$(call go-install,github.com/fullstorydev/grpcurl/cmd/grpcurl@v$(GRPCURL_VERSION))
$(SOPS):
	$(call go-install,github.com/getsops/sops/v3/cmd/sops@v$(SOPS_VERSION) && GOBIN="$$tmp/bin" go install filippo.io/age/cmd/age-keygen@v$(AGE_VERSION))
$(BUF):
	$(call go-install,github.com/bufbuild/buf/cmd/buf@v$(BUF_VERSION))
$(GOLANGCI_LINT):
	$(call go-install,github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION))

endif
