// Package lang is the one list of the languages that sdkforge generates.
package lang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang/dotnet"
	"github.com/sdkforge/sdkforge/gen/internal/lang/golang"
	"github.com/sdkforge/sdkforge/gen/internal/lang/java"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
)

// All lists the languages, in the order in which every command shows them.
var All = []*backend.Language{
	nodejs.Language(),
	python.Language(),
	golang.Language(),
	java.Language(),
	dotnet.Language(),
}
