package nodejs

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
)

const (
	optionsKey    = "nodejs"
	languageTitle = "Node.js"
)

var markers = describe.Markers{Span: "nodejs", Fence: "typescript"}

// Language describes Node.js to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "nodejs", Title: languageTitle, Key: optionsKey, Default: true, Markers: markers,
		Build: Build, Judge: newJudge, Pack: pack,
	}
}
