package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
)

const (
	optionsKey    = "csharp"
	languageTitle = ".NET"
)

var markers = describe.Markers{Span: "dotnet", Fence: "csharp"}

// Language describes .NET to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "dotnet", Title: languageTitle, Key: optionsKey, Markers: markers,
		Build: Build, Judge: newJudge,
		Release: `run "dotnet pack --configuration Release" in the generated dotnet folder`,
	}
}
