package gen

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A Language is one that SDKs can be generated in.
type Language struct {
	// Name is the language's name in [Options.Languages], and that of its folder: "nodejs".
	Name string
	// Title is its name in a sentence: "Node.js".
	Title string
	// Default says that it is generated when no language is chosen.
	Default bool
}

// Manifest returns the slash-separated path, inside an output folder, of the file which shows that the language's SDK was written there.
func (l Language) Manifest() string { return l.Name + "/" + backend.Manifest }

// Languages lists every language.
func Languages() []Language { return exportLanguages(lang.All) }

// Chosen returns the languages that the options choose, in the order of [Languages].
func (o Options) Chosen() ([]Language, error) {
	chosen, err := lang.Choose(o.Languages)
	return exportLanguages(chosen), err
}

func exportLanguages(list []*backend.Language) []Language {
	exported := make([]Language, len(list))
	for i, l := range list {
		exported[i] = Language{Name: l.Name, Title: l.Title, Default: l.Default}
	}
	return exported
}

// ReadOverlays returns the hand-written files that [Options.Overlays] adds to one language's SDK,
// by their slash-separated paths inside it.
func ReadOverlays(dir, language string) (map[string][]byte, error) {
	return plan.ReadOverlays(dir, language)
}
