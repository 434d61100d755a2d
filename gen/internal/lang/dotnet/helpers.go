package dotnet

import (
	"text/template"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/templates"
)

// A helper is an internal class with a template of its own. An SDK has only those that it uses.
type helper uint8

const (
	inputsHelper helper = iota
	secretsHelper
	untypedSecretsHelper
	readerHelper
	expectationsHelper
	variablesHelper
	resultsHelper
	internalsHelper
	packageCallsHelper
	untypedOutputsHelper
	connectionHelper
	lookupsHelper
	componentIDsHelper
	helperCount
)

var (
	helperNames = [helperCount]string{
		inputsHelper: "Inputs", secretsHelper: "Secrets", untypedSecretsHelper: "UntypedSecrets", readerHelper: "Reader",
		expectationsHelper: "Expectations", variablesHelper: "Variables", resultsHelper: "Results", internalsHelper: "Internals",
		packageCallsHelper: "PackageCalls", untypedOutputsHelper: "UntypedOutputs", connectionHelper: "Connection",
		lookupsHelper: "Lookups", componentIDsHelper: "ComponentIds",
	}
	// helperUses says which other helpers each one calls.
	helperUses = [helperCount][]helper{
		secretsHelper: {inputsHelper}, untypedSecretsHelper: {secretsHelper}, readerHelper: {expectationsHelper}, variablesHelper: {readerHelper},
		packageCallsHelper: {internalsHelper}, untypedOutputsHelper: {internalsHelper}, connectionHelper: {internalsHelper},
		lookupsHelper: {connectionHelper}, componentIDsHelper: {connectionHelper, untypedOutputsHelper},
	}
	helperTemplates = func() (all [helperCount]templates.Template) {
		for h, name := range helperNames {
			all[h] = templates.New("dotnet/"+name+".cs.tmpl", template.FuncMap{"quote": quote, "ways": spellWays})
		}
		return all
	}()
)

// helpers says what an SDK needs besides the classes that are made from its schema. The templates read the exported fields.
type helpers struct {
	used [helperCount]bool
	// Enums is for Utilities, which then makes an enum of any value.
	Enums bool
	// NestedSecrets is the option of that name.
	NestedSecrets bool
	// SecretTypes is the table of UntypedSecrets, and Expectations has the rows of that class's.
	SecretTypes  []wire.SecretType
	Expectations []string
}

func (hs *helpers) use(h helper) {
	hs.used[h] = true
	for _, other := range helperUses[h] {
		hs.use(other)
	}
}

// helperNamespace lies outside the package's own, so that no class of the package hides a name in a helper or meets a helper's.
func (c *catalog) helperNamespace() string { return "_Utilities." + c.root.full }

// helperClass returns the name of a helper as any file of the SDK can write it.
func (c *catalog) helperClass(h helper) string {
	return "global::" + c.helperNamespace() + "." + helperNames[h]
}

func (h helper) print(f *filePrinter) {
	f.Line("namespace ", f.s.helperNamespace(), ";")
	f.Blank()
	helperTemplates[h].Render(f.Printer, struct {
		*helpers
		Package, ID, Utilities string
	}{&f.s.helpers, f.s.pkg.Name, f.s.manifest.ID, "global::" + f.s.utilities.fullName()})
}
