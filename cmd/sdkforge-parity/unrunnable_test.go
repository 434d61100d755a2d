//go:build !bare

package main

import (
	"bytes"
	"context"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/python"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// An unrunnable is a prober on a machine that has a language's compiler and lacks its runtime.
type unrunnable struct{ probe.Prober }

func (unrunnable) Identity() string { return "unrunnable" }

func (unrunnable) Drive(context.Context, []probe.Program) ([]step.Trace, error) {
	return nil, probe.CannotRun("the runtime is not installed")
}

func TestBehaviourThatCannotBeRunDoesNotPass(t *testing.T) {
	t.Parallel()
	// Only the command can run Pulumi's generator. This process then finds its SDK in the cache.
	compare(t, shed, "--language", "python", "--api-only").expect(t, 0)
	l := *python.Language
	l.NewProber = func(ctx context.Context, setting probe.Setting) (probe.Prober, error) {
		prober, err := python.Language.NewProber(ctx, setting)
		return unrunnable{prober}, err
	}
	var stdout, stderr bytes.Buffer
	report := newReport(&stdout, &stderr, false, nil)
	opts := parity.Options{Languages: []*language.Language{&l}, Runtimes: runtimes, Cache: filepath.Join(scratch, "cache")}
	if err := parity.Run(t.Context(), []parity.Case{{Schema: shed, Text: []byte(read(t, shed))}}, opts, report.add); err != nil {
		t.Fatal(err)
	}
	if err := report.summarize(); err != nil {
		t.Fatal(err)
	}
	result{report.status, stdout.String(), stderr.String()}.expect(t, exitFailure,
		"behaviour: not compared: the SDKs cannot be run here", "the runtime is not installed", "api python 1 0 0 0", "behaviour python 0 0 0 1")
}
