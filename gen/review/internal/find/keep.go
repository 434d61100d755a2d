package find

import (
	"go/token"
	"slices"

	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// kept returns the start of an entry of the keep file for the new definition.
func (ch *change) kept() schema.Kept {
	entry := schema.Kept{Kind: "type", Token: ch.new.Token}
	if ch.new.Resource != nil {
		entry.Kind = "resource"
	} else if ch.new.Function != nil {
		entry.Kind = "function"
	}
	return entry
}

// proposeOptional offers to leave an output optional if all that a finding says is that the provider now always returns it.
func (ch *change) proposeOptional(f *Finding, p *pair.Property, lead edit) {
	after := p.New[pair.Output]
	if (lead.rule == rules.OutputBecameRequired || lead.rule == rules.OutputAdded) && after != nil && after.Required && !ch.new.IsConfig() {
		entry := ch.kept()
		entry.Property = p.Name
		f.Keeps = append(f.Keeps, entry)
	}
}

// proposeName offers to keep the old name of a declaration that is renamed. The other names of
// a definition are made by adding to its main one, so in each language that is the shortest.
func (ch *change) proposeName(f *Finding, d delta) {
	language, entry := ch.Languages[d.language], ch.kept()
	entry.Language, entry.Name = language.Name, d.Old.Name
	if ch.new.IsConfig() || !slices.Contains(language.KeepsNamesOf, entry.Kind) || !token.IsIdentifier(entry.Name) || !token.IsExported(entry.Name) {
		return
	}
	if i := slices.IndexFunc(f.Keeps, func(k schema.Kept) bool { return k.Kind == entry.Kind && k.Language == entry.Language }); i < 0 {
		f.Keeps = append(f.Keeps, entry)
	} else if len(entry.Name) < len(f.Keeps[i].Name) {
		f.Keeps[i] = entry
	}
}
