package review

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/program"
	"github.com/sdkforge/sdkforge/gen/review/internal/stack"
	"github.com/sdkforge/sdkforge/schema"
)

// A Target is what somebody has made with a package: a program, a stack or both.
type Target struct {
	// Sources are the program's files. One that [CanRead] in no language is passed over.
	Sources []Source
	// Stack may be nil.
	Stack *Stack
}

// A Source is one file of a program. Its Path is slash-separated.
type Source struct{ Path, Text string }

// CanRead reports whether [Touching] reads a file as a source in a language.
func CanRead(language, path string) bool { return program.CanRead(language, path) }

// A Stack is the deployed resources of a program.
type Stack struct{ state *stack.State }

// ReadStack reads what "pulumi stack export" writes. name is for messages, which hold none of the state's text.
func ReadStack(name string, r io.Reader) (*Stack, error) {
	state, err := stack.Read(name, r)
	return &Stack{state}, err
}

// Versions returns those of a package that the stack's providers have, each once.
func (s *Stack) Versions(pkg string) []string {
	return slices.Compact(slices.Sorted(slices.Values(s.state.Versions(pkg))))
}

// A Site is a line of a program that a change touches: that of a name, or of the call from which something is missing.
type Site struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Certain says that the name is the SDK's, and that the line cannot stay as it is.
	Certain bool `json:"certain"`
	// Advice says what to write there, or is empty.
	Advice string `json:"advice,omitempty"`
}

// A Resource is a deployed one that a change touches.
type Resource struct {
	URN string `json:"urn"`
	// File and Line are where it was made, if its state says so.
	File string `json:"file"`
	Line int    `json:"line"`
	// Effect says that it would be "deleted", "replaced", "blocked", "updated" or, for a secret, "exposed".
	Effect string `json:"effect"`
}

// Touching is [Compare], cut to the changes that touch a program or a stack. Each has its [Change.Sites] and
// [Change.Resources], and [Change.Fails] if it breaks one of them. The languages are those of the sources.
func Touching(before, after *schema.Package, opts gen.Options, target Target) (*Report, error) {
	sources := map[string][]program.Source{}
	opts.Languages = nil
	for _, language := range lang.Names(lang.All) {
		for _, source := range target.Sources {
			if CanRead(language, source.Path) {
				sources[language] = append(sources[language], program.Source(source))
			}
		}
		if sources[language] != nil {
			opts.Languages = append(opts.Languages, language)
		}
	}
	if opts.Languages == nil {
		opts.Languages = []string{lang.All[0].Name} // What happens to a stack is the same in all.
	}
	s, err := buildSDKs(planned(gen.Side{Package: before, Options: opts}), planned(gen.Side{Package: after, Options: opts}), true)
	if err = cmp.Or(err, s.unusable()); err != nil {
		return nil, err
	}
	t := &toucher{Report: s.newReport(), found: s.compare(), changes: map[*find.Finding]*Change{}, hasStack: target.Stack != nil}
	t.NotChecked = []string{"What the provider itself does: what happens to deployed resources is inferred from the schemas."}
	if err := t.searchSources(sources); err != nil {
		return nil, err
	}
	if target.Stack != nil {
		t.searchStack(target)
	} else {
		t.NotChecked = append(t.NotChecked, "Deployed resources, which --stack adds.")
	}
	for _, f := range t.found.Findings {
		if c := t.changes[f]; c != nil {
			t.Changes = append(t.Changes, *c)
		}
	}
	t.Untouched, t.Bump = new(len(t.found.Findings)-len(t.Changes)), t.bump()
	return t.Report, nil
}

// unusable says why some language cannot be compared, if one cannot. s may be nil.
func (s *sdks) unusable() error {
	if s == nil {
		return nil
	} else if len(s.refusals) > 0 {
		return fmt.Errorf("the program cannot be checked in %s", strings.Join(s.refusals, " "))
	}
	return s.oldErr
}

type toucher struct {
	*Report
	found    find.Result
	changes  map[*find.Finding]*Change
	programs []program.Result
	hasStack bool
}

func (t *toucher) change(f *find.Finding) *Change {
	if t.changes[f] == nil {
		c := t.sdks.export(f, t.found.Judges)
		if c.Sites = []Site{}; t.hasStack {
			c.Resources = []Resource{}
		}
		t.changes[f] = &c
	}
	return t.changes[f]
}

func (t *toucher) searchSources(sources map[string][]program.Source) error {
	for column, language := range t.sdks.languages {
		if sources[language.Name] == nil {
			continue
		}
		result, err := program.Search(sources[language.Name], language, column, t.found.Findings)
		if err != nil {
			return err
		}
		t.programs = append(t.programs, result)
		for _, site := range result.Sites {
			// A stack knows better what happens to it.
			if site.IsDeployed && t.hasStack {
				continue
			}
			c := t.change(site.Finding)
			c.Sites, c.Fails = append(c.Sites, Site{site.File, site.Line, site.Certain, site.Advice}), c.Fails || site.Level == harm.Breaks
		}
	}
	t.isUnused = len(sources) > 0 && !slices.ContainsFunc(t.programs, func(p program.Result) bool { return p.IsImported })
	return nil
}

func (t *toucher) searchStack(target Target) {
	files := map[string]string{}
	place := func(r *stack.Resource) (string, int) {
		file, line := r.Place()
		if _, known := files[file]; !known {
			files[file] = sourceOf(file, target.Sources)
		}
		return files[file], line
	}
	result := stack.Search(target.Stack.state, t.sdks.before.Package, t.found.Findings, func(r *stack.Resource, property string) bool {
		file, line := place(r)
		return slices.ContainsFunc(t.programs, func(p program.Result) bool { return p.Sets(file, line, r.Type, property) })
	})
	for _, touch := range result.Touches {
		c := t.change(touch.Finding)
		file, line := place(touch.Resource)
		c.Resources, c.Fails = append(c.Resources, Resource{touch.Resource.URN, file, line, touch.Effect}), c.Fails || touch.Effect != stack.Updated
	}
	if result.Hidden > 0 {
		t.NotChecked = append(t.NotChecked, fmt.Sprintf("The inside of secrets, where %d of the resources may have a property that changed.", result.Hidden))
	}
}

// sourceOf returns the source that a state's path stands for. The state has it from the project's folder on the machine that deployed, or from further out.
func sourceOf(file string, sources []Source) string {
	best, longest := file, 0
	inside := strings.TrimLeft(file, "./")
	for _, source := range sources {
		own := strings.TrimLeft(source.Path, "./")
		// Of several files with one name, the nearest is meant.
		likeness := 0
		if strings.HasSuffix("/"+inside, "/"+own) {
			likeness = len(own) << 16
		} else if strings.HasSuffix("/"+own, "/"+inside) {
			likeness = len(inside)<<16 - len(own)
		}
		if file != "" && likeness > longest {
			best, longest = source.Path, likeness
		}
	}
	return best
}
