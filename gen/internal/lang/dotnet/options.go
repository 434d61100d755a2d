package dotnet

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

// options is a package's language.csharp block.
type options struct {
	RootNamespace          string            `json:"rootNamespace"`
	Namespaces             map[string]string `json:"namespaces"`
	PackageReferences      map[string]string `json:"packageReferences"`
	ProjectReferences      []string          `json:"projectReferences"`
	Compatibility          string            `json:"compatibility"`
	DictionaryConstructors bool              `json:"dictionaryConstructors"`
	LiftSingleValueReturns bool              `json:"liftSingleValueMethodReturns"`
	// TargetFramework is sdkforge's own option. Several frameworks are joined by ";".
	TargetFramework string `json:"targetFramework"`

	// What this asks for always holds: the version is stamped.
	RespectSchemaVersion bool `json:"respectSchemaVersion"`
}

// defaultFramework is the one that Pulumi's runtime and its generator's SDKs target.
const defaultFramework = "net6.0"

// frameworks matches a list of the frameworks that can use the runtime: .NET 6 and later.
var frameworks = sync.OnceValue(func() *regexp.Regexp {
	const one = `net([6-9]|[1-9]\d)\.\d+(-[a-z]+[\d.]*)?`
	return regexp.MustCompile("^" + one + "(;" + one + ")*$")
})

func readOptions(pkg *schema.Package, problems *schema.Diagnostics) options {
	var opts options
	*problems = append(*problems, pkg.Language.Decode(optionsKey, &opts)...)
	at := func(option string) schema.Pos { return pkg.Language.Pos(optionsKey, option) }
	if opts.Compatibility != "" && !opts.legacyNames() {
		problems.Warnf(at("compatibility"), "compatibility mode %q is unknown, and has no effect", opts.Compatibility).
			Hint = `the modes are "tfbridge20" and "kubernetes20"`
	}
	if opts.TargetFramework != "" && !frameworks().MatchString(opts.TargetFramework) {
		problems.Errorf(at("targetFramework"), "%q is not a framework that Pulumi's runtime supports", opts.TargetFramework).
			Hint = `name .NET 6 or later, as in "net8.0" or "net6.0;net8.0"`
	}
	for part := range strings.SplitSeq(opts.RootNamespace, ".") {
		if opts.RootNamespace != "" && identifier(part) == "" {
			problems.Errorf(at("rootNamespace"), "%q is not a C# namespace", opts.RootNamespace).Hint = `join identifiers with ".", as in "Acme.Cloud"`
			break
		}
	}
	opts.RootNamespace = cmp.Or(opts.RootNamespace, pascalPath(pkg.Namespace), "Pulumi")
	return opts
}

func (o *options) kubernetes() bool { return o.Compatibility == "kubernetes20" }

// legacyNames reports whether the classes of object types have the suffixes that the compatibility modes give.
func (o *options) legacyNames() bool { return o.kubernetes() || o.Compatibility == "tfbridge20" }

// namespaceOf returns the part of a namespace that stands for a package or a module.
func (o *options) namespaceOf(name string) string {
	if mapped, ok := o.Namespaces[name]; ok {
		return mapped
	}
	return pascalPath(name)
}

// pascalPath turns "cold-store/v1" into "ColdStore.V1".
func pascalPath(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		parts[i] = names.UpperFirst(strings.ReplaceAll(cgstrings.Unhyphenate(part), "-", ""))
	}
	return strings.Join(parts, ".")
}
