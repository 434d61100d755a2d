// Package languages is the one list of the languages that sdkforge generates.
package languages

import (
	"github.com/sdkforge/sdkforge/gen/internal/backend"
	"github.com/sdkforge/sdkforge/gen/internal/dotnet"
	"github.com/sdkforge/sdkforge/gen/internal/golang"
	"github.com/sdkforge/sdkforge/gen/internal/java"
	"github.com/sdkforge/sdkforge/gen/internal/nodejs"
	"github.com/sdkforge/sdkforge/gen/internal/python"
)

// All lists the languages, in the order in which every command shows them.
var All = []*backend.Language{
	nodejs.Language(),
	python.Language(),
	golang.Language(),
	java.Language(),
	dotnet.Language(),
}
