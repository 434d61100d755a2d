//go:build slow || dotnet

package dotnet_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/dotnet"
)

var (
	// decoration matches what Api.cs puts before a type: attributes and modifiers.
	decoration = regexp.MustCompile(`^(\[\w+(\((?:"(?:[^"\\]|\\.)*"|[^")])*\))?\] |static |internal |readonly |sealed |abstract )*`)
	// standardNamespace matches what a declaration's type leaves out: the namespaces that every file uses.
	standardNamespace = regexp.MustCompile(`\b(System\.(Collections\.(Generic|Immutable)|Threading\.Tasks)|Pulumi)\.(\w+)([^.\w]|$)`)
	// parameter matches the first of a list of parameters.
	parameter = regexp.MustCompile(`^(.+?[^,]) ([^ ,<>]+)( = null)?(, |$)`)
)

func viewExports(t *testing.T, cases []sdktest.Case) (all [][]sdktest.Export) {
	t.Helper()
	jobs := make([]roslyn.Job, len(cases))
	for i, c := range cases {
		jobs[i] = generate(t, c)
		jobs[i].Facts, jobs[i].Strict = true, false
	}
	for _, result := range compile(t, cases, jobs) {
		v := viewer{result.Facts, result.Facts["(package)"]}
		exports := []sdktest.Export{{Kind: api.Package, Name: v.root}}
		for key := range v.facts {
			if class, member, isMember := strings.Cut(key, "#"); !strings.HasPrefix(key, v.root+".") {
				continue
			} else if !isMember {
				exports = append(exports, v.class(class))
			} else if e, ok := v.member(class, member); ok {
				exports = append(exports, e)
			}
		}
		all = append(all, exports)
	}
	return all
}

// A viewer reads the facts that Api.cs states about one SDK.
type viewer struct {
	facts map[string]string
	root  string
}

func (v viewer) shorten(typ string) string {
	typ = strings.ReplaceAll(typ, v.root+".", "")
	return standardNamespace.ReplaceAllString(standardNamespace.ReplaceAllString(typ, "$4$5"), "$4$5")
}

func (v viewer) class(name string) sdktest.Export {
	kind, base, _ := strings.Cut(decoration.ReplaceAllString(v.facts[name], ""), " : ")
	// An enum of strings or of floats is a struct.
	if kind != "class" {
		return sdktest.Export{Kind: api.Enum, Name: v.shorten(name)}
	}
	return sdktest.Export{Kind: api.Class, Name: v.shorten(name), Type: v.shorten(base)}
}

func (v viewer) member(class, member string) (e sdktest.Export, isDeclared bool) {
	fact, owner := v.facts[class+"#"+member], v.class(class)
	modifiers := decoration.FindString(fact)
	name, _, isCallable := strings.Cut(member, "(")
	e = sdktest.Export{Kind: api.Property, Name: owner.Name + "." + name}
	if !isCallable {
		typ, _, hasValue := strings.Cut(fact[len(modifiers):], " = ")
		typ, _, _ = strings.Cut(typ, " { ")
		if e.Type = v.shorten(typ); hasValue {
			e.Kind = api.Constant
		}
		e.Optional = strings.HasSuffix(typ, "?") || strings.HasPrefix(typ, "Pulumi.Output<") && strings.HasSuffix(typ, "?>")
		return e, true
	}
	result, list, _ := strings.Cut(strings.TrimSuffix(fact[len(modifiers):], ")"), " (")
	for m := parameter.FindStringSubmatch(list); m != nil; m = parameter.FindStringSubmatch(list) {
		e.Parameters, list = append(e.Parameters, sdktest.Export{Name: m[2], Type: v.shorten(m[1]), Optional: m[3] != ""}), list[len(m[0]):]
	}
	switch e.Kind, e.Type = api.Method, v.shorten(result); {
	case name == ".ctor":
		e.Kind, e.Name, e.Type = api.Constructor, owner.Name+class[strings.LastIndexByte(class, '.'):], ""
		// Every struct has a constructor that nobody wrote.
		return e, owner.Kind == api.Class && !strings.Contains(modifiers, "internal ")
	case strings.Contains(modifiers, "static "):
		e.Kind = api.Function
	}
	return e, true
}

func TestDeclarationsAreWhatTheCompilerSees(t *testing.T) {
	t.Parallel()
	sdktest.CheckDeclarations(t, language, sdktest.DeclarationCases(t, language), viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	t.Parallel()
	sdktest.CheckOptions(t, language, dotnet.OptionsType, viewExports)
}

func TestTheReviewReportsWhatRandomEditsLose(t *testing.T) {
	t.Parallel()
	sdktest.CheckEdits(t, language, viewExports)
}
