package python

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// options is the package's language.python block.
type options struct {
	PackageName                  string            `json:"packageName"`
	PythonRequires               string            `json:"pythonRequires"`
	Requires                     map[string]string `json:"requires"`
	Readme                       string            `json:"readme"`
	ModuleNameOverrides          map[string]string `json:"moduleNameOverrides"`
	Compatibility                string            `json:"compatibility"`
	LiftSingleValueMethodReturns bool              `json:"liftSingleValueMethodReturns"`
	InputTypes                   string            `json:"inputTypes"`
	PyProject                    struct {
		Enabled bool `json:"enabled"`
	} `json:"pyproject"`

	// These two ask for what every SDK gets.
	UsesIOClasses        bool `json:"usesIOClasses"`
	RespectSchemaVersion bool `json:"respectSchemaVersion"`
}

const (
	tfbridge20      = "tfbridge20"
	kubernetes20    = "kubernetes20"
	classesOnly     = "classes"
	classesAndDicts = "classes-and-dicts"
)

func readOptions(pkg *schema.Package, problems *schema.Diagnostics) options {
	var o options
	*problems = append(*problems, pkg.Language.Decode(optionsKey, &o)...)
	checkChoice := func(option, value, a, b string) {
		if value != "" && value != a && value != b {
			problems.Warnf(pkg.Language.Pos(optionsKey, option), "language.python.%s %q has no effect", option, value).
				Hint = "choose " + a + " or " + b
		}
	}
	checkChoice("compatibility", o.Compatibility, tfbridge20, kubernetes20)
	checkChoice("inputTypes", o.InputTypes, classesOnly, classesAndDicts)
	return o
}

// legacyNames says that an object type has one argument class for resources and functions alike.
func (o options) legacyNames() bool {
	return o.Compatibility == tfbridge20 || o.Compatibility == kubernetes20
}

func (o options) hasDicts() bool { return o.InputTypes != classesOnly }

// distribution returns the name under which a package is published.
func (o options) distribution(pkg *schema.Package) string {
	return cmp.Or(o.PackageName, strings.ReplaceAll(cmp.Or(pkg.Namespace, "pulumi")+"_"+pkg.Name, "-", "_"))
}

// importName returns the name of a package's folder.
func (o options) importName(pkg *schema.Package) string {
	name := o.distribution(pkg)
	if !isIdentifier(name) || isKeyword(name) {
		return snakeCase(name)
	}
	return name
}
