package stack

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// What can happen to a resource.
const (
	Deleted  = "deleted"
	Replaced = "replaced"
	Blocked  = "blocked"
	Updated  = "updated"
	Exposed  = "exposed"
)

// A Touch is what one finding does to one resource.
type Touch struct {
	*find.Finding
	Resource *Resource
	Effect   string
}

// A Result is what was found in a state.
type Result struct {
	Touches []Touch
	// Hidden counts the resources with a secret whose inside a finding may be about.
	Hidden int
}

type edit struct {
	*find.Finding
	find.Pair
}

type search struct {
	Result
	pkg *schema.Package
	// edits has the findings about each definition's properties and values, and leads reports the properties that can hold such a definition.
	edits map[*schema.Definition][]edit
	leads func([]*schema.Property) bool
	// isSet says that the program itself gives a resource a property.
	isSet func(r *Resource, property string) bool

	resource *Resource
	// first is where the resource's touches start.
	first    int
	isHidden bool
}

// Search goes through the resources of a package. isSet reports a property that the program is known to give to a resource.
func Search(state *State, pkg *schema.Package, findings []*find.Finding, isSet func(r *Resource, property string) bool) Result {
	s := &search{pkg: pkg, edits: map[*schema.Definition][]edit{}, isSet: isSet}
	byType, onPackage := map[string][]Touch{}, []*find.Finding(nil)
	for _, f := range findings {
		switch {
		case f.Deployed == harm.None:
		case f.Is(rules.ResourceRemoved):
			byType[f.Token] = append(byType[f.Token], Touch{Finding: f, Effect: Deleted})
		case f.Is(rules.ResourceMoved, rules.KindChanged):
			token := f.Subjects[0].Old.Token
			byType[token] = append(byType[token], Touch{Finding: f, Effect: Replaced})
		case f.Is(rules.AliasRemoved):
			byType[f.Detail] = append(byType[f.Detail], Touch{Finding: f, Effect: Replaced})
		case f.Is(rules.PackageRenamed, rules.PluginChanged):
			onPackage = append(onPackage, f)
		default:
			for _, subject := range f.Subjects {
				s.edits[subject.Old.Definition] = append(s.edits[subject.Old.Definition], edit{f, subject})
			}
		}
	}
	s.leads = reach.NewFacts(pkg).Search(func(p *schema.Property) (found bool) {
		p.Type.Leaves(func(leaf *schema.Type) { found = found || s.edits[leaf.Definition()] != nil })
		return found
	})
	for _, r := range state.Resources {
		if r.Delete || r.External {
			continue
		}
		s.resource, s.first, s.isHidden = r, len(s.Touches), false
		for _, t := range byType[r.Type] {
			s.touch(t.Finding, t.Effect)
		}
		if def := pkg.Resource(r.Type); def != nil {
			s.searchResource(def, onPackage)
		}
	}
	return s.Result
}

func (s *search) touch(f *find.Finding, effect string) {
	if !slices.ContainsFunc(s.Touches[s.first:], func(t Touch) bool { return t.Finding == f }) {
		s.Touches = append(s.Touches, Touch{f, s.resource, effect})
	}
}

func (s *search) searchResource(def *schema.Resource, onPackage []*find.Finding) {
	for _, f := range onPackage {
		if f.Is(rules.PackageRenamed) {
			s.touch(f, Replaced)
		} else if def.IsProvider {
			s.touch(f, Updated)
		}
	}
	for side, text := range [...]jsontext.Value{pair.Input: s.resource.Inputs, pair.Output: s.resource.Outputs} {
		properties := [...][]*schema.Property{def.Inputs, def.Outputs}[side]
		if s.edits[&def.Definition] == nil && !s.leads(properties) {
			continue
		}
		var values map[string]any
		_ = json.Unmarshal(text, &values, lenient) // Without any, it is not there.
		if def.IsProvider {
			decodeSettings(values, properties)
		}
		s.object(&def.Definition, properties, values, place{side: pair.Side(side), isTop: true})
	}
	if s.isHidden {
		s.Hidden++
	}
}

// decodeSettings undoes the JSON text in which a provider gets each input that is no string.
func decodeSettings(values map[string]any, properties []*schema.Property) {
	for _, p := range properties {
		var decoded any
		if text, ok := values[p.Name].(string); ok && !wire.IsText(p.Type) && json.Unmarshal([]byte(text), &decoded, lenient) == nil {
			values[p.Name] = decoded
		}
	}
}

// A place is where in a resource a value stands.
type place struct {
	side pair.Side
	// replaces says that a change there replaces the resource.
	isTop, replaces bool
}

func (at place) change() string {
	if at.replaces {
		return Replaced
	}
	return Updated
}

// special is the key that marks a secret, an asset or a reference to a resource.
const special = "4dabf18193072939515e22adb298388d"

func isSpecial(value any) bool {
	object, _ := value.(map[string]any)
	return object[special] != nil
}

func (s *search) object(def *schema.Definition, properties []*schema.Property, values map[string]any, at place) {
	// A bridged provider adds its own defaults to the inputs, and lists them.
	defaults, _ := values["__defaults"].([]any)
	given := func(name string) any {
		if slices.Contains(defaults, any(name)) {
			return nil
		}
		return values[name]
	}
	for _, e := range s.edits[def] {
		if effect := s.effect(e, given(e.Property), at); effect != "" {
			s.touch(e.Finding, effect)
		}
	}
	for i, p := range properties {
		if value := given(p.Name); value != nil && s.leads(properties[i:i+1]) {
			s.value(value, p.Type, place{side: at.side, replaces: at.replaces || reach.Replaces(p)})
		}
	}
}

// effect says what an edit does where its property has a value, which is nil if there is none.
func (s *search) effect(e edit, value any, at place) string {
	before, after := reach.Named(e.Old.Properties()[at.side], e.Property), reach.Named(e.New.Properties()[at.side], e.Property)
	at.replaces = at.replaces || reach.Replaces(before) || reach.Replaces(after)
	switch {
	case e.Is(rules.SecretRemoved) && value != nil:
		return Exposed
	case at.side != pair.Input:
	case e.Is(rules.InputRemoved) && value != nil:
		return at.change()
	case after == nil:
	case e.Is(rules.RequiredInputAdded, rules.InputBecameRequired) && value == nil:
		return Blocked
	case e.Is(rules.TypeChanged) && value != nil && !fits(value, after.Type):
		return Blocked
	case e.Is(rules.InputAdded) && value == nil, e.Is(rules.ConstantChanged):
		return at.change()
	case !e.Is(rules.DefaultChanged), at.isTop && s.isSet(s.resource, e.Property):
	case value == nil && after.HasDefault(), value != nil && before.HasDefault() && (isSpecial(value) || before.Default == nil || same(value, before.Default)):
		if after.Required && !after.HasDefault() {
			return Blocked
		}
		return at.change()
	}
	return ""
}

func same(value, constant any) bool {
	if number, ok := constant.(int64); ok {
		constant = float64(number)
	}
	return value == constant
}

func (s *search) value(value any, t *schema.Type, at place) {
	if isSpecial(value) {
		s.isHidden = s.isHidden || at.side == pair.Input
		return
	}
	object, isObject := value.(map[string]any)
	switch list, _ := value.([]any); {
	case t.Kind == schema.KindArray:
		for _, item := range list {
			s.value(item, t.Elem, at)
		}
	case t.Kind == schema.KindMap:
		for _, item := range object {
			s.value(item, t.Elem, at)
		}
	case t.Kind == schema.KindUnion:
		for _, member := range t.Union.Members {
			if fits(value, member) && isTagged(object, t.Union, member) {
				s.value(value, member, at)
			}
		}
	case t.Kind == schema.KindObject && isObject:
		s.object(t.Definition(), t.Object.Properties, object, at)
	case t.Kind == schema.KindEnum && at.side == pair.Input:
		for _, e := range s.edits[t.Definition()] {
			if e.Is(rules.EnumTypeChanged) || e.Property == fmt.Sprint(value) {
				s.touch(e.Finding, at.change())
			}
		}
	}
}

// isTagged reports whether an object can be a member of a union, as far as its discriminator tells.
func isTagged(object map[string]any, u *schema.Union, member *schema.Type) bool {
	tag, ok := object[u.Discriminator].(string)
	return !ok || u.Mapping[tag] == "" || member.Object != nil && slices.Contains(wire.Tags(u, member.Object), tag)
}

// fits reports whether a value can be one of a type. The inside of a secret is taken not to, since its type has changed.
func fits(value any, t *schema.Type) bool {
	all := func(items []any) bool {
		return !slices.ContainsFunc(items, func(item any) bool { return !fits(item, t.Elem) })
	}
	if t.Kind == schema.KindUnion {
		return slices.ContainsFunc(t.Union.Members, func(member *schema.Type) bool { return fits(value, member) })
	} else if t.Kind == schema.KindAny || t.Kind == schema.KindJSON || t.Underlying() == schema.KindOpaque {
		return true
	}
	switch kind := t.Underlying(); value := value.(type) {
	case string:
		return kind == schema.KindString && (t.Enum == nil || wire.IndexOf(t.Enum, value) >= 0)
	case bool:
		return kind == schema.KindBool
	case float64:
		return kind == schema.KindNumber || kind == schema.KindInt && value == math.Trunc(value)
	case []any:
		return kind == schema.KindArray && all(value)
	case map[string]any:
		if isSpecial(value) {
			return value["ciphertext"] == nil && value["plaintext"] == nil && !kind.IsPrimitive() && !kind.IsCollection()
		}
		for key, item := range value {
			if strings.HasPrefix(key, "__") {
				continue
			}
			if kind == schema.KindMap && !fits(item, t.Elem) || kind == schema.KindObject && reach.Named(t.Object.Properties, key) == nil {
				return false
			}
		}
		return kind == schema.KindMap || kind == schema.KindObject
	default:
		return true
	}
}
