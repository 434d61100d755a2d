package java

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

// Outline implements [backend.Outliner]. Java has no way to hide a public class, so no overlay is private.
func (*Surface) Outline(name string, source []byte, _ bool) *outline.Outline {
	if !strings.HasSuffix(name, ".java") || strings.HasPrefix(name, "src/test/") {
		return nil
	}
	return syntax.Read("", source)
}

// An annotation counts as a comment, since one that comes or goes changes no call.
var syntax = &outline.Syntax{
	Comment:  backend.SlashComment + `|@[\w.]*[A-Z]\w*(?:\((?:"(?:[^"\\]|\\.)*"|[^")])*(?:\)|\z))?`,
	Text:     backend.TripleQuoted + "|" + backend.Quoted,
	Declares: declares,
}

func declares(head, parent string) outline.Declared {
	switch name, isPackage := strings.CutPrefix(head, "package "); {
	case isPackage:
		return outline.Declared{Scope: strings.ReplaceAll(name, " ", "")}
	case outline.Has("public|protected", head), outline.Has("interface", parent) && !outline.Has("private", head):
		return outline.Declared{Names: outline.MemberName(head), Opens: outline.Has("class|interface|enum|record", head)}
	default:
		return outline.Declared{}
	}
}
