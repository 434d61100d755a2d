// Package diagnose reads people's files as text, and has the words for messages about them. It serves sdkforge's own packages, and is not API.
package diagnose

import (
	"fmt"
	"strings"
)

// Suggest returns a hint that offers the candidate most like text, or "" if none is close.
// Tokens are compared by their names first.
func Suggest(text string, candidates []string) string {
	const longest = 200
	best, bestScore := "", 0
	want := lastPart(text)
	if len(text) > longest || want == "" {
		return ""
	}
	for _, candidate := range candidates {
		have := lastPart(candidate)
		limit, gap := (len(want)+1)/3, max(len(have)-len(want), len(want)-len(have))
		score := limit + 1
		if gap <= limit {
			score = editDistance(want, have)
		}
		if score > limit {
			if len(want) < 3 || !strings.Contains(have, want) {
				continue
			}
			score = limit + gap
		}
		// Among equal names, the rest of the token decides.
		score = score*2*longest + editDistance(text, candidate[:min(len(candidate), longest)])
		if best == "" || score < bestScore {
			best, bestScore = candidate, score
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", best)
}

func lastPart(token string) string {
	return strings.ToLower(token[strings.LastIndexAny(token, ":./")+1:])
}

// editDistance counts the insertions, deletions, changes and swaps of neighbours between two strings.
func editDistance(a, b string) int {
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		before, previous, row = previous, row, before
		row[0] = i + 1
		for j := range len(b) {
			cost := previous[j]
			if a[i] != b[j] {
				cost++
			}
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				cost = min(cost, before[j-1]+1)
			}
			row[j+1] = min(cost, previous[j+1]+1, row[j]+1)
		}
	}
	return row[len(b)]
}
