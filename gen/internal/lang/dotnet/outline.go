package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

// Outline implements [backend.Outliner]. .NET has no way to hide a public class, so no overlay is private.
func (*Surface) Outline(name string, source []byte, _ bool) *outline.Outline {
	if !strings.HasSuffix(name, ".cs") {
		return nil
	}
	return syntax.Read("", source)
}

// A directive, and an attribute that starts its line, count as comments, since one that comes or goes changes no call.
var syntax = &outline.Syntax{
	Comment:  backend.SlashComment + `|(?m:^[ \t]*(?:#.*|\[.*\][ \t]*$))`,
	Text:     backend.TripleQuoted + `|@"(?:[^"]|"")*"|` + backend.Quoted,
	Declares: declares,
}

func declares(head, parent string) outline.Declared {
	switch name, isNamespace := strings.CutPrefix(head, "namespace "); {
	case isNamespace:
		return outline.Declared{Scope: strings.ReplaceAll(name, " ", "")}
	// One part of a partial class gives its access for all.
	case outline.Has("public|protected", head), outline.Has("partial", head) && !outline.Has("internal|private", head), outline.Has("interface", parent) && !outline.Has("private", head):
		return outline.Declared{Names: outline.MemberName(head), Opens: outline.Has("class|interface|struct|record", head) && !strings.Contains(head, ") where ")}
	default:
		return outline.Declared{}
	}
}
