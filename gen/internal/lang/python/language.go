package python

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

const (
	languageName  = "python"
	optionsKey    = "python"
	languageTitle = "Python"
)

// Language describes Python to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: languageName, Title: languageTitle, Key: optionsKey, Default: true,
		Sources: []string{".py", ".pyi"},
		Build:   Build, Judge: newJudge, Pack: pack, KeepsNamesOf: []string{"resource"},
	}
}
