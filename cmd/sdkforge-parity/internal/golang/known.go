package golang

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var rules = known.Rules{
	API: []known.Rule{
		{ID: "undefined-types", Expect: narrowedUnion},
		{ID: "go-generics", Expect: refusesGenericsOnly},
		{ID: "go-generics", Expect: lacksGenericCopy},
		{ID: "go-helper-collisions", Expect: renamedHelper},
		{ID: "go-unexported-fields", Expect: exportedField},
		{ID: "go-unexported-fields", Expect: orderWithExportedFields},
		{ID: "go-id-and-urn-outputs", Expect: untaggedID},
		{ID: "go-types-of-other-packages", Expect: helperItself},
		{ID: "go-minimum-version", Expect: minimumVersion},
		{ID: "runtime-version", Expect: runtimeVersion},
	},
	Behaviour: []known.Rule{
		{ID: "go-output-form-defaults", Expect: dependsOnArguments},
		{ID: "go-output-form-defaults", Expect: noZeroForAbsentInput},
		{ID: "go-plain-inputs", Expect: known.PulumiFails("1 error occurred: * interface conversion: pulumi.ArchiveOutput is not pulumi.Archive")},
		{ID: "go-assets-in-functions", Expect: known.PulumiFails(
			"1 error occurred: * marshaling arguments: cannot marshal Output value of type pulumi.AssetOrArchiveOutput",
		)},
		{ID: "go-config-keys", Expect: ownConfigKey},
	},
}

func minimumVersion(f known.Fact) *known.Value {
	if f.Key != "go.mod#go" {
		return nil
	}
	return known.ByExists(f, "%s", "1.26.6", "1.21", "1.24.0", "1.25.11")
}

func runtimeVersion(f known.Fact) *known.Value {
	if f.Key != "go.mod#require "+runtimePath {
		return nil
	}
	return known.ByExists(f, "v%s", "3.269.0", "3.142.0", "3.213.0", "3.256.0")
}

func generics(pkg *schema.Package) string {
	var options struct {
		Generics string `json:"generics"`
	}
	// The other options are unknown to this struct, and the generator has reported any real problem.
	_ = pkg.Language.Decode("go", &options)
	return options.Generics
}

func refusesGenericsOnly(f known.Fact) *known.Value {
	if f.Key != "generate" || generics(f.Package) != "generics-only" {
		return nil
	}
	const message = `"generics-only" cannot be generated`
	// The rest of the error is its position and its hint.
	return known.Respelt(regexp.MustCompile(message).FindString, message)
}

func lacksGenericCopy(f known.Fact) *known.Value {
	importPath, isImport := strings.CutPrefix(f.Key, "import ")
	inCopy := isImport && strings.Contains(importPath+"/", "/x/") || strings.HasPrefix(f.Key, "x.") || strings.HasPrefix(f.Key, "x/")
	if !inCopy || generics(f.Package) != "side-by-side" {
		return nil
	}
	return known.Absent()
}

// renamedHelper expects Pulumi's fact, with an underscore allowed in the names that a definition and a collection share.
func renamedHelper(f known.Fact) *known.Value {
	var defined, shared []string
	for _, o := range f.Package.Objects {
		defined = append(defined, o.Name)
	}
	for _, e := range f.Package.Enums {
		defined = append(defined, e.Name)
	}
	for _, r := range f.Package.Resources {
		defined = append(defined, r.Name)
	}
	for _, name := range defined {
		name := cgstrings.UppercaseFirst(name)
		if (strings.HasSuffix(name, "Array") || strings.HasSuffix(name, "Map")) && strings.Contains(f.Pulumi, name) {
			shared = append(shared, name)
		}
	}
	if len(shared) == 0 {
		return nil
	}
	return known.Respelt(func(text string) string {
		return identifier.ReplaceAllStringFunc(text, func(word string) string {
			restored := strings.NewReplacer("_Array", "Array", "_Map", "Map").Replace(word)
			if slices.ContainsFunc(shared, func(name string) bool { return strings.Contains(restored, name) }) {
				return restored
			}
			return word
		})
	}, f.Pulumi)
}

var identifier = regexp.MustCompile(`\w+`)

func untaggedID(f known.Fact) *known.Value {
	untagged, wasTagged := strings.CutSuffix(f.Pulumi, ` pulumi:"`+strings.ToLower(f.Member())+`"`)
	isResource := strings.HasPrefix(f.Theirs[f.Name()+"#CustomResourceState"]+f.Theirs[f.Name()+"#ResourceState"]+
		f.Theirs[f.Name()+"#ProviderResourceState"], "embedded ")
	if !wasTagged || !isResource || f.Member() != "Id" && f.Member() != "Urn" {
		return nil
	}
	return known.Exactly(untagged)
}

var pointerToHelper = regexp.MustCompile(`\*(\S+\.\w+(Input|Output))\b`)

func helperItself(f known.Fact) *known.Value {
	if !pointerToHelper.MatchString(f.Pulumi) {
		return nil
	}
	return known.Exactly(pointerToHelper.ReplaceAllString(f.Pulumi, "$1"))
}

// dependsOnArguments expects a function's Output form to depend on the resources that it is passed.
func dependsOnArguments(f known.Fact) *known.Value {
	if f.Step.Action != step.InvokeOutput || f.Member() != "Invoke.dependsOn" || f.Pulumi != "" {
		return nil
	}
	var urns []any
	var visit func([]step.Field)
	visit = func(fields []step.Field) {
		for _, field := range fields {
			if v := field.Value; v != nil && v.Kind == step.Resource {
				urns = append(urns, engine.URN(v.Type, step.Helper))
			} else if v != nil {
				visit(v.Fields)
			}
		}
	}
	visit(f.Step.Args)
	return known.Exactly(engine.SpellSet(urns))
}

// noZeroForAbsentInput expects nothing for a required input that the step leaves out.
func noZeroForAbsentInput(f known.Fact) *known.Value {
	isZero := slices.Contains([]string{`""`, "0", "false"}, f.Pulumi)
	if !isZero || f.Step.Action != step.InvokeOutput || !strings.HasPrefix(f.Key, f.Step.Request()+".") {
		return nil
	}
	given, _ := f.Step.Sent()
	return known.Exactly(given[f.Key])
}

// ownConfigKey expects the value that is set under a variable's own name, where Pulumi's getter reads another key.
func ownConfigKey(f known.Fact) *known.Value {
	for _, p := range f.Package.Config.Properties {
		text, isSet := f.Step.Config[f.Package.Name+":"+p.Name]
		if !isSet || cgstrings.Camel(p.Name) == p.Name || f.Member() != "output.Get"+cgstrings.Unhyphenate(cgstrings.UppercaseFirst(p.Name)) {
			continue
		}
		// A getter returns text for all but a boolean or a number.
		if p.Type.Kind == schema.KindString || !p.Type.Kind.IsPrimitive() {
			text = engine.Spell(text)
		}
		return known.Exactly(text)
	}
	return nil
}
