package snapshot

import (
	"crypto/sha256"
	"fmt"

	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// printPackage prints what is true of the SDK as a whole.
func printPackage(out *printer.Printer, p *plan.Plan, sdk *plan.SDK) {
	var lines set
	publication, plugin := sdk.Surface.Publication(), wire.PluginOf(sdk.Package, "")
	if publication.Name != "" {
		lines.add("published as ", publication.Name)
	}
	if plugin.Server == "" {
		lines.add("plugin ", plugin.Name)
	} else {
		lines.add("plugin ", plugin.Name, " from ", plugin.Server)
	}
	for _, requirement := range publication.Requirements {
		lines.add("requires ", requirement)
	}
	for _, other := range reach.Dependencies(sdk.Package) {
		lines.add("requires the Pulumi package ", other.Name, " ", semantic.Series(other.Version))
	}
	if p.NoNestedSecrets {
		lines.add("secrets inside types, lookups and functions are not marked")
	}
	lines.flush(out)
}

// printOverlays prints what each hand-written file exports. An outline sees no deeper than a declaration's head, so a digest stands for the rest of the code.
func printOverlays(out *printer.Printer, outlines map[string]*outline.Outline) {
	var lines set
	for path, o := range outlines {
		lines.add("overlay ", path, fmt.Sprintf(" has the code %.4x", sha256.Sum256([]byte(o.Code))))
		for _, export := range o.Exports {
			lines.add("export ", export.Name, ": ", export.Head)
		}
	}
	lines.flush(out)
}
