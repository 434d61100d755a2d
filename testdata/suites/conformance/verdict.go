package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/testing/pulumi-test-language/tests"
)

const sharedFailuresName = "shared-failures.tsv"

//go:embed shared-failures.tsv
var sharedFailuresFile string

// sharedFailures lists the tests that fail with both SDKs. By language and test, it has the cause: a piece of both outputs.
//
// Without the list, a broken harness would fail every test with both SDKs, and that would count as conforming.
// Without the cause, a fault of ours could hide behind a test that Pulumi's SDK fails for another reason.
type sharedFailures map[string]map[string]string

func parseSharedFailures(text string) (sharedFailures, error) {
	shared := sharedFailures{}
	for name := range languages {
		shared[name] = map[string]string{}
	}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			return nil, fmt.Errorf("%s:%d: expected a language, a test and a cause, with tabs between them", sharedFailuresName, i+1)
		}
		name, test, cause := fields[0], fields[1], fields[2]
		if _, exists := tests.LanguageTests[test]; !exists || shared[name] == nil {
			return nil, fmt.Errorf("%s:%d: there is no %s test named %s", sharedFailuresName, i+1, name, test)
		}
		shared[name][test] = cause
	}
	return shared, nil
}

// unsafeTest is the one test that an SDK passes only by leaving a secret output to the provider, and unsafeAssertion
// is the one assertion of it that ours fail. docs/conformance.md has the reason.
const unsafeTest, unsafeAssertion = "l2-resource-secret", "expected inputs and outputs to match"

// A result is all that is known about one test in one language.
type result struct {
	language, test string
	// pulumis is tried only if ours fails.
	ours, pulumis attempt
	// cause is from the list of shared failures, or empty.
	cause string
}

type verdict string

const (
	passes       verdict = "passes"
	failsBoth    verdict = "fails with both SDKs, as listed"
	wantsLeak    verdict = "fails only with ours, where the test wants a leak"
	failsOurs    verdict = "FAILS ONLY WITH OURS"
	unlisted     verdict = "FAILS WITH BOTH SDKS, and is not in " + sharedFailuresName
	otherCause   verdict = "FAILS WITH BOTH SDKS, but not with the cause in " + sharedFailuresName
	listedPasses verdict = "PASSES, so take it out of " + sharedFailuresName
)

func (v verdict) isProblem() bool { return v != passes && v != failsBoth && v != wantsLeak }

func (r result) verdict() verdict {
	switch {
	case r.ours.passed && r.cause == "":
		return passes
	case r.ours.passed:
		return listedPasses
	case r.pulumis.passed && r.test == unsafeTest && strings.Count(r.ours.output, "Error Trace:") == 1 && strings.Contains(r.ours.output, unsafeAssertion):
		return wantsLeak
	case r.pulumis.passed:
		return failsOurs
	case r.cause == "":
		return unlisted
	case strings.Contains(r.ours.output, r.cause) && strings.Contains(r.pulumis.output, r.cause):
		return failsBoth
	}
	return otherCause
}
