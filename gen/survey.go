package gen

import (
	"context"

	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
)

// An Origin says who made a file in an output folder.
type Origin string

// The origins.
const (
	// FromSdkforge is a file that has our header, or that is what this run or an earlier one writes.
	FromSdkforge = Origin(tree.FromSdkforge)
	// FromPulumi is a file with the header of Pulumi's generator.
	FromPulumi = Origin(tree.FromPulumi)
	// FromPulumiPath is a file with no header, at a path where Pulumi's generator writes one for this package.
	FromPulumiPath = Origin(tree.FromPulumiPath)
	// ByHand is a file that no generator is known to have written, or a symbolic link.
	ByHand = Origin(tree.ByHand)
	// OtherProject is a nested project, or the SDK of another package.
	OtherProject = Origin(tree.OtherProject)
	// Built is what a compiler or an installer made, or a hidden folder.
	Built = Origin(tree.Built)
)

// An Action is what [SDKs.Write] does to a file in the output folder.
type Action string

// The actions.
const (
	Keep    = Action(tree.Keep)
	Replace = Action(tree.Replace)
	Remove  = Action(tree.Remove)
	// Merge writes our lines of a .gitattributes or a .gitignore, and keeps those that a person added.
	Merge = Action(tree.Merge)
	// SetAside replaces a generated file that was edited by hand, and keeps a copy of it.
	SetAside = Action(tree.SetAside)
	// Refuse is for something that is in the way, so that nothing is written at all.
	Refuse = Action(tree.Refuse)
)

// An Entry is a file in an output folder, or a folder that is not looked into.
type Entry struct {
	// Path is slash-separated, and starts with the language's folder. That of a folder ends with a slash.
	Path   string
	Origin Origin
	// Wanted says that the SDKs have a file at this path.
	Wanted bool
	Action Action
	// Superseded marks a file of Pulumi's that is removed only because ours has another name, as box.js is for box.ts.
	Superseded bool
	// Saved says that a copy of the file is kept when it is replaced or removed, since a person may have written some of it.
	// After a write, Note says where the copy is.
	Saved bool
	// Note, if not empty, is the reason why the user should be told of the action: "it has Pulumi's header".
	Note string
}

// Survey returns what the languages' folders in dir hold, sorted by path, and writes nothing.
func (s *SDKs) Survey(ctx context.Context, dir string) ([]Entry, error) {
	found, err := tree.Survey(ctx, s.plan, dir)
	return exportEntries(found), err
}

func exportEntries(found []tree.Entry) []Entry {
	entries := make([]Entry, len(found))
	for i, e := range found {
		entries[i] = Entry{Path: e.Path, Origin: Origin(e.Origin), Wanted: e.Wanted, Action: Action(e.Action), Superseded: e.Superseded, Saved: e.Saved, Note: e.Note}
	}
	return entries
}
