package nodejs

import (
	"encoding/base64"

	"github.com/sdkforge/sdkforge/templates"
)

func (s *Surface) printUtilitiesDeclarations(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/utilities.d.ts"))
	if s.pkg.Parameterization != nil {
		f.Blank()
		f.Line("/** Registers this parameterized package with the engine, and returns the reference to it. */")
		f.Line("export declare function getPackage(): Promise<string | undefined>;")
	}
}

func (s *Surface) printUtilities(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/utilities.js"))
	if url := s.pkg.PluginDownloadURL; url != "" {
		f.Blank()
		f.Line("plugin.pluginDownloadURL = ", quote(url), ";")
	}
	p := s.pkg.Parameterization
	if p == nil {
		return
	}
	f.Blank()
	f.Open("exports.getPackage = async function getPackage() {")
	f.Open("return pulumi.runtime.registerPackage({")
	f.Line("baseProviderName: ", quote(p.BaseName), ",")
	f.Line("baseProviderVersion: ", quote(p.BaseVersion), ",")
	f.Line("baseProviderDownloadUrl: ", quote(s.pkg.PluginDownloadURL), ",")
	f.Line("packageName: ", quote(s.pkg.Name), ",")
	f.Line("packageVersion: getVersion(),")
	f.Line("base64Parameter: ", quote(base64.StdEncoding.EncodeToString(p.Parameter)), ",")
	if p.Extension {
		f.Line("extension: true,")
	}
	f.Close("});")
	f.Close("};")
}

func printLazy(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/_lazy.js"))
}

func printBuildScript(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/_build.js"))
}

// printRegistration prints the file that lets the runtime turn a reference to any of the package's
// resources into an instance, whether or not the program has loaded its class.
func (s *Surface) printRegistration(f *filePrinter) {
	f.Blank()
	f.Open(f.use(utilitiesUnit), ".register(", quote(s.pkg.Name), ", {")
	for _, r := range s.resources {
		f.Line(quote(r.def.Token), ": () => require(", f.specifier(&r.unit), ").", r.name, ",")
	}
	if s.advice != "" {
		f.Close("}, ", f.use(subsetUnit), ".standIn);")
	} else {
		f.Close("});")
	}
}

func (s *Surface) printSubset(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/subset.js"))
	f.Blank()
	f.Line("exports.advice = ", quote(s.advice), ";")
}

func (s *Surface) printSecrets(f *filePrinter) {
	f.Blank()
	f.Text(templates.Text("nodejs/secrets.js"))
	for _, t := range s.secrets.Types {
		f.Blank()
		f.Open("types[", quote(t.Object.Token), "] = {")
		for _, secret := range t.Secrets {
			where := "true"
			if !secret.Whole() {
				where = spellWays(secret.Ways)
			}
			f.Line(key(secret.Property.Name), ": ", where, ",")
		}
		f.Close("};")
	}
}
