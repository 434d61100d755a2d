package dotnet

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

const (
	optionsKey    = "csharp"
	languageTitle = ".NET"
)

// Language describes .NET to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "dotnet", Title: languageTitle, Key: optionsKey,
		Sources: []string{".cs"},
		Build:   Build, Judge: newJudge,
		Release: `run "dotnet pack --configuration Release" in the generated dotnet folder`,
	}
}
