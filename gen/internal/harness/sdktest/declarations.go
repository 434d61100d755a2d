package sdktest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// An Export is a declaration as a language's compiler or interpreter sees it. Names are given from the package's root.
type Export struct {
	Kind        api.Kind `json:"kind"`
	Name        string   `json:"name"`
	Type        string   `json:"type"`
	Optional    bool     `json:"optional"`
	KeywordOnly bool     `json:"keywordOnly"`
	Parameters  []Export `json:"parameters"`
	// PassedOn marks a second way to something, such as an index file. It may have a declaration, and needs none.
	PassedOn bool `json:"passedOn"`
}

// String spells all that is compared: "function store.getBox(name: string, opts?: Options): Box".
func (e Export) String() string {
	text := e.Name
	if e.Kind != api.Parameter {
		text = string(e.Kind) + " " + text
	}
	if e.KeywordOnly {
		text = "keyword " + text
	}
	if e.Optional {
		text += "?"
	}
	if len(e.Parameters) > 0 {
		parameters := make([]string, len(e.Parameters))
		for i, p := range e.Parameters {
			p.Kind = api.Parameter
			parameters[i] = p.String()
		}
		text += "(" + strings.Join(parameters, ", ") + ")"
	}
	if e.Type != "" {
		text += ": " + e.Type
	}
	return text
}

// ExportOf returns what a compiler should see of a declaration.
func ExportOf(d *api.Declaration) Export {
	e := Export{Kind: d.Kind, Name: d.Path(), Type: d.Type.String(), Optional: d.Optional, KeywordOnly: d.KeywordOnly}
	if d.Kind == api.Parameter {
		e.Name = d.Name
	}
	for _, p := range d.Parameters {
		e.Parameters = append(e.Parameters, ExportOf(p))
	}
	return e
}

// A Viewer generates each case's SDK, and asks the language's own tools what it exports.
type Viewer func(t *testing.T, cases []Case) [][]Export

// Declarations returns all those of a case's SDK, starting with the package itself. It fails the test if the review
// could not tell two declarations of a definition apart, or if it would see other ones than a complete list has.
func (c Case) Declarations(t testing.TB, language string) []*api.Declaration {
	t.Helper()
	pkg, err := c.Load()
	must(t, err)
	c.Options.Languages = []string{language}
	p, err := plan.Build(pkg, plan.Options(c.Options))
	must(t, err)
	var all []*api.Declaration
	for _, def := range reach.Definitions(pkg) {
		complete := p.SDKs[0].Declarations(def, api.Complete)
		want, got := identities(complete), identities(p.SDKs[0].Declarations(def, api.Essential))
		if !slices.Equal(got, want) {
			t.Errorf("%s: the essential declarations of %s are\n%q, not\n%q", c.Name, def.Token, got, want)
		}
		seen := map[string]bool{}
		for _, d := range complete {
			id := fmt.Sprint(d.Role, " ", d.Slot, " ", d.Wire())
			// Two members of an enum can have one value.
			if seen[id] && d.Role != api.Value && d.Role != api.Implied {
				t.Errorf("%s: %s has two declarations for %q and %q", c.Name, def.Token, d.Slot, d.Wire())
			}
			seen[id] = true
		}
		all = append(all, complete...)
	}
	return all
}

// identities spells all that the review reads of the declarations that it pairs.
func identities(declarations []*api.Declaration) (lines []string) {
	for _, d := range declarations {
		if d.Role != api.Implied {
			lines = append(lines, fmt.Sprint(d.Role, d.Slot, d.Path(), d.Type, d.Omissible, d.Position, d.Text))
		}
	}
	return lines
}

// DeclarationCases returns what [CheckDeclarations] is run on: the cases, the project's own schema and random schemas.
func DeclarationCases(t *testing.T, language string) []Case {
	t.Helper()
	cases := append(Cases(t, language), Spotinst(), Spotinst().ForOldest())
	for _, a := range AwkwardCases(t, language, 1, 20) {
		cases = append(cases, a.Case)
	}
	return cases
}

// CheckDeclarations holds the declarations, which the review believes, to what view sees, in both directions.
// It leaves out the cases with overlays, whose exports the review says that it does not cover.
func CheckDeclarations(t *testing.T, language string, cases []Case, view Viewer) {
	t.Helper()
	cases = slices.DeleteFunc(slices.Clone(cases), func(c Case) bool { return c.Options.Overlays != "" })
	for i, exports := range view(t, cases) {
		compare(t, language, cases[i], exports)
	}
}

func compare(t *testing.T, language string, c Case, exports []Export) {
	t.Helper()
	declared, seen := map[string]bool{}, map[string]bool{}
	for _, d := range c.Declarations(t, language) {
		// A parameter is compared as a part of its parent, and a Result as its method's type.
		if d.Kind != api.Parameter && d.Kind != api.Result {
			declared[ExportOf(d).String()] = true
		}
	}
	for _, e := range exports {
		if seen[e.String()] = true; !declared[e.String()] && !e.PassedOn {
			t.Errorf("%s: only in the SDK: %s", c.Name, e)
		}
	}
	for _, line := range slices.Sorted(maps.Keys(declared)) {
		if !seen[line] {
			t.Errorf("%s: only declared:   %s", c.Name, line)
		}
	}
}
