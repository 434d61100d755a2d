package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"
)

// shownLines is how much of a failure's output is printed. The log has it all.
const shownLines = 20

// A report prints results as they arrive, from any goroutine, and sums them up.
type report struct {
	out io.Writer

	mu      sync.Mutex
	results []result
}

func (rep *report) add(r result) {
	rep.mu.Lock()
	defer rep.mu.Unlock()
	rep.results = append(rep.results, r)
	fmt.Fprintf(rep.out, "%s %s: %s\n", r.language, r.test, r.verdict())
	if r.verdict().isProblem() {
		rep.show("our SDK", r.ours)
		rep.show("Pulumi's SDK", r.pulumis)
	}
}

func (rep *report) show(side string, a attempt) {
	if a.log == "" {
		return
	}
	fmt.Fprintf(rep.out, "  with %s (%s):\n", side, a.log)
	lines := strings.Split(strings.TrimSpace(a.output), "\n")
	for _, line := range lines[:min(len(lines), shownLines)] {
		fmt.Fprintf(rep.out, "    %.300s\n", line)
	}
}

// finish prints the counts and repeats the problems. It returns errProblems if there are any.
func (rep *report) finish() error {
	table := tabwriter.NewWriter(rep.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nlanguage\ttests\tpass\tfail with both\tfail only with ours")
	for _, name := range languageNames() {
		count := map[verdict]int{}
		total := 0
		for _, r := range rep.results {
			if r.language == name {
				count[r.verdict()]++
				total++
			}
		}
		if total > 0 {
			fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%d\n", name, total,
				count[passes]+count[listedPasses], count[failsBoth]+count[unlisted]+count[otherCause], count[failsOurs]+count[wantsLeak])
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}

	var problems []string
	for _, r := range rep.results {
		if r.verdict().isProblem() {
			problems = append(problems, fmt.Sprintf("%s %s: %s", r.language, r.test, r.verdict()))
		}
	}
	if len(problems) == 0 {
		return nil
	}
	slices.Sort(problems)
	fmt.Fprintf(rep.out, "\n%s\n", strings.Join(problems, "\n"))
	return errProblems
}
