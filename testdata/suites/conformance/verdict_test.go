package main

import (
	"io"
	"strings"
	"testing"
)

func TestVerdicts(t *testing.T) {
	passed, known, other := attempt{passed: true}, attempt{output: "it is the known cause"}, attempt{output: "another"}
	leak := attempt{output: "Error Trace: " + unsafeAssertion}
	for i, c := range []struct {
		result  result
		want    verdict
		problem bool
	}{
		{result{ours: passed}, passes, false},
		{result{ours: known, pulumis: known, cause: "known cause"}, failsBoth, false},
		{result{ours: passed, cause: "known cause"}, listedPasses, true},
		{result{ours: other, pulumis: passed}, failsOurs, true},
		{result{ours: known, pulumis: passed, cause: "known cause"}, failsOurs, true},
		{result{test: unsafeTest, ours: leak, pulumis: passed}, wantsLeak, false},
		{result{test: "l2-enum", ours: leak, pulumis: passed}, failsOurs, true},
		{result{test: unsafeTest, ours: attempt{output: "Error Trace: another"}, pulumis: passed}, failsOurs, true},
		{result{test: unsafeTest, ours: attempt{output: "Error Trace: another\n" + leak.output}, pulumis: passed}, failsOurs, true},
		{result{ours: known, pulumis: known}, unlisted, true},
		{result{ours: other, pulumis: known, cause: "known cause"}, otherCause, true},
		{result{ours: known, pulumis: other, cause: "known cause"}, otherCause, true},
	} {
		rep := &report{out: io.Discard}
		rep.add(c.result)
		if got, err := c.result.verdict(), rep.finish(); got != c.want || (err != nil) != c.problem {
			t.Errorf("case %d: the verdict is %q and the error %v; want %q", i, got, err, c.want)
		}
	}
}

func TestMistakesInTheList(t *testing.T) {
	for line, want := range map[string]string{
		"go l2-enum cause":     ":2: expected a language, a test and a cause",
		"go\tl2-enum\t":        ":2: expected a language, a test and a cause",
		"go\tl2-enums\tcause":  ":2: there is no go test named l2-enums",
		"rust\tl2-enum\tcause": ":2: there is no rust test named l2-enum",
	} {
		if _, err := parseSharedFailures("# A comment.\n" + line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want one with %q", line, err, want)
		}
	}
}
