package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
)

const (
	optionsKey    = "go"
	languageTitle = "Go"
)

var markers = describe.Markers{Span: "go", Fence: "go"}

// Language describes Go to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "go", Title: languageTitle, Key: optionsKey, Default: true, Markers: markers,
		Build: Build, Judge: newJudge,
		Release: "generate the SDK, commit it and tag the commit",
	}
}
