package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
)

const (
	optionsKey    = "python"
	languageTitle = "Python"
)

var markers = describe.Markers{Span: "python", Fence: "python"}

// Language describes Python to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "python", Title: languageTitle, Key: optionsKey, Default: true, Markers: markers,
		Build: Build, Judge: newJudge, Pack: pack,
	}
}
