package dotnet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var rules = known.Rules{
	API: []known.Rule{
		{ID: "dotnet-output-names", Expect: outputsWireName},
		{ID: "dotnet-config", Expect: configKey},
		{ID: "dotnet-provider-enums", Expect: enumNotAsJSON},
		{ID: "dotnet-id-and-urn-outputs", Expect: inheritedOutput},
		{ID: "dotnet-unions", Expect: widenedUnion},
		{ID: "dotnet-package-metadata", Expect: ownAuthors},
		{ID: "dotnet-package-metadata", Expect: unapprovedLicense},
		{ID: "runtime-version", Expect: raisedPin},
	},
	Behaviour: []known.Rule{
		{ID: "dotnet-output-names", Expect: lostOutput},
		{ID: "dotnet-config", Expect: configValue},
		{ID: "dotnet-provider-enums", Expect: unquotedEnum},
		{ID: "dotnet-parameters", Expect: known.PulumiFails("InvalidOperationException: dictionary contains invalid type ")},
		{ID: "dotnet-provider-json", Expect: textWithoutMarks},
		{ID: "dotnet-lookup-secrets", Expect: known.LookupSecrets},
		{ID: "dotnet-package-reference", Expect: packageReference},
		{ID: "dotnet-unions", Expect: unionMember},
		{ID: "dotnet-id-and-urn-outputs", Expect: componentID},
	},
}

// memberName returns the name that Pulumi's generator gives a property.
func memberName(p *schema.Property) string {
	var options struct {
		Name string `json:"name"`
	}
	_ = p.Language.Decode("csharp", &options) // Generating reports what is wrong with the options.
	if options.Name != "" {
		return strings.TrimPrefix(options.Name, "@")
	}
	return cgstrings.UppercaseFirst(cgstrings.Unhyphenate(p.Name))
}

// parameterName returns the name under which Pulumi's SDK looks for a nested output.
func parameterName(p *schema.Property) string {
	return cgstrings.Unhyphenate(strings.TrimPrefix(p.Name, "$"))
}

// oneOf expects the fact that spell gives for a property with the name of the fact's member, unless that is empty.
func oneOf(f known.Fact, spell func(*schema.Property) string) *known.Value {
	var texts []string
	for _, p := range known.Properties(f.Package) {
		if memberName(p) == f.Member() && spell(p) != "" {
			texts = append(texts, spell(p))
		}
	}
	if len(texts) == 0 {
		return nil
	}
	return known.Respelt(nil, slices.Compact(slices.Sorted(slices.Values(texts)))...)
}

func outputsWireName(f known.Fact) *known.Value {
	from := func(name string) string { return "[From(" + strconv.Quote(name) + ")]" }
	return oneOf(f, func(p *schema.Property) string {
		if rest, ok := strings.CutPrefix(f.Pulumi, from(parameterName(p))); ok && parameterName(p) != p.Name {
			return from(p.Name) + rest
		}
		return ""
	})
}

func configKey(f known.Fact) *known.Value {
	if !strings.Contains(f.Name(), ".Config.Types.") {
		return nil
	}
	return oneOf(f, func(p *schema.Property) string {
		return "[JsonPropertyName(" + strconv.Quote(p.Name) + ")] " + f.Pulumi
	})
}

// providersTextEnum returns the provider's input that is an enum of strings and passes a test, or nil.
func providersTextEnum(pkg *schema.Package, test func(*schema.Property) bool) *schema.Property {
	if pkg.Provider != nil {
		for _, p := range pkg.Provider.Inputs {
			if p.Type.Kind == schema.KindEnum && p.Type.Underlying() == schema.KindString && test(p) {
				return p
			}
		}
	}
	return nil
}

func enumNotAsJSON(f known.Fact) *known.Value {
	isMember := func(p *schema.Property) bool { return memberName(p) == f.Member() }
	if !strings.HasSuffix(f.Name(), ".ProviderArgs") || providersTextEnum(f.Package, isMember) == nil {
		return nil
	}
	return known.Exactly(strings.Replace(f.Pulumi, ", true)] ", ", false)] ", 1))
}

func unquotedEnum(f known.Fact) *known.Value {
	isSent := func(p *schema.Property) bool { return f.Key == f.Step.Request()+"."+p.Name }
	var encoded, text string
	if f.Step.Resource != f.Package.Provider || providersTextEnum(f.Package, isSent) == nil ||
		json.Unmarshal([]byte(f.Pulumi), &encoded) != nil || json.Unmarshal([]byte(encoded), &text) != nil {
		return nil
	}
	return known.Exactly(engine.Spell(text))
}

// ownAuthors expects the package's name where Pulumi's generator, lacking a publisher, gives its own company's.
func ownAuthors(f known.Fact) *known.Value {
	if f.Package.Publisher != "" || f.Key != "(project) Authors" && f.Key != "(project) Company" {
		return nil
	}
	return known.Exactly(f.Theirs["(package)"])
}

// unapprovedLicense is not asked about the licences that most providers have, which have to stay.
func unapprovedLicense(f known.Fact) *known.Value {
	if f.Key != "(project) PackageLicenseExpression" || slices.Contains([]string{"Apache-2.0", "MIT", "MPL-2.0"}, f.Pulumi) {
		return nil
	}
	return known.Absent()
}

// oldPin matches a reference whose lowest version is before 3.76.1.
var oldPin = regexp.MustCompile(`Version="[\[(]?([0-2]\.|3\.([0-6]?\d|7[0-5]|76\.0)\b)[^"]*"`)

func raisedPin(f known.Fact) *known.Value {
	if f.Key != "(project) Pulumi" || !oldPin.MatchString(f.Pulumi) {
		return nil
	}
	return known.Exactly(oldPin.ReplaceAllString(f.Pulumi, `Version="[3.76.1.0,4)"`))
}

var redeclared = regexp.MustCompile(`^\[Output\("(id|urn)"\)\] Pulumi\.Output<string\??> \{ get; \}$`)

// inheritedOutput expects the base class's property to serve or, under another name, to be passed on.
func inheritedOutput(f known.Fact) *known.Value {
	match := redeclared.FindStringSubmatch(f.Pulumi)
	switch {
	case match == nil || match[1] == "id" && strings.HasSuffix(f.Theirs[f.Name()], "ComponentResource"):
		return nil
	case strings.EqualFold(f.Member(), match[1]):
		return known.Absent()
	default:
		return known.Exactly("Pulumi.Output<string> { get; }")
	}
}

// textWithoutMarks expects a provider's JSON text to have the values that Pulumi's has, without the marks of secrets around them.
func textWithoutMarks(f known.Fact) *known.Value {
	decode := func(fact string) (value any) {
		var text string
		if json.Unmarshal([]byte(fact), &text) != nil || json.Unmarshal([]byte(text), &value) != nil {
			return nil
		}
		return value
	}
	if f.Step.Resource != f.Package.Provider || !strings.Contains(f.Pulumi, sig.Secret) || decode(f.Pulumi) == nil {
		return nil
	}
	return known.Respelt(func(ours string) string { return engine.Spell(decode(ours)) }, engine.Spell(withoutMarks(decode(f.Pulumi))))
}

func withoutMarks(value any) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = withoutMarks(item)
		}
	case map[string]any:
		if value[sig.Key] == sig.Secret {
			return withoutMarks(value["value"])
		}
		for name, entry := range value {
			value[name] = withoutMarks(entry)
		}
	}
	return value
}

// packageReference expects a function's direct form to name the package that Pulumi's SDK names in its other requests.
func packageReference(f known.Fact) *known.Value {
	if f.Step.Action != step.Invoke || f.Member() != "Invoke.packageRef" {
		return nil
	}
	for key, reference := range f.Theirs {
		if strings.HasSuffix(key, ".packageRef") {
			return known.Exactly(reference)
		}
	}
	return nil
}
