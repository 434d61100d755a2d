// Package python is a back end.
package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/schema"
)

// Build makes the language's surface.
func Build(req backend.Request) (backend.Surface, schema.Diagnostics) {
	return nil, schema.Diagnostics{{Pos: req.Package.Pos, Message: "the python back end is not written yet"}}
}
