// Package known describes where sdkforge's SDKs differ from Pulumi's on purpose.
//
// A rule is never shown what our SDK has. From Pulumi's SDK, the schema and the step that was taken,
// it states what ours must have, and anything else is a difference. Each language keeps its rules in its own folder.
package known

import (
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/scenario"
	"github.com/sdkforge/sdkforge/schema"
)

// Rules are the deliberate differences of one language, by the check that can see them.
type Rules struct{ API, Behaviour []Rule }

// Everywhere has the rules that hold in every language.
var Everywhere = Rules{Behaviour: []Rule{
	{ID: "replace-on-changes-paths", Expect: replacePaths},
	{ID: "nested-secrets", Expect: nestedSecret},
}}

// A Rule describes one deliberate difference.
type Rule struct {
	// ID is the heading under which the manual describes it. Several rules may share one.
	ID string
	// Expect returns what our SDK must have for a fact, or nil if the rule is not about that fact.
	Expect func(Fact) *Value
}

// A Fact is what a rule is asked about.
type Fact struct {
	// Key is a public name, "Name#member", or for behaviour a step's title or "title#path".
	Key string
	// Pulumi is the fact in Pulumi's SDK, or empty if that lacks it.
	Pulumi string
	// Package is the schema.
	Package *schema.Package
	// Theirs has all the facts of Pulumi's SDK.
	Theirs probe.Facts
	// Step is the step that a fact of behaviour is about. It is nil for the API.
	Step *scenario.Planned
}

// Name returns the part of the key before "#".
func (f Fact) Name() string {
	name, _, _ := strings.Cut(f.Key, "#")
	return name
}

// Member returns the part of the key after "#".
func (f Fact) Member() string {
	_, member, _ := strings.Cut(f.Key, "#")
	return member
}

// A Value is what a rule expects of our SDK.
type Value struct {
	texts   []string
	respell func(string) string
}

// Exactly expects a text. The empty one means that our SDK lacks the fact.
func Exactly(text string) *Value { return &Value{texts: []string{text}} }

// Absent expects that our SDK lacks the fact.
func Absent() *Value { return Exactly("") }

// Respelt expects a fact that respell turns into one of the texts. It is for a part that
// a rule cannot work out, such as the module before a type's name: respell drops that part, and no more.
func Respelt(respell func(string) string, texts ...string) *Value { return &Value{texts, respell} }

// Holds reports whether our SDK's fact is the expected one.
func (v *Value) Holds(ours string) bool {
	if v.respell != nil && ours != "" {
		ours = v.respell(ours)
	}
	return slices.Contains(v.texts, ours)
}

// String returns the expected text.
func (v *Value) String() string { return strings.Join(v.texts, " or ") }

// PulumiFails makes a rule's Expect for steps that fail with Pulumi's SDK, with a message that starts with
// one of the given ones. Ours must succeed, and is then held to the values that the step passed and got.
func PulumiFails(messages ...string) func(Fact) *Value {
	return func(f Fact) *Value {
		if slices.ContainsFunc(messages, func(m string) bool { return strings.HasPrefix(f.Pulumi, engine.Fails+m) }) {
			return Exactly(engine.Succeeds)
		}
		return nil
	}
}

// Resources lists the provider and the resources of a package.
func Resources(pkg *schema.Package) []*schema.Resource {
	if pkg.Provider == nil {
		return pkg.Resources
	}
	return append([]*schema.Resource{pkg.Provider}, pkg.Resources...)
}

// Properties lists every property that a package declares.
func Properties(pkg *schema.Package) (all []*schema.Property) {
	objects := append([]*schema.Object{pkg.Config}, pkg.Objects...)
	for _, r := range Resources(pkg) {
		all, objects = append(append(all, r.Inputs...), r.Outputs...), append(objects, r.State)
	}
	for _, f := range pkg.Functions {
		objects = append(objects, f.Inputs, f.Result())
	}
	for _, o := range objects {
		if o != nil {
			all = append(all, o.Properties...)
		}
	}
	return all
}
