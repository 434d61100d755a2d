package find

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// An optionChange is what differs in the package's options for one language.
//
// Nothing lists the options that can change an API. The SDK is built once more with the old
// options, and they are to blame for exactly those declarations that this changes.
type optionChange struct {
	*comparison
	language      Language
	before, after map[string]any
	// keys are those of the options that differ, in order. claimed holds the ones that a finding names.
	keys    []string
	claimed map[string]bool

	// reverted and finding are made when they are first needed. blamed are the keys that finding names.
	blamed   []string
	reverted *rebuilt
	finding  *Finding
	// limited has the old min-pulumi. It too is made when it is first needed.
	limited *rebuilt
}

// differingKeys returns the sorted keys whose values differ.
func differingKeys[V any](before, after map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))
	slices.Sort(keys)
	return slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return reflect.DeepEqual(before[key], after[key]) })
}

// differOptions counts the options that differ between two "language" blocks, whichever languages they are for.
func differOptions(a, b schema.Languages) int {
	if a == b {
		return 0
	}
	before, after, count := reach.Options(a), reach.Options(b), 0
	for _, language := range differingKeys(before, after) {
		count += len(differingKeys(before[language], after[language]))
	}
	return count
}

func (c *comparison) compareOptions() {
	c.Details += differOptions(c.Old.Language, c.New.Language)
	before, after := reach.Options(c.Old.Language), reach.Options(c.New.Language)
	for _, l := range c.Languages {
		c.options = append(c.options, &optionChange{
			comparison: c, language: l, before: before[l.Key], after: after[l.Key],
			keys: differingKeys(before[l.Key], after[l.Key]), claimed: map[string]bool{},
		})
	}
}

// explain returns the finding for the options if a declaration would be different without their change, and otherwise nil.
func (o *optionChange) explain(d delta) *Finding {
	if before, after := o.OldOptions.MinPulumi, o.NewOptions.MinPulumi; before != after {
		if o.limited == nil {
			o.limited = o.rebuild(nil, before)
		}
		if o.limited.sdk != nil && o.limited.affects(d) {
			return o.add(rules.MinPulumiChanged, o.onPackage(inNew(o.New.Pos)), arrow(before, after))
		}
	}
	if len(o.keys) == 0 {
		return nil
	}
	if o.reverted == nil {
		o.reverted = o.revert(o.keys)
	}
	if !o.reverted.affects(d) {
		return nil
	}
	if o.finding == nil {
		o.blamed = o.effectiveKeys()
		var values []any
		for _, key := range o.blamed {
			values = append(values, o.before[key], o.after[key])
		}
		text, _ := json.Marshal(values, json.Deterministic(true)) // All of it came from JSON.
		o.finding = o.optionsChanged(o.claim(o.blamed), o.detail(o.blamed), string(text))
	}
	return o.finding
}

func (o *optionChange) detail(keys []string) string {
	return "language." + o.language.Key + ": " + strings.Join(keys, ", ")
}

// effectiveKeys returns the options of which each changes the API by itself, or all if it takes several together.
func (o *optionChange) effectiveKeys() []string {
	if len(o.keys) > 1 {
		if keys := slices.DeleteFunc(slices.Clone(o.keys), func(key string) bool { return !o.revert([]string{key}).differs() }); len(keys) > 0 {
			return keys
		}
	}
	return o.keys
}

// spelling returns the options whose old or new value is part of a declaration's name or type.
func (o *optionChange) spelling(d delta) []string {
	holds := func(s *api.Declaration, value any) bool {
		text, _ := value.(string)
		return text != "" && strings.Contains(s.Name+" "+s.Type.String(), text)
	}
	return slices.DeleteFunc(slices.Clone(o.keys), func(key string) bool { return !holds(d.Old, o.before[key]) && !holds(d.New, o.after[key]) })
}

// claim takes options out of the count of harmless changes, since a finding is about them, and returns the place of the first.
func (o *optionChange) claim(keys []string) Place {
	for _, key := range keys {
		if !o.claimed[key] {
			o.claimed[key] = true
			o.Details--
		}
	}
	before, after := o.Old, o.New
	if len(keys) == 0 {
		return inNew(after.Pos)
	}
	if pos := after.Language.Pos(o.language.Key, keys[0]); pos != (schema.Pos{}) {
		return inNew(pos)
	}
	return inOld(before.Language.Pos(o.language.Key, keys[0]), after.Pos)
}

// A rebuilt is the new SDK as it would be with some of the old options.
type rebuilt struct {
	*optionChange
	// sdk is nil if the new schema cannot be generated with those options.
	sdk *plan.SDK
	// twins lead from the new package's definitions to those of the copy that sdk knows.
	twins map[*schema.Definition]*schema.Definition
	// declared holds the declarations of the definition that was last asked about.
	last     *change
	declared map[api.Essence]bool
}

func (o *optionChange) revert(keys []string) *rebuilt { return o.rebuild(keys, o.NewOptions.MinPulumi) }

func (o *optionChange) rebuild(keys []string, minPulumi string) *rebuilt {
	options := map[string]any{}
	maps.Copy(options, o.after)
	for _, key := range keys {
		if options[key] = o.before[key]; options[key] == nil {
			delete(options, key)
		}
	}
	block := reach.Options(o.New.Language)
	block[o.language.Key] = options
	text, _ := json.Marshal(block, json.Deterministic(true)) // All of it came from JSON.
	r := &rebuilt{optionChange: o, sdk: o.language.Rebuild(text, minPulumi), twins: map[*schema.Definition]*schema.Definition{}}
	if r.sdk != nil {
		for i, it := range pair.Items(r.sdk.Package) {
			r.twins[o.pairs.New[i].Definition] = it.Definition
		}
	}
	return r
}

// affects reports whether the old options bring back a declaration that is gone, or change or take away one that is there.
func (r *rebuilt) affects(d delta) bool {
	if r.sdk == nil {
		return true
	}
	if r.last != d.owner {
		r.last, r.declared = d.owner, map[api.Essence]bool{}
		for _, declaration := range r.sdk.Declarations(r.twins[d.owner.new.Definition], api.Essential) {
			r.declared[declaration.Essence()] = true
		}
	}
	if d.New == nil {
		return r.declared[d.Old.Essence()]
	}
	return !r.declared[d.New.Essence()]
}

// differs reports whether any declaration is not as in the new SDK. The import has a finding of its own.
func (r *rebuilt) differs() bool {
	return r.sdk == nil || slices.ContainsFunc(r.pairs.New, func(it *pair.Item) bool {
		now, then := r.language.New.Declarations(it.Definition, api.Essential), r.sdk.Declarations(r.twins[it.Definition], api.Essential)
		return !slices.EqualFunc(now, then, func(a, b *api.Declaration) bool { return a.Kind == api.Package || a.Essence() == b.Essence() })
	})
}

// optionsChanged returns the finding about some options. Its id has their values, so that accepting one change does
// not accept the next. Accept lists can also hold an id without the values.
func (c *comparison) optionsChanged(place Place, detail, values string) *Finding {
	on := c.onPackage(place)
	f := c.add(rules.OptionsChanged, on, detail+" "+values)
	f.Detail, f.OtherIDs = detail, []string{rules.OptionsChanged.ID(on.token, "", detail)}
	return f
}
