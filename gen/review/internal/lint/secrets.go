package lint

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

func (l *linter) checkSecrets(it *pair.Item) {
	var lookedUp *schema.Resource
	if it.Function != nil {
		lookedUp = l.bySubject[subjectOf(it.Definition)]
	}
	for side, list := range properties(it) {
		for _, p := range list {
			if p.Secret {
				continue
			}
			// A lookup's state takes what the resource has, and is marked as that is.
			if pair.Side(side) != pair.State && isCredential(p, list, it) && (!it.IsType() || l.uses().Use(it.Definition).Has(pair.Exposed)) {
				l.report(rules.CredentialNotSecret, it, p.Name, p.Description, p.Pos, "")
			} else if twin := l.secretTwin(it, pair.Side(side), p, lookedUp); twin != "" {
				l.report(rules.SecretInconsistent, it, p.Name, p.Description, p.Pos, "it is secret in "+twin)
			}
		}
	}
}

// secretTwin returns the token of another definition that has the same value as a secret, or "".
// lookedUp is the resource Box if the item is the function getBox.
func (l *linter) secretTwin(it *pair.Item, side pair.Side, p *schema.Property, lookedUp *schema.Resource) string {
	var token string
	var others []*schema.Property
	switch provider := l.pkg.Provider; {
	case it.IsConfig() && provider != nil:
		token, others = provider.Token, provider.Inputs
	case it.Resource != nil && it.Resource == provider && side == pair.Input:
		token, others = l.pkg.Config.Token, l.pkg.Config.Properties
	case lookedUp != nil && side == pair.Output:
		token, others = lookedUp.Token, lookedUp.Outputs
	}
	// A list of objects or of maps is secret as a whole for the sake of one part, which the function may not return.
	twin := reach.Named(others, p.Name)
	if twin == nil || !twin.Secret || twin.Type.Kind != p.Type.Kind || p.Type.Elem != nil && !p.Type.Elem.Kind.IsPrimitive() || p.Type.Object != nil {
		return ""
	}
	return token
}
