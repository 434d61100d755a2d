package nodejs

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

const (
	optionsKey    = "nodejs"
	languageTitle = "Node.js"
)

// Language describes Node.js to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "nodejs", Title: languageTitle, Key: optionsKey, Default: true,
		Sources: []string{".ts", ".js"},
		Build:   Build, Judge: newJudge, Pack: pack,
	}
}
