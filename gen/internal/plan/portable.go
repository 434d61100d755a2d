package plan

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

var notOnWindows = byteset.Of(func(c byte) bool { return strings.IndexByte(`<>"|?*`, c) >= 0 })

// checkPortable warns of each name in an SDK that Windows cannot give to a file or a folder.
// The languages avoid such names for definitions and modules. That leaves those of overlays, and those that options give.
func checkPortable(language string, files []backend.File, pkg *schema.Package, problems *schema.Diagnostics) {
	warned := map[string]bool{}
	for _, file := range files {
		end := 0
		for name := range strings.SplitSeq(file.Path, "/") {
			end += len(name) + 1
			stem, _, _ := strings.Cut(name, ".")
			var why string
			switch {
			case device.Reserved(name):
				why = "it is the name of a device"
			case notOnWindows.In(name) || strings.HasSuffix(name, ".") || strings.HasSuffix(name, " "):
				why = "it has a character that no name may have there"
			}
			if why == "" {
				continue
			}
			// One warning serves for all the files of a folder, and for aux.js with aux.d.ts.
			if key := file.Path[:end-len(name)-1] + stem; !warned[key] {
				warned[key] = true
				problems.Warnf(pkg.Pos, "%s/%s cannot be checked out or installed on Windows: %s", language, file.Path[:end-1], why).
					Hint = "rename the overlay, or change the option that gives this name"
			}
		}
	}
}
