package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// A Subset is some of a package's definitions. The nil Subset is all of them.
type Subset map[*schema.Definition]bool

// Has reports whether the subset holds a resource, function, object type or enum.
func (s Subset) Has(def *schema.Definition) bool { return s == nil || s[def] }

// Select returns the definitions that the patterns match, the provider and the config,
// with all that they reach. With no patterns it returns the whole package.
func Select(pkg *schema.Package, patterns []string) Subset {
	if len(patterns) == 0 {
		return nil
	}
	s := Subset{}
	s.Add(&pkg.Config.Definition)
	if pkg.Provider != nil {
		s.Add(&pkg.Provider.Definition)
	}
	for _, pattern := range patterns {
		for _, def := range Match(pkg, pattern) {
			s.Add(def)
		}
	}
	return s
}

// Closure returns some definitions, with all that they reach.
func Closure(defs []*schema.Definition) Subset {
	s := make(Subset, len(defs))
	for _, def := range defs {
		s.Add(def)
	}
	return s
}

// Add adds a definition, with all that it reaches, to a subset that is not nil.
// What it reaches in other packages is added too.
func (s Subset) Add(def *schema.Definition) {
	if !s[def] {
		s[def] = true
		mentions(def, s.Add)
	}
}

// Match returns the definitions that a pattern matches. The provider and the config, which every subset has, match only their tokens.
func Match(pkg *schema.Package, pattern string) []*schema.Definition {
	// What a program uses can be thousands of tokens, which would each be compared with every definition.
	if strings.Contains(pattern, ":") && Quote(pattern) == pattern {
		return withToken(pkg, pattern)
	}
	matches := Matcher(pattern)
	found := slices.DeleteFunc(Members(pkg), func(def *schema.Definition) bool { return !matches(def) })
	if pattern == pkg.Config.Token {
		found = append(found, &pkg.Config.Definition)
	}
	return found
}

func withToken(pkg *schema.Package, token string) (defs []*schema.Definition) {
	if r := pkg.Resource(token); r != nil {
		defs = append(defs, &r.Definition)
	}
	if f := pkg.Function(token); f != nil {
		defs = append(defs, &f.Definition)
	}
	if o := pkg.Object(token); o != nil {
		defs = append(defs, &o.Definition)
	}
	if e := pkg.Enum(token); e != nil {
		defs = append(defs, &e.Definition)
	}
	return defs
}

// Quote returns the pattern that matches a token, whatever characters it has.
func Quote(token string) string { return globEscapes.Replace(token) }

var globEscapes = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `?`, `\?`, `[`, `\[`)

// Matcher returns the test of a pattern. A pattern is compared with the token, the name, and the module
// and name as in "compute.Disk" or "compute/Disk". It is one of [path.Match], but a token is no path, so "*" also matches a slash.
func Matcher(pattern string) func(*schema.Definition) bool {
	unslashed := func(text string) string { return strings.ReplaceAll(text, "/", "\x00") }
	matches := func(text string) bool {
		matched, _ := path.Match(unslashed(pattern), unslashed(text)) // A malformed pattern matches nothing, which callers report.
		return matched
	}
	return func(def *schema.Definition) bool {
		qualified := def.Module + "/" + def.Name
		return matches(def.Token) || matches(def.Name) || matches(qualified) || matches(strings.ReplaceAll(qualified, "/", "."))
	}
}
