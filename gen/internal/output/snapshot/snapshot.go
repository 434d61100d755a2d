// Package snapshot prints the public API of an SDK as text, with one whole fact on each line. docs/golden-tests.md describes the format.
package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// Extension ends the name of each file of facts.
const Extension = ".txt"

// PackageFile is in every language's snapshot. It has what belongs to no module.
const PackageFile = "package" + Extension

const overlaysFile = "overlays" + Extension

// Files returns the files of one language's snapshot, sorted by path.
func Files(p *plan.Plan, sdk *plan.SDK) []backend.File {
	config := &sdk.Package.Config.Definition
	definitions, fileOfModule := map[string][]*schema.Definition{PackageFile: {config}}, map[string]string{}
	for _, def := range reach.Definitions(sdk.Package) {
		if def == config || !sdk.Keep.Has(def) {
			continue
		}
		if fileOfModule[def.Module] == "" {
			fileOfModule[def.Module] = fileOf(def.Module)
		}
		definitions[fileOfModule[def.Module]] = append(definitions[fileOfModule[def.Module]], def)
	}
	overlays := sdk.Outlines()
	if len(overlays) > 0 && definitions[overlaysFile] == nil {
		definitions[overlaysFile] = nil
	}
	var files []backend.File
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		files = append(files, backend.File{Path: name, Print: func(out *printer.Printer) {
			printHeader(out, sdk.Language.Name+"/"+name)
			switch name {
			case PackageFile:
				printPackage(out, p, sdk)
			case overlaysFile:
				printOverlays(out, overlays)
			}
			printDefinitions(out, sdk, definitions[name])
		}})
	}
	return files
}

// fileOf names a module's file in a way that every file system takes. Modules that
// get the same name share the file, which does no harm since each line has its whole path.
func fileOf(module string) string {
	name := []byte(strings.ToLower(cmp.Or(module, "index")))
	for i, c := range name {
		if c == '/' {
			name[i] = '.'
		} else if byteset.NotInWord[c] == 1 && c != '.' {
			name[i] = '-'
		}
	}
	const longest = 100
	name = name[:min(len(name), longest)]
	if name[0] == '.' || device.Reserved(string(name)) {
		return "_" + string(name) + Extension
	}
	return string(name) + Extension
}
