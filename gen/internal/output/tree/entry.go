package tree

import (
	"context"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// An Origin says who made a file. Package gen exports the values, and documents them.
type Origin string

// The origins.
const (
	FromSdkforge   Origin = "sdkforge"
	FromPulumi     Origin = "pulumi"
	FromPulumiPath Origin = "pulumi-path"
	ByHand         Origin = "hand-written"
	OtherProject   Origin = "other-project"
	Built          Origin = "built"
)

// An Action is what a write does to a file. Package gen exports the values, and documents them.
type Action string

// The actions. Only a file that is not on disk has add.
const (
	Keep     Action = "keep"
	Replace  Action = "replace"
	Merge    Action = "merge"
	Remove   Action = "remove"
	SetAside Action = "set-aside"
	Refuse   Action = "refuse"
	add      Action = "add"
)

// An Entry is one file in the output folder. Package gen exports its like, and documents the fields.
type Entry struct {
	Path       string
	Origin     Origin
	Wanted     bool
	Action     Action
	Superseded bool
	Saved      bool
	Note       string
}

// Survey returns what is in the folders of the plan's languages, and what [Write] would do to it, sorted by path.
func Survey(ctx context.Context, p *plan.Plan, dir string) ([]Entry, error) {
	s, err := takeSurvey(ctx, dir, p, nil, nil)
	if err != nil {
		return nil, err
	}
	var blocked []string
	var entries []Entry
	for _, f := range s.files {
		if f.exists {
			entries = append(entries, f.Entry)
		}
	}
	for _, l := range s.languages {
		entries, blocked = append(entries, l.closed...), append(blocked, l.obstacles()...)
	}
	slices.Sort(blocked)
	for i, entry := range entries {
		if _, isObstacle := slices.BinarySearch(blocked, strings.TrimSuffix(entry.Path, "/")); isObstacle {
			entries[i].Action = Refuse
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Path, b.Path) })
	return entries, nil
}
