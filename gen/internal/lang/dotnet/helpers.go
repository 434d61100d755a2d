package dotnet

import (
	"slices"
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/templates"
)

// A helper is an internal class with a template of its own. An SDK has only those that it uses.
type helper struct {
	name string
	// calls are the other helpers that it needs.
	calls    []*helper
	template templates.Template
}

func newHelper(name string, calls ...*helper) *helper {
	return &helper{name, calls, templates.New("dotnet/"+name+".cs.tmpl", template.FuncMap{"quote": quote, "ways": spellWays})}
}

var (
	inputsHelper         = newHelper("Inputs")
	secretsHelper        = newHelper("Secrets", inputsHelper)
	untypedSecretsHelper = newHelper("UntypedSecrets", secretsHelper)
	expectationsHelper   = newHelper("Expectations")
	readerHelper         = newHelper("Reader", expectationsHelper)
	variablesHelper      = newHelper("Variables", readerHelper)
	resultsHelper        = newHelper("Results")
	internalsHelper      = newHelper("Internals")
	packageCallsHelper   = newHelper("PackageCalls", internalsHelper)
	untypedOutputsHelper = newHelper("UntypedOutputs", internalsHelper)
	connectionHelper     = newHelper("Connection", internalsHelper)
	lookupsHelper        = newHelper("Lookups", connectionHelper)
	componentIDsHelper   = newHelper("ComponentIds", connectionHelper, untypedOutputsHelper)
)

// helpers says what an SDK needs besides the classes that are made from its schema. The templates read the exported fields.
type helpers struct {
	used []*helper
	// Enums is for Utilities, which then makes an enum of any value.
	Enums bool
	// NestedSecrets is the option of that name.
	NestedSecrets bool
	// SecretTypes is the table of UntypedSecrets, and Expectations has the rows of that class's.
	SecretTypes  []wire.SecretType
	Expectations []string
}

func (hs *helpers) use(h *helper) {
	if !slices.Contains(hs.used, h) {
		hs.used = append(hs.used, h)
	}
	for _, other := range h.calls {
		hs.use(other)
	}
}

// helperNamespace lies outside the package's own, so that no class of the package hides a name in a helper or meets a helper's.
func (c *catalog) helperNamespace() string { return "_Utilities." + c.root.full }

// helperClass returns the name of a helper as any file of the SDK can write it.
func (c *catalog) helperClass(h *helper) string {
	return "global::" + c.helperNamespace() + "." + h.name
}

func (h *helper) print(f *filePrinter) {
	f.Line("namespace ", f.s.helperNamespace(), ";")
	f.Blank()
	h.template.Render(f.Printer, struct {
		*helpers
		Package, ID, Utilities string
	}{&f.s.helpers, f.s.pkg.Name, f.s.manifest.ID, "global::" + f.s.utilities.fullName()})
}
