package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// tablesFile fills in the tables that the helpers of the internal package follow.
func (p *filePrinter) tablesFile() {
	p.Blank()
	p.Open("func init() {")
	for _, t := range p.secrets.Types {
		p.Line("secretsByType[", quote(t.Object.Token), "] = []Secret", secretList(t.Secrets))
	}
	for _, r := range p.hidingResources {
		p.Line("secretOutputs[", quote(r.def.Token), "] = []string{", quoteList(r.hiddenOutputs), "}")
	}
	for _, o := range p.untypedDefaults {
		p.Open("defaultsByType[", quote(o.Token), "] = []Default{")
		for _, prop := range o.Properties {
			p.untypedDefault(prop)
		}
		p.Close("}")
	}
	p.Close("}")
}

func (p *filePrinter) untypedDefault(prop *schema.Property) {
	switch {
	case prop.HasDefault():
		p.Start("{Property: ", quote(prop.Name))
		if prop.Default != nil {
			p.Text(", Value: ", literal(prop.Default))
		}
		if len(prop.Environment) > 0 {
			p.Text(", Variables: []string{", quoteList(prop.Environment), "}")
			if prop.Type.Kind.IsCollection() {
				p.Text(", Parser: ParseEnvStrings")
			} else if parser := envParsers[wire.EnvironmentKind(prop.Type)]; parser != "" {
				p.Text(", Parser: ", parser)
			}
		}
		p.End("},")
	case p.hasUntypedDefaults[prop.Type.Object]:
		p.Line("{Property: ", quote(prop.Name), ", Type: ", quote(prop.Type.Object.Token), "},")
	}
}
