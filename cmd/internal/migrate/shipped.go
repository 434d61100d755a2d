package migrate

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// A role is what a hand-written file is to the users of the SDK that it is in.
type role int

const (
	// unused is a file that is not part of the published package, such as a test.
	unused role = iota
	// private is a file that is published, and that no module exports.
	private
	exported
)

// A shippedSDK is one language's folder, as it is before the switch. Its paths start at that folder.
type shippedSDK struct {
	habits
	files            *reader
	language, folder string
	entries          []gen.Entry
	// fromPulumi says that Pulumi's generator wrote the SDK, and sdkforge has not yet replaced it.
	fromPulumi bool
	// handWritten are the source files that no schema yields. Some carry Pulumi's header, since a
	// provider's own generator copies them in.
	handWritten []string
	// ignored are the files that would be among those, or that are in the way, but that git ignores.
	ignored []string
	// roles holds that of each file in handWritten.
	roles map[string]role
}

// surveyShipped sorts the files on disk by language.
func surveyShipped(ctx context.Context, files *reader, sdks *gen.SDKs, out string) ([]shippedSDK, error) {
	entries, err := sdks.Survey(ctx, out)
	if err != nil {
		return nil, err
	}
	var all []shippedSDK
	for _, e := range entries {
		language, inside, _ := strings.Cut(e.Path, "/")
		if len(all) == 0 || all[len(all)-1].language != language {
			all = append(all, shippedSDK{habits: habitsOf[language], files: files, language: language, folder: path.Join(out, language), roles: map[string]role{}})
		}
		sdk := &all[len(all)-1]
		e.Path = inside
		sdk.entries = append(sdk.entries, e)
		sdk.fromPulumi = sdk.fromPulumi || e.Origin == gen.FromPulumi && (e.Wanted || e.Superseded)
	}
	ours := sync.OnceValue(func() map[string]bool { return declarations(sdks) })
	for i, sdk := range all {
		for _, e := range sdk.entries {
			if e.Origin == gen.FromPulumi && !e.Wanted && !sdk.isYielded(e, ours) ||
				e.Origin == gen.ByHand && e.Action != gen.Refuse && clone.IsSource(e.Path, sdk.language) {
				all[i].handWritten = append(all[i].handWritten, e.Path)
			}
		}
		all[i].findRoles()
	}
	return all, nil
}

// isYielded reports whether the new SDK has what a file with Pulumi's header holds, under another file name.
// Where names do not belong to a file, a file's own name says little: a pulumiTypes.go may be written by hand.
func (s shippedSDK) isYielded(e gen.Entry, ours func() map[string]bool) bool {
	names := s.declaredIn(path.Join(s.language, e.Path), s.read(e.Path))
	if len(names) == 0 {
		return e.Superseded
	}
	return slices.ContainsFunc(names, func(name string) bool { return ours()[name] })
}

// declarations returns what [habits.declaredIn] finds in all of the SDKs' files.
func declarations(sdks *gen.SDKs) map[string]bool {
	declared := map[string]bool{}
	for file, contents := range sdks.Files() {
		language, _, _ := strings.Cut(file, "/")
		for _, name := range habitsOf[language].declaredIn(file, string(contents)) {
			declared[name] = true
		}
	}
	return declared
}

// declaredIn returns the public types of a source file, each after its folder or its namespace.
func (h habits) declaredIn(file, source string) []string {
	if h.declaration == nil {
		return nil
	}
	scope := strings.ToLower(path.Dir(file)) // Git may know a folder by another case than the generator gave it.
	if h.namespace != nil {
		scope = strings.ReplaceAll(h.namespace.FindString(source), "@", "")
	}
	var names []string
	for _, m := range h.declaration.FindAllStringSubmatch(source, -1) {
		names = append(names, scope+" "+m[1])
	}
	return names
}

func (s shippedSDK) read(file string) string { return s.files.read(path.Join(s.folder, file)) }

// findRoles gives each hand-written file its role. What a published file imports is published too.
func (s shippedSDK) findRoles() {
	for _, file := range s.handWritten {
		if s.roles[file] = exported; s.role != nil {
			s.roles[file] = s.role(s, file)
		}
	}
	published := matching(s.handWritten, func(file string) bool { return s.roles[file] != unused })
	for i := 0; i < len(published) && s.imports != nil; i++ {
		for _, file := range s.imports(s, published[i]) {
			if s.roles[file] == unused {
				s.roles[file], published = private, append(published, file)
			}
		}
	}
}

// enums reads the enums that the SDK declares.
func (s shippedSDK) enums() []shippedEnum {
	var enums []shippedEnum
	if s.readEnums != nil {
		for _, e := range s.entries {
			if e.Origin == gen.FromPulumi && s.enumFile.MatchString(e.Path) {
				enums = append(enums, s.readEnums(s.read(e.Path))...)
			}
		}
	}
	return enums
}

// LostExports returns a warning for each SDK in out whose hand-written API would be lost by writing sdks over it.
// Only an SDK from Pulumi's generator can have such an API, since sdkforge exports nothing but overlays.
func LostExports(ctx context.Context, sdks *gen.SDKs, opts gen.Options, out string) (schema.Diagnostics, error) {
	// A survey costs as much as a run, so it is made only for a folder that sdkforge has not written yet.
	chosen, err := opts.Chosen()
	if !slices.ContainsFunc(chosen, func(l gen.Language) bool {
		return exists(path.Join(out, l.Name)) && !exists(path.Join(out, l.Manifest()))
	}) {
		return nil, err
	}
	var files reader
	shipped, err := surveyShipped(ctx, &files, sdks, out)
	var warnings schema.Diagnostics
	for _, sdk := range shipped {
		var lost []string
		for _, e := range sdk.entries {
			// Without an index to list it in, a file that stays in its folder stays exported.
			staysExported := e.Action == gen.Keep && sdk.role == nil
			if sdk.fromPulumi && !e.Wanted && !staysExported && sdk.roles[e.Path] == exported {
				lost = append(lost, e.Path)
			}
		}
		if len(lost) > 0 {
			warnings.Warnf(schema.Pos{}, "%s will no longer export what is in %s: %s", sdk.folder, diagnose.Count(len(lost), "hand-written file"), someOf(lost)).
				Hint = `to keep that API, undo this run with git, and switch with "sdkforge migrate"`
		}
	}
	return warnings, cmp.Or(err, files.err)
}
