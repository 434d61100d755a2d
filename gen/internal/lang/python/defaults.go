package python

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// fallbacks returns the expressions that supply a property that was left out, best first.
func fallbacks(p *schema.Property) string {
	var list []string
	if len(p.Environment) > 0 {
		list = append(list, "_utilities.get_env"+parserSuffix(wire.EnvironmentKind(p.Type))+"("+printer.Quoter(quote).List(p.Environment)+")")
	}
	if p.Default != nil {
		list = append(list, literal(p.Default))
	}
	return strings.Join(list, ", ")
}

// parserSuffix ends the name of the function that reads a kind of value from the environment or the config.
func parserSuffix(kind schema.Kind) string {
	if !kind.IsPrimitive() || kind == schema.KindString {
		return ""
	}
	return "_" + primitiveName(kind)
}
