package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

const (
	languageName  = "go"
	optionsKey    = "go"
	languageTitle = "Go"
)

// Language describes Go to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: languageName, Title: languageTitle, Key: optionsKey, Default: true,
		Sources: []string{".go"}, PublishedFromGit: true,
		Build: Build, Judge: newJudge, KeepsNamesOf: []string{"resource", "function", "type"},
		Words:   map[api.Kind]string{api.Class: "type", api.Property: "field", api.Function: "func"},
		Release: "generate the SDK, commit it and tag the commit",
	}
}
