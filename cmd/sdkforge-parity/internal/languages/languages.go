// Package languages is the one table of the languages that can be compared.
package languages

import (
	"fmt"
	"slices"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/dotnet"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/golang"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/java"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/nodejs"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/python"
	"github.com/sdkforge/sdkforge/gen"
)

// All has an entry for each of [gen.Languages], in the same order.
var All = []*language.Language{
	nodejs.Language,
	python.Language,
	golang.Language,
	java.Language,
	dotnet.Language,
}

// Find returns the language of a name.
func Find(name string) (*language.Language, error) {
	i := slices.IndexFunc(All, func(l *language.Language) bool { return l.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("SDKs for %s cannot be compared", name)
	}
	return All[i], nil
}

// Choose returns the languages that sdkforge generates for a --language list.
func Choose(list []string) ([]*language.Language, error) {
	wanted, err := gen.Options{Languages: list}.Chosen()
	chosen := make([]*language.Language, len(wanted))
	for i := 0; i < len(wanted) && err == nil; i++ {
		chosen[i], err = Find(wanted[i].Name)
	}
	return chosen, err
}
