package backend

import (
	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
)

// A Language is all that the rest of sdkforge knows about one language. Each back end
// exports one, and package lang lists them.
type Language struct {
	// Name is the value of --language, the SDK's folder and the review's column: "dotnet".
	Name string
	// Title is the name in a sentence: ".NET".
	Title string
	// Key is the key of the language's options in a schema's "language" blocks: "csharp".
	Key string
	// Default puts the language among those that a command works on when none is chosen.
	Default bool
	// Sources are the extensions of its source files.
	Sources []string
	// PublishedFromGit says that users get the SDK from a commit, so that none of its files may stay out of git.
	PublishedFromGit bool

	Build Build
	// Words has the language's own word for a kind of declaration, where a snapshot should not use the kind's.
	Words map[api.Kind]string
	// Judge returns what tells the review which changes to the declarations a program survives.
	Judge func(fit.Types) api.Judge
	// KeepsNamesOf lists the kinds of definition, as in [schema.Kept], for which Build follows [schema.Definition.KeptName].
	KeepsNamesOf []string
	// Pack makes the archives of a release. It is nil for a language whose packages need a compiler,
	// or that has none. Then Release says in a clause what to do instead: "tag the commit".
	Pack    Pack
	Release string
}
