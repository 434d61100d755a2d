package java

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
)

const (
	optionsKey    = "java"
	languageTitle = "Java"
)

// Language describes Java to the rest of sdkforge.
func Language() *backend.Language {
	return &backend.Language{
		Name: "java", Title: languageTitle, Key: optionsKey,
		Sources: []string{".java"},
		Build:   Build, Judge: newJudge,
		Release: `run "gradle build" or "mvn package" in the SDK's folder, for a jar, a sources jar and a Javadoc jar`,
	}
}
