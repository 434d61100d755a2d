//go:build slow

package java_test

import (
	"encoding/base64"
	"encoding/xml"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/java"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var (
	firstSeed = flag.Int("awkward.first", 0, "the first seed of the awkward schemas")
	seeds     = flag.Int("awkward.count", 20, "how many awkward schemas to try")
)

// TestAwkwardNames compiles random schemas' SDKs without a warning. A program
// then uses each resource, function and enum by the names in the declarations.
func TestAwkwardNames(t *testing.T) {
	t.Parallel()
	cases := sdktest.AwkwardCases(t, "java", *firstSeed, *seeds)
	if len(cases) < *seeds {
		t.Errorf("Java has a name for everything, yet %d of %d schemas were refused", *seeds-len(cases), *seeds)
	}
	jobs := make([]sdktest.JavaJob, len(cases))
	for i, a := range cases {
		testkit.WriteFile(t, filepath.Join(a.Dir, "Program.java"), java.ASCII(awkwardProgram(t, a)))
		jobs[i] = newJob(t, a.Case, a.Dir)
		var pom struct {
			Artifact string `xml:"artifactId"`
		}
		if err := xml.Unmarshal([]byte(testkit.ReadFile(t, filepath.Join(jobs[i].SDKs[0], "pom.xml"))), &pom); err != nil || pom.Artifact != a.Package {
			t.Errorf("%s: the POM is for %q: %v", a.Name, pom.Artifact, err)
		}
	}
	for i, result := range sdktest.RunJava(t, jobs) {
		wantNoErrors(t, cases[i].Name, result)
		if len(result.Errors) == 0 {
			sdktest.CheckDeclarations(t, "java", []sdktest.Case{cases[i].Case}, func(t *testing.T, _ []sdktest.Case) [][]sdktest.Export {
				return [][]sdktest.Export{exportsOf(t, cases[i].Case, result)}
			})
		}
	}
}

// text spells a string without the quoting that is under test.
func text(value string) string {
	return `text("` + base64.StdEncoding.EncodeToString([]byte(value)) + `")`
}

func awkwardProgram(t *testing.T, a sdktest.Awkward) string {
	t.Helper()
	pkg, err := a.Load()
	if err != nil {
		t.Fatal(err)
	}
	surface, _ := java.Build(backend.Request{Package: pkg, Facts: reach.NewFacts(pkg), Version: pkg.Version})
	root := api.Declare(&pkg.Config.Definition, api.Essential, surface.Declarer)[0].Name + "."
	var body strings.Builder
	for _, r := range pkg.Resources {
		u := use{root, api.Declare(&r.Definition, api.Essential, surface.Declarer)}
		args, sent, given := u.arguments(t, r.Inputs, true)
		fmt.Fprintf(&body, "{\nvar subject = new %s(\"subject\", %s);\ne.expectSent(subject, %s);\n", u.name("class", ""), args, sent)
		for _, name := range slices.Sorted(maps.Keys(given)) {
			fmt.Fprintf(&body, "expect(value(subject.%s()).get(), %s);\n", u.name("class", name), text(given[name]))
		}
		body.WriteString("}\n")
	}
	for _, f := range pkg.Functions {
		u := use{root, api.Declare(&f.Definition, api.Essential, surface.Declarer)}
		args, sent, given := u.arguments(t, f.Inputs.Properties, false)
		fmt.Fprintf(&body, "{\nvar result = value(%s(%s));\ne.expectInvoked(%s, %s);\n", u.name("function", ""), args, text(f.Token), sent)
		for _, name := range slices.Sorted(maps.Keys(given)) {
			// The runtime drops these from an object, as the engine's own.
			if !strings.HasPrefix(name, "__") {
				fmt.Fprintf(&body, "expect(result.%s().get(), %s);\n", u.name("result", name), text(given[name]))
			}
		}
		body.WriteString("}\n")
	}
	for token, values := range a.Enums {
		u := use{root, api.Declare(&pkg.Enum(token).Definition, api.Essential, surface.Declarer)}
		for _, value := range values {
			i := slices.IndexFunc(u.declarations, func(s *api.Declaration) bool { return s.Role == api.Value && s.Wire() == value })
			fmt.Fprintf(&body, "expect(%s.getValue(), %s);\n", root+u.declarations[i].Path(), text(value))
		}
	}
	return `class Program extends Engine {
		static String text(String encoded) { return new String(java.util.Base64.getDecoder().decode(encoded), java.nio.charset.StandardCharsets.UTF_8); }
		public static void main(String[] arguments) { run(e -> {` + "\n" + body.String() + "}); }}"
}

// A use writes code with the declarations of one definition.
type use struct {
	root         string
	declarations []*api.Declaration
}

// name returns the full name of a declaration, or the own name of a property's member.
func (u use) name(slot, property string) string {
	s := u.declarations[slices.IndexFunc(u.declarations, func(s *api.Declaration) bool { return s.Slot == slot && s.Wire() == property })]
	if property == "" {
		return u.root + s.Path()
	}
	return s.Name
}

// arguments sets each string without a default to its own name. It returns
// the expression, one for the JSON that has to be sent, and the values in that.
func (u use) arguments(t *testing.T, inputs []*schema.Property, ofResource bool) (args, sent string, given map[string]string) {
	t.Helper()
	args, given = u.name("args", "")+".builder()", map[string]string{}
	wire := map[string]any{}
	for _, p := range inputs {
		switch {
		case p.Type.Kind != schema.KindString:
			continue
		case p.Default != nil:
			given[p.Name] = p.Default.(string)
		case p.Const != nil && ofResource:
			given[p.Name] = p.Const.(string)
		default:
			given[p.Name], args = p.Name, args+"."+u.name("args", p.Name)+"("+text(p.Name)+")"
		}
		if wire[p.Name] = given[p.Name]; p.Secret {
			wire[p.Name] = map[string]string{"secret": given[p.Name]}
		}
	}
	encoded, err := json.Marshal(wire)
	if err != nil {
		t.Fatal(err)
	}
	return args + ".build()", text(string(encoded)), given
}
