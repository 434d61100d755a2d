package python

import (
	"cmp"

	"github.com/sdkforge/sdkforge/schema"
)

// The next methods make a catalog a [describe.Namer].

func (l *catalog) ResourceNames(def *schema.Resource) (class, args string) {
	return l.resourceNames[def].class.export, l.resourceNames[def].args.export
}

func (l *catalog) FunctionNames(def *schema.Function) (name, args, result string) {
	f := cmp.Or(l.functionNames[def], &functionNames{})
	name = cmp.Or(f.direct.export, f.output.export)
	return name, name, f.typ.name
}

func (l *catalog) ObjectName(def *schema.Object) string {
	return cmp.Or(l.objects[def].classes[:]...).name
}
func (l *catalog) EnumName(def *schema.Enum) string       { return l.enumNames[def].export }
func (l *catalog) PropertyName(p *schema.Property) string { return snakeCase(p.Name) }
