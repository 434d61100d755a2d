// Package program finds the lines of a Pulumi program that the findings of a review touch.
//
// It is no compiler, and has one reader for all five languages. A source becomes tokens in brackets. The imports say which names
// are the SDK's, and the SDK's declarations what those give. Values are followed through variables, members, literals and the functions
// that are applied to them. A property of a value that cannot be followed is a guess, if the program uses something that has one of its name.
package program

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
)

// A Source is one file of a program.
type Source struct{ Path, Text string }

// A Site is a line that a finding touches.
type Site struct {
	*find.Finding
	File string
	Line int
	// Certain says that the name is the SDK's, and that the line cannot stay as it is.
	Certain bool
	Level   harm.Level
	// IsDeployed says that the line still compiles, and the harm is to what it has deployed.
	IsDeployed bool
	// Advice says what to write there, or is empty.
	Advice string
}

// A Result is what was found in the sources of one language.
type Result struct {
	// Sites are sorted by file and line.
	Sites []Site
	// IsImported says that some source imports the SDK.
	IsImported bool

	calls map[place][]*given
}

type place struct {
	file string
	line int
}

// CanRead reports whether a file is a source in a language that [Search] reads.
func CanRead(language, file string) bool {
	d := dialects[language]
	return d != nil && slices.Contains(d.extensions, strings.ToLower(path.Ext(file)))
}

// An analysis is the reading of one program.
type analysis struct {
	*dialect
	catalog *catalog
	harms   *harms
	// newSDK is the one that is upgraded to, and next returns its catalog.
	newSDK *plan.SDK
	next   func() *catalog

	// exported has the bindings at the top of every file, and global the imports that hold in all of them.
	exported map[string][]*binding
	global   []binding
	// patterns are the groups that take a value apart, and parameters the bindings of each word or pattern.
	patterns   map[*node]bool
	parameters map[*node][]*binding

	// These are known from the passes before.
	used       reach.Subset
	suspects   []shape
	wasClaimed map[*node]bool

	chains   map[*node]chain
	literals map[literalAs]value
	looked   map[variableAs]bool
	// elsewhere has what each exported name stands for.
	elsewhere map[string]value
	// claimed holds the literals of which it is known whose they are.
	claimed    map[*node]bool
	givens     []*given
	sites      map[siteKey]*Site
	depth      int
	isImported bool
}

type siteKey struct {
	*find.Finding
	place
}

// Search reads the sources in one of a review's languages. column is that language's place in the findings' effects.
func Search(sources []Source, language find.Language, column int, findings []*find.Finding) (Result, error) {
	a := &analysis{
		dialect: dialects[language.Name], harms: sortHarms(findings, column), newSDK: language.New,
		exported: map[string][]*binding{}, patterns: map[*node]bool{}, parameters: map[*node][]*binding{}, used: reach.Subset{},
	}
	files, words := make([]*file, len(sources)), map[string]bool{}
	room := maxNodes
	for i, source := range sources {
		root, err := a.lex(source.Text, &room)
		if err != nil {
			return Result{}, fmt.Errorf("%s cannot be read: %w", source.Path, err)
		}
		files[i] = &file{analysis: a, path: source.Path, root: root, bindings: map[string][]*binding{}, covered: map[*node]bool{}}
		root.collect(words)
	}
	a.catalog, a.next = newCatalog(language.Old, words), sync.OnceValue(func() *catalog { return newCatalog(language.New, words) })
	for _, f := range files {
		f.findBindings(f.root)
	}
	for _, f := range files {
		f.open = f.openImports()
	}
	// What a variable is can show only further down, where it is passed on. And a guess has to know all that the program uses.
	for range 2 {
		a.wasClaimed, a.claimed, a.chains, a.literals = a.claimed, map[*node]bool{}, map[*node]chain{}, map[literalAs]value{}
		a.givens, a.sites, a.elsewhere, a.looked = nil, map[siteKey]*Site{}, map[string]value{}, map[variableAs]bool{}
		for _, f := range files {
			f.search()
		}
		a.chooseSuspects()
	}
	for _, g := range a.givens {
		a.checkGiven(g)
	}
	result := Result{IsImported: a.isImported, calls: map[place][]*given{}}
	for _, g := range a.givens {
		if at := (place{g.file.path, g.at.line}); g.isCall {
			result.calls[at] = append(result.calls[at], g)
		}
	}
	for site := range maps.Values(a.sites) {
		result.Sites = append(result.Sites, *site)
	}
	slices.SortFunc(result.Sites, func(a, b Site) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.ID, b.ID))
	})
	return result, nil
}

func (n *node) collect(words map[string]bool) {
	if n.kind == word {
		words[n.text] = true
	}
	for _, inner := range n.inner {
		inner.collect(words)
	}
}

func (f *file) search() {
	for _, i := range f.imports {
		f.checkImport(i)
	}
	// The second pass comes upon a variable before the call that gives it its shape, so that is given first.
	for _, name := range slices.Sorted(maps.Keys(f.bindings)) {
		for _, b := range f.bindings[name] {
			shapes := f.valueOfType(b.class).shapes
			if b.expected != nil {
				shapes = b.expected.shapes
			}
			if f.entriesOf(b.value) != nil && b.member == nil && shapes != nil {
				b.expected = new(f.expect(b.value, shapes, b.expected != nil && b.expected.isGuess))
			}
		}
	}
	f.walk(f.root)
	// A pattern reads its members whether or not they are used.
	for _, list := range f.bindings {
		for _, b := range list {
			if b.member != nil {
				f.valueOfBinding(b, b.at)
			}
		}
	}
}

// report records a site. One line has each finding once.
func (f *file) report(h hit, at *node, isCertain bool) *Site {
	key := siteKey{h.Finding, place{f.path, at.line}}
	site := f.sites[key]
	if site == nil {
		site = &Site{Finding: h.Finding, File: f.path, Line: at.line, IsDeployed: true}
		f.sites[key] = site
	}
	if advice := f.advice(h); advice != "" && (site.Advice == "" || isCertain && !site.Certain) {
		site.Advice = advice
	}
	site.Certain, site.Level = site.Certain || isCertain, max(site.Level, h.Level)
	site.IsDeployed = site.IsDeployed && h.Old == nil && h.New == nil && !isCertain
	return site
}

// Sets reports whether the call on a line is known to give a property. A state does not tell that from a default.
func (r Result) Sets(file string, line int, token, property string) bool {
	return slices.ContainsFunc(r.calls[place{file, line}], func(g *given) bool {
		has, _ := g.has(property)
		return has && g.def.Token == token
	})
}
