package golang

import (
	"cmp"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

const (
	runtimeModule = "github.com/pulumi/pulumi/sdk/v3"
	pulumiPath    = runtimeModule + "/go/pulumi"
)

// localNames are the parameters and variables of generated functions, and the packages that any file may import.
var localNames = []string{
	"args", "ctx", "e", "err", "filled", "i", "id", "k", "name", "o", "options", "opts", "out", "r", "ref",
	"resource", "result", "state", "v", "value",
	"config", "context", "errors", "init", "internal", "pulumi", "pulumix", "reflect",
}

func isPredeclared(name string) bool {
	return slices.Contains([]string{
		"any", "append", "bool", "byte", "cap", "clear", "close", "comparable", "complex", "complex128", "complex64",
		"copy", "delete", "error", "false", "float32", "float64", "imag", "int", "int16", "int32", "int64", "int8",
		"iota", "len", "make", "max", "min", "new", "nil", "panic", "print", "println", "real", "recover", "rune",
		"string", "true", "uint", "uint16", "uint32", "uint64", "uint8", "uintptr",
	}, name)
}

// chooseAliases gives each package that a file may import a name of its own. The names are in
// lower case, so none can be that of a declaration: even the private ones have a capital.
func (b *builder) chooseAliases() {
	c := b.catalog
	for _, pkg := range slices.Concat(c.packages, c.library.imported) {
		if pkg.alias != "" {
			continue
		}
		stem := cmp.Or(c.options.PackageImportAliases[pkg.path], pkg.catalog.options.PackageImportAliases[pkg.path])
		switch {
		case stem != "":
		case strings.Contains(pkg.dir, "/"):
			stem = pkg.dir
		default:
			stem = pkg.name
		}
		stem = underscored(strings.ToLower(lettersAndDigits(stem)))
		pkg.alias = stem
		for i := 1; !b.canBeAlias(pkg.alias); i++ {
			pkg.alias = strings.ToLower(pkg.catalog.root.name) + stem
			if i > 1 {
				pkg.alias += strconv.Itoa(i)
			}
		}
		b.aliases[pkg.alias] = true
	}
	if pkg := c.collections; pkg != nil {
		for pkg.alias = pkg.name; !b.canBeAlias(pkg.alias); {
			pkg.alias += "_"
		}
	}
	for _, dependency := range c.options.InternalDependencies {
		if err := module.CheckImportPath(dependency); err != nil {
			c.problems.Errorf(c.optionPos("internalDependencies"), "language.go.internalDependencies: %v", err)
		}
	}
}

func (b *builder) canBeAlias(name string) bool {
	return token.IsIdentifier(name) && name != "_" && !b.aliases[name] && !isPredeclared(name) && !slices.Contains(localNames, name)
}
