package plan

import (
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/schema"
)

// checkUndefined reports the references to undefined types that no overlay makes good. Most are typing errors.
//
// An SDK has to name the type, so an overlay of its own language has to supply it. There are two exceptions. If a primitive
// type stands beside the reference, an SDK can use that, and an overlay of any language shows that the name is meant.
// And a union does not need a member that is missing, as it does not without overlays.
func (p *Plan) checkUndefined(opts Options) (problems schema.Diagnostics) {
	// The other languages count even if this run leaves them out, since pipelines generate each in a job of its own.
	everywhere := sync.OnceValue(func() []map[string]bool { return p.suppliedInEachLanguage(opts) })
	type reference struct {
		pos   string
		token string
	}
	var found []schema.UndefinedRef
	lacking := map[reference][]string{}
	for _, sdk := range p.SDKs {
		own := supplied(sdk)
		for _, ref := range sdk.Package.Undefined {
			token := ref.Type.Token
			if own[token] || (ref.HasPrimitive || ref.HasAlternative) && slices.ContainsFunc(everywhere(), func(in map[string]bool) bool { return in[token] }) {
				continue
			}
			key := reference{ref.Pos.String(), token}
			if lacking[key] == nil {
				found = append(found, ref)
			}
			lacking[key] = append(lacking[key], sdk.Language.Title)
		}
	}
	for _, ref := range found {
		titles := lacking[reference{ref.Pos.String(), ref.Type.Token}]
		d := problems.Errorf(ref.Pos, "type %q is not defined, and no overlay for %s declares it in its module", ref.Type.Token, strings.Join(titles, " or "))
		if d.Warning, d.Hint = ref.HasAlternative, ref.Hint; d.Hint == "" {
			d.Hint = `define it under "types", or declare it in an overlay of each language`
		}
	}
	return problems
}

// supplied says, by token, whether the overlays of an SDK declare each undefined type.
func supplied(sdk SDK) map[string]bool {
	supplier, ok := sdk.Surface.(backend.Supplier)
	if !ok || len(sdk.Overlays) == 0 {
		return nil
	}
	answers := map[string]bool{}
	for _, ref := range sdk.Package.Undefined {
		if _, asked := answers[ref.Type.Token]; !asked {
			answers[ref.Type.Token] = supplier.Supplies(ref.Type, sdk.Overlays)
		}
	}
	return answers
}

// suppliedInEachLanguage is [supplied] for every language, in the plan or not. One that cannot be built supplies nothing.
func (p *Plan) suppliedInEachLanguage(opts Options) (all []map[string]bool) {
	for _, language := range lang.All {
		if i := slices.IndexFunc(p.SDKs, func(sdk SDK) bool { return sdk.Language == language }); i >= 0 {
			all = append(all, supplied(p.SDKs[i]))
		} else if requests, err := p.requests([]*backend.Language{language}, opts); err == nil && len(requests[0].Overlays) > 0 {
			sdk, _ := buildSDK(language, requests[0])
			all = append(all, supplied(sdk))
		}
	}
	return all
}
