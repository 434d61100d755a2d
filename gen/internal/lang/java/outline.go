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
	Comment:  backend.SlashComment + `|@[\w.]*[A-Z]\w*(?:\((?:"(?:[^"\\]|\\.)*"|[^")])*\))?`,
	Text:     backend.TripleQuoted + "|" + backend.Quoted,
	Declares: declares,
}

func declares(head, parent string) outline.Declared {
	has := func(words, in string) bool { return outline.Find(`\b(?:`+words+`)\b`, in) != nil }
	switch name, isPackage := strings.CutPrefix(head, "package "); {
	case isPackage:
		return outline.Declared{Scope: strings.ReplaceAll(name, " ", "")}
	case has("public|protected", head), has("interface", parent) && !has("private", head):
		return outline.Declared{Names: outline.MemberName(head), Opens: has("class|interface|enum|record", head)}
	default:
		return outline.Declared{}
	}
}
