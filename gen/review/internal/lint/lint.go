// Package lint finds what is probably wrong in a valid schema. Each rule has to be nearly always right,
// so where a sign is doubtful it stays silent.
package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A Hit is one place where a rule applies.
type Hit struct {
	Rule            *rules.Rule
	Token, Property string
	// Detail is made of the schema's text, and may be empty.
	Detail string
	Pos    schema.Pos

	// cause is the same for the hits of one rule that have one cause.
	cause string
}

// ID returns the id that the hit has as a finding.
func (h Hit) ID() string { return h.Rule.ID(h.Token, h.Property, "") }

// Input is a package to lint.
type Input struct {
	Package *schema.Package
	// Only holds the patterns of the resources and functions to look at, or is empty.
	Only []string
	// Islands are those to look at. No rule looks from one to another.
	Islands reach.Islands
	// Tokens, if not nil, holds those of the only definitions whose hits are wanted.
	Tokens map[string]bool
	// Warnings are those that the languages have for it.
	Warnings schema.Diagnostics
}

type linter struct {
	pkg   *schema.Package
	items []*pair.Item
	graph *pair.Graph
	// bySubject finds a resource by [subjectOf].
	bySubject map[string]*schema.Resource
	hits      []Hit
	seen      map[string]bool
}

// Check returns every hit, by the order of the rules and then by token.
func Check(in Input) []Hit {
	keep := reach.Select(in.Package, in.Only)
	l := &linter{pkg: in.Package, bySubject: map[string]*schema.Resource{}, seen: map[string]bool{}}
	for _, r := range in.Package.Resources {
		l.bySubject[subjectOf(&r.Definition)] = r
	}
	l.items = slices.DeleteFunc(pair.Items(in.Package), func(it *pair.Item) bool { return !keep.Has(it.Definition) || !in.Islands.Has(it.Definition) })
	for _, it := range l.items {
		if in.Tokens == nil || in.Tokens[it.Token] {
			l.checkSecrets(it)
			l.checkDeprecations(it)
			l.checkImport(it)
		}
	}
	l.checkNames(in.Warnings)
	slices.SortStableFunc(l.hits, func(a, b Hit) int {
		return cmp.Compare(slices.Index(rules.Lint.Rules, a.Rule), slices.Index(rules.Lint.Rules, b.Rule))
	})
	return l.hits
}

// Group returns the hits of each cause. The first of them stands for all.
func Group(hits []Hit) [][]Hit {
	var groups [][]Hit
	index := map[[2]string]int{}
	for _, h := range hits {
		key := [2]string{h.Rule.Name, h.cause}
		if _, known := index[key]; !known {
			index[key], groups = len(groups), append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], h)
	}
	return groups
}

// IsBridged reports whether Pulumi's Terraform bridge wrote a schema. Its cures are then in Go code.
func IsBridged(pkg *schema.Package) bool {
	options, _ := pkg.Language.MarshalJSON()
	return strings.Contains(pkg.Attribution, "Terraform") || strings.Contains(string(options), `"tfbridge20"`)
}

// report adds a hit on a definition, or on its property or value of that name. The input, output and state of a property are one hit.
func (l *linter) report(rule *rules.Rule, it *pair.Item, name, description string, pos schema.Pos, detail string) {
	h := Hit{Rule: rule, Token: it.Token, Property: name, Detail: detail, Pos: pos, cause: l.causeOf(it, name, description)}
	if !l.seen[h.ID()] {
		l.seen[h.ID()], l.hits = true, append(l.hits, h)
	}
}

// causeOf tells apart what was written apart. A generator of schemas repeats one field in many types, with its description, and
// repeats a resource's in the function that looks it up. Types without a description have to serve the same resource.
func (l *linter) causeOf(it *pair.Item, name, description string) string {
	switch {
	case name == "":
		return it.Token
	case !it.IsType():
		return subjectOf(it.Definition) + " " + name
	case description != "":
		return name + " " + description
	}
	for _, user := range l.uses().Users(it.Definition) {
		if r := l.pkg.Resource(user); r != nil {
			return subjectOf(&r.Definition) + " types " + name
		} else if f := l.pkg.Function(user); f != nil {
			return subjectOf(&f.Definition) + " types " + name
		}
	}
	return it.Token + " " + name
}

// subjectOf is the same for a resource and the function that looks it up, and for the config and the provider.
func subjectOf(def *schema.Definition) string {
	switch r := reach.AsResource(def); {
	case def == &def.Package.Config.Definition, r != nil && r.IsProvider:
		return "config"
	case r != nil:
		return def.Module + ":" + pair.Fold(def.Name)
	default:
		return def.Module + ":" + strings.TrimPrefix(pair.Fold(def.Name), "get")
	}
}

// uses is made when it is first needed, since a clean schema may never need it.
func (l *linter) uses() *pair.Graph {
	if l.graph == nil {
		l.graph = pair.NewGraph(l.items)
	}
	return l.graph
}

// properties returns each list of an item's properties once.
func properties(it *pair.Item) [][]*schema.Property {
	lists := it.Properties()
	if it.Object != nil {
		return lists[:1]
	}
	return lists[:]
}
