package migrate

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
)

// Each case is a recipe's line in a Makefile that sets VERSION, and what becomes of it. Java and .NET do not switch.
func TestReplacements(t *testing.T) {
	const (
		same     = ""
		generate = "sdkforge generate --language go --version $(VERSION)"
	)
	for line, want := range map[string]string{
		`pulumi package gen-sdk schema.json --language go`:                            generate,
		`@.pulumi/bin/pulumi package gen-sdk $(SCHEMA) --language=go -o sdk/`:         "@" + generate,
		`$(GEN_ENVS) $(DIR)/bin/$(CODEGEN) go --out sdk/go/ && echo done`:             "$(GEN_ENVS) " + generate + " && echo done",
		`bin/${CODEGEN} -version=$(shell git describe --tags) go schema.json .`:       "sdkforge generate --language go --version $(shell git describe --tags)",
		`cd cmd/pulumi-gen-shed && go run . go ../../sdk/go ../../schema.json`:        "cd cmd/pulumi-gen-shed && " + generate + " --config $(CURDIR)/sdkforge.yaml",
		`PATH=$(PATH) $(PULUMI) package gen-sdk ./bin/$(P) --language go -o ${TMP}`:   "PATH=$(PATH) " + generate + " --out ${TMP} ./bin/$(P)",
		`for l in $(ALL); do pulumi package gen-sdk s.json --language $$l; done`:      "for l in $(ALL); do case $$l in nodejs|go) sdkforge generate --language $$l --version $(VERSION);; *) pulumi package gen-sdk s.json --language $$l;; esac; done",
		`pulumi package gen-sdk s.json --language go,java`:                            generate + " && pulumi package gen-sdk s.json --language java",
		`go build -o bin/$(CODEGEN) ./cmd/$(CODEGEN)`:                                 same,
		`bin/$(CODEGEN) schema --out provider`:                                        same,
		`@echo "run pulumi package gen-sdk --language go"`:                            same,
		`echo run pulumi package gen-sdk --language go`:                               same,
		`# pulumi package gen-sdk schema.json --language go`:                          same,
		`sdkforge generate --language go && pulumi package gen-sdk s --language java`: same,
	} {
		const head = "VERSION := 1.0.0\nsdks: bin/$(CODEGEN) go\n\t"
		p := &Plan{Project: project.File{Out: "sdk"}, languages: []string{"nodejs", "go"}, pkg: &schema.Package{}, repo: &repository{}}
		text, got := head+line+"\n", same
		for _, c := range callsIn("Makefile", text) {
			got = strings.TrimSpace(text[len(head):c.start] + p.replacement(c, text) + text[c.end:])
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}
