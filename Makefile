# docs/testing.md explains each target.

export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/venv/bin:$(CURDIR)/.tools/node_modules/.bin:$(PATH)
export SDKFORGE_RUNTIMES := $(CURDIR)/.tools
# The linter caches findings with their absolute paths. From another checkout's cache it would
# look for //nolint comments in that checkout's files, which may have changed or gone.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/cache/golangci-lint

# A folder of real providers' schemas, which is not part of this repository.
CORPUS ?= ../shared/corpus
# "slow" adds the tests that need more tools or more time.
TAGS ?=
FUZZTIME ?= 2m
OWN_SCHEMAS = schema/schema.json testdata/parity/shed.json
FIND_DOTNET_RUNTIME = SDKFORGE_DOTNET_RUNTIME=$$(testdata/tools/dotnet.sh runtime) && export SDKFORGE_DOTNET_RUNTIME
CONFORMANCE = testdata/suites/conformance

.PHONY: generate check build build-all tools more-tools test test-bare test-dotnet golden lint parity parity-quick e2e conformance conformance-quick fuzz bench clean

generate: build
	bin/sdkforge generate

check: build
	bin/sdkforge check

build:
	go build -o bin/ ./cmd/sdkforge

build-all:
	go build -o bin/ ./cmd/... ./testdata/suites/bench

tools:
	testdata/tools/install.sh runtimes

more-tools: tools
	testdata/tools/install.sh pythons oldest
	testdata/tools/java.sh
	testdata/tools/dotnet.sh

test: $(if $(findstring slow,$(TAGS)),more-tools,tools)
	go test -timeout 30m -tags '$(TAGS)' ./... ./testdata/suites/bench
	go -C gen/golden test ./...
	cd sdk && go vet ./... github.com/sdkforge/sdkforge/sdk/go/... && go test ./...

# What the workflow runs on Windows and macOS. The PATH has only go and git, so a test that needs more fails here too.
test-bare:
	mkdir -p bin/bare
	ln -sf "$$(go env GOROOT)/bin/go" "$$(command -v git)" bin/bare
	PATH='$(CURDIR)/bin/bare' go test -timeout 30m -tags bare ./...
	PATH='$(CURDIR)/bin/bare' go -C gen/golden test ./...

# These run on Pulumi's runtime for .NET, which comes from NuGet or from the folder in SDKFORGE_DOTNET_RUNTIME.
test-dotnet: tools build-all
	$(FIND_DOTNET_RUNTIME) && \
	go test -timeout 30m -count=1 -tags dotnet ./gen/internal/lang/dotnet ./gen/review && \
	go test -timeout 30m -count=1 ./cmd/sdkforge-parity -run TestEachRule -rules-of dotnet && \
	go test -timeout 30m -count=1 ./cmd/sdkforge-parity/internal/oracle -run TestSDKsSendAndRead -language dotnet && \
	bin/sdkforge-parity --language dotnet $(OWN_SCHEMAS)

golden: tools
	UPDATE_GOLDEN=1 go test ./... -run Golden
	go -C gen/golden test . -update

lint: tools
	testdata/tools/install.sh golangci-lint=2.12.2
	golangci-lint run ./... ./testdata/testkit ./testdata/suites/...
	go vet -tags bare ./...
	cd gen/golden && golangci-lint run ./...
	cd sdk && golangci-lint run ./...
	cd $(CONFORMANCE) && golangci-lint run ./...
	oxlint --deny-warnings --ignore-pattern testdata/golden .
	tsc -p templates/nodejs
	tsc -p cmd/sdkforge-parity/internal/nodejs/scripts
	tsc --strict --allowJs --checkJs --noEmit --target es2022 templates/review/page.js
	ruff check .
	mypy --strict cmd/sdkforge-parity/internal/python/scripts testdata/review/run_programs.py
	mypy --strict templates/python/*.py

PARITY = bin/sdkforge-parity --refs $(CORPUS)/refs --left-out testdata/parity/left-out.tsv
providers = $(patsubst %,$(CORPUS)/providers/%.json,$(1))

parity: more-tools build-all
	$(PARITY) --language all --api-only $(CORPUS)/history $(CORPUS)/providers
	$(FIND_DOTNET_RUNTIME) && \
	$(PARITY) --language all $(CORPUS)/features $(CORPUS)/history/spotinst-3.128.0.json $(call providers,command random std hcloud tls-self-signed-cert)

parity-quick: more-tools build-all
	bin/sdkforge-parity schema/schema.json testdata/parity/*.json
	bin/sdkforge-parity --language java $(OWN_SCHEMAS)
	bin/sdkforge-parity --language dotnet --api-only $(OWN_SCHEMAS)
	go test -count=1 ./cmd/sdkforge-parity -run TestEachRule -rules-of java
	go test -count=1 ./cmd/sdkforge-parity/internal/oracle -run TestSDKsSendAndRead -language java
	bin/sdkforge-parity testdata/parity/overlaid/schema.json --overlays testdata/parity/overlaid/overlays
ifeq ($(wildcard $(CORPUS)),)
	@echo "There is no corpus at $(CORPUS), so only this repository's schemas were compared."
else
	$(PARITY) --language go --api-only $(CORPUS)/features
	$(PARITY) --language nodejs,python $(CORPUS)/features
	$(PARITY) $(call providers,cloudinit command random)
endif

# Go's test cache does not see the programs that these tests build.
e2e: tools
	testdata/tools/install.sh release managers
	testdata/tools/java.sh gradle
	testdata/tools/dotnet.sh
	go test -timeout 60m -count=1 -tags e2e ./testdata/suites/e2e

# ARGS="-language go -run l2-enum" runs a part.
conformance: tools build
	go -C $(CONFORMANCE) build -o $(CURDIR)/bin/ .
	bin/conformance $(ARGS)

conformance-quick: tools
	go -C $(CONFORMANCE) test -timeout 30m -count=1 .

# Go runs one target at a time. Unbounded, the shrinking of each new input would take most of the time.
# Go now and then reports the end of that time as a failure. A true one leaves its input among the seeds, so those decide.
fuzz:
	set -e; grep -roE --include='*_test.go' '^func Fuzz[A-Za-z0-9_]*' schema gen cmd | sort | while IFS=': ' read -r file _ name; do \
		go -C "$${file%/*}" test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x || go -C "$${file%/*}" test -run "^$$name\$$"; \
	done

# "make bench SCHEMAS=..." compares the generators on any schemas. Without SCHEMAS it makes
# every measurement in docs/performance.md, or uses our own schema if there is no corpus.
ifneq ($(SCHEMAS),)
BENCH ?= $(SCHEMAS)
else ifneq ($(wildcard $(CORPUS)/large),)
BENCH ?= -review $(CORPUS)/large/azure-before.json.gz,$(CORPUS)/large/azure.json.gz -scale 10 -growth 2000 \
	-commands $(CORPUS)/history/spotinst-3.128.0.json,$(CORPUS)/large/azure-native.json.gz -migrate $(CORPUS)/providers/random.json \
	-others $(CORPUS)/large/azure.json.gz -compile $(CORPUS)/history/spotinst-3.128.0.json \
	-use $(CORPUS)/large/azure-native.json.gz -import network.VirtualNetwork -subset compute.VirtualMachineScaleSet \
	-install $(CORPUS)/providers/digitalocean.json \
	$(CORPUS)/history/spotinst-3.128.0.json $(CORPUS)/large/azure.json.gz $(CORPUS)/large/azure-native.json.gz
else
BENCH ?= schema/schema.json
endif

bench: more-tools build-all
	bin/bench -refs '$(wildcard $(CORPUS)/refs)' $(BENCH)

clean:
	rm -rf bin dist .tools
