package find

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// report adds a finding about the definition, and names the users of a type.
func (ch *change) report(rule *rules.Rule, on subject, detail string) *Finding {
	f := ch.add(rule, on, detail)
	ch.addSubject(f)
	if f.Reaches == nil && ch.old != nil && ch.old.IsType() {
		f.Reaches = ch.oldGraph.Users(ch.old.Definition)
	}
	return f
}

func (ch *change) addSubject(f *Finding) {
	if subject := (Pair{ch.old, ch.new}); ch.old != nil && !slices.Contains(f.Subjects, subject) {
		f.Subjects = append(f.Subjects, subject)
	}
}

// onNew is the new definition as a subject.
func (ch *change) onNew() subject {
	pos := ch.new.Pos
	if pos == (schema.Pos{}) {
		pos = ch.New.Pos // The config and the provider exist without being written.
	}
	return subject{token: ch.new.Token, Place: inNew(pos)}
}

func (ch *change) added() {
	rule := rules.TypeAdded
	switch it := ch.new; {
	case it.IsConfig():
		ch.addedConfig()
		return
	case it.Resource != nil:
		rule = rules.ResourceAdded
	case it.Function != nil:
		if r := it.Function.Receiver; r != nil && !ch.isKnown[&r.Definition] {
			return
		}
		rule = rules.FunctionAdded
	case ch.newGraph.IsUsed(it.Definition):
		return
	}
	ch.showDeclarations(ch.report(rule, ch.onNew(), ""))
}

// addedConfig lists the variables of a package that is new.
func (ch *change) addedConfig() {
	findings := map[string]*Finding{}
	for _, p := range ch.new.Object.Properties {
		findings[p.Name] = ch.add(rules.InputAdded, subject{ch.new.Token, p.Name, inNew(p.Pos)}, "")
	}
	for _, d := range ch.deltas {
		if f := findings[d.New.Wire()]; f != nil && !d.StandsAlone() {
			f.hit(d.language, d.Delta, harm.None)
		}
	}
}

// showDeclarations charges a finding with all that an added or removed definition declares.
func (ch *change) showDeclarations(f *Finding) {
	for _, d := range ch.deltas {
		switch {
		case !d.StandsAlone():
		case d.Old == nil:
			f.hit(d.language, d.Delta, harm.None)
		default:
			f.hit(d.language, d.Delta, ch.lossOf(d))
		}
	}
}

// removed reports a resource or a function. Types wait until their causes are known.
func (ch *change) removed() {
	on := subject{token: ch.old.Token, Place: inOld(ch.old.Pos, ch.New.Pos)}
	switch it := ch.old; {
	case it.IsType():
		return
	case it.Resource != nil:
		ch.own = ch.reportRemoval(rules.ResourceRemoved, on)
		ch.own.Deployed = harm.Breaks
	case it.Function.Receiver != nil && ch.byOld[&it.Function.Receiver.Definition].new == nil:
		ch.own = ch.byOld[&it.Function.Receiver.Definition].own
	default:
		ch.own = ch.reportRemoval(rules.FunctionRemoved, on)
	}
	ch.showDeclarations(ch.own)
	ch.own.released = append(ch.own.released, heldTypes(ch.old)...)
}

func (ch *change) reportRemoval(rule *rules.Rule, on subject) *Finding {
	var f *Finding
	if ch.isLeftOut {
		f = ch.report(rule, on, `the patterns of "only" now leave it out`)
		f.Rule.Advice = rules.KeepInSubset
	} else {
		f = ch.report(rule, on, "")
	}
	f.Removal = true
	f.wasDeprecated(ch.old.Deprecation)
	return f
}

func heldTypes(it *pair.Item) []*schema.Type {
	var types []*schema.Type
	for _, list := range it.Properties() {
		for _, p := range list {
			types = append(types, p.Type)
		}
	}
	if it.Function != nil && it.Function.Returns != nil {
		types = append(types, it.Function.Returns)
	}
	return types
}

func (ch *change) compare() {
	ch.compareTokens()
	ch.Descriptions += differ(ch.old.Description, ch.new.Description)
	ch.compareDeprecations(ch.onNew(), ch.old.Deprecation, ch.new.Deprecation)
	var unpaired []halfRename
	for p := range pair.Properties(ch.old, ch.new) {
		ch.compareProperty(p)
		unpaired = ch.appendHalfRename(unpaired, p)
	}
	linkRenames(unpaired)
	ch.Details += differ(ch.old.IsOverlay, ch.new.IsOverlay)
	switch {
	case ch.old.Resource != nil:
		ch.compareResource(ch.old.Resource, ch.new.Resource)
	case ch.old.Function != nil:
		ch.compareFunction(ch.old.Function, ch.new.Function)
	case ch.old.Enum != nil:
		ch.compareEnum(ch.old.Enum, ch.new.Enum)
	case len(ch.causes) == 0:
		ch.Details += differOptions(ch.old.Object.Language, ch.new.Object.Language)
	}
}

func (ch *change) compareDeprecations(on subject, before, after string) {
	if before == "" && after != "" {
		ch.report(rules.Deprecated, on, "").Detail = after
	} else {
		ch.Descriptions += differ(before, after)
	}
}

// compareTokens reports a move under the old token, which is the one that users know.
func (ch *change) compareTokens() {
	before, after := ch.old.Token, ch.new.Token
	if before == after {
		return
	}
	on, detail := ch.onNew(), arrow(before, after)
	on.token = before
	switch r, f := ch.new.Resource, ch.old.Function; {
	case ch.isRenamed() && (r != nil && r.IsProvider || strings.TrimPrefix(before, ch.Old.Name) == strings.TrimPrefix(after, ch.New.Name)):
		// The package's finding stands for this one.
	case r != nil && slices.Contains(r.Aliases, before):
		ch.own = ch.reportMove(rules.ResourceAliased, on, detail)
	case r != nil:
		ch.own = ch.reportMove(rules.ResourceMoved, on, detail)
		ch.own.Deployed = harm.Breaks
	case f != nil && f.Receiver != nil && ch.byOld[&f.Receiver.Definition].own != nil:
		ch.own = ch.byOld[&f.Receiver.Definition].own
	case f != nil:
		ch.own = ch.reportMove(rules.FunctionMoved, on, detail)
	default:
		if ch.own = ch.usersMove(); ch.own == nil {
			ch.own = ch.report(rules.TypeMoved, on, detail)
		}
	}
}

// reportMove reports a resource or function that has another token. Programs lose it if it has another name too.
func (ch *change) reportMove(rule *rules.Rule, on subject, detail string) *Finding {
	f := ch.report(rule, on, detail)
	if f.Removal = len(ch.redeclared) > 0; f.Removal {
		f.wasDeprecated(ch.old.Deprecation)
	}
	if rule == rules.ResourceMoved {
		f.Rule.Advice = rule.Advice // The alias is needed whether or not users were warned.
	}
	return f
}

// usersMove returns the move of a type's first user if all of them moved, and otherwise nil.
// Nested types are commonly named after their resource, and are renamed with it.
func (ch *change) usersMove() *Finding {
	var first *Finding
	for _, token := range ch.oldGraph.Users(ch.old.Definition) {
		var user *change
		if r := ch.Old.Resource(token); r != nil {
			user = ch.byOld[&r.Definition]
		} else if f := ch.Old.Function(token); f != nil {
			user = ch.byOld[&f.Definition]
		}
		if user == nil || user.new == nil || user.own == nil {
			return nil
		}
		first = cmp.Or(first, user.own)
	}
	return first
}

func (ch *change) compareResource(before, after *schema.Resource) {
	for _, alias := range before.Aliases {
		if !slices.Contains(after.Aliases, alias) && alias != after.Token {
			ch.report(rules.AliasRemoved, ch.onNew(), alias).Deployed = harm.Breaks
		}
	}
	for _, alias := range after.Aliases {
		// An alias of a resource that is gone is part of that one's move.
		moved := ch.Old.Resource(alias) != nil && ch.New.Resource(alias) == nil
		if !slices.Contains(before.Aliases, alias) && !moved {
			ch.report(rules.AliasAdded, ch.onNew(), alias)
		}
	}
	ch.Details += differOptions(before.Language, after.Language)
	if before.IsComponent != after.IsComponent {
		kinds := map[bool]string{false: "custom", true: "component"}
		f := ch.report(rules.KindChanged, ch.onNew(), arrow(kinds[before.IsComponent], kinds[after.IsComponent]))
		f.Deployed = harm.Breaks
		ch.explain(f, signature, "", pair.Input)
	}
}

func (ch *change) compareFunction(before, after *schema.Function) {
	if a, b := before.MultiArgument, after.MultiArgument; a != b || a && !slices.Equal(keptOrder(before, after), keptOrder(after, before)) {
		f := ch.report(rules.ArgumentsChanged, ch.onNew(), arrow(parameters(before), parameters(after)))
		ch.explain(f, signature, "", pair.Input).wasDeprecated(before.Deprecation)
	}
	if !ch.resultChanged() {
		return
	}
	f := ch.report(rules.ResultChanged, ch.onNew(), arrow(result(before), result(after)))
	ch.explain(f, returned, "", pair.Input).wasDeprecated(before.Deprecation)
	if before.Returns == nil {
		return
	}
	f.released = append(f.released, before.Returns)
	for _, p := range reach.Properties(before.Result()) {
		f.released = append(f.released, p.Type)
	}
	f.Deployed = harm.Breaks.If(after.Returns != nil && ch.types.LosesSecret(before.Returns, after.Returns))
}

// resultChanged reports a change to what a function returns, other than to a list of properties.
func (ch *change) resultChanged() bool {
	if ch.old.Function == nil {
		return false
	}
	before, after := ch.old.Function, ch.new.Function
	isList := func(f *schema.Function) bool { return f.Returns == nil || f.Result() != nil }
	if before.Returns == nil || after.Returns == nil {
		return !isList(before) || !isList(after)
	}
	if before.Returns.Plain != after.Returns.Plain {
		return true
	}
	return (!isList(before) || !isList(after)) && !ch.types.Equal(before.Returns, after.Returns, false)
}

// keptOrder returns the names of f's inputs that other has too.
func keptOrder(f, other *schema.Function) []string {
	shared := map[string]bool{}
	for _, p := range reach.Properties(other.Inputs) {
		shared[p.Name] = true
	}
	var names []string
	for _, p := range reach.Properties(f.Inputs) {
		if shared[p.Name] {
			names = append(names, p.Name)
		}
	}
	return names
}

func parameters(f *schema.Function) string {
	if !f.MultiArgument {
		return "(args)"
	}
	return "(" + strings.Join(keptOrder(f, f), ", ") + ")"
}

func result(f *schema.Function) string {
	switch {
	case f.Returns == nil:
		return ""
	case f.Result() == nil:
		return spell(f.Returns)
	case f.Returns.Plain:
		return "plain properties"
	default:
		return "properties"
	}
}
