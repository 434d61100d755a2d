package python

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

// Outline implements [backend.Outliner].
func (s *Surface) Outline(name string, source []byte, private bool) *outline.Outline {
	own := s.library.own
	folders, ok := overlay{path: strings.TrimPrefix(name, own.options.importName(own.pkg)+"/"), private: private}.packageFolders()
	if !ok {
		return nil
	}
	return syntax.Read(strings.Join(folders, "."), source)
}

var syntax = &outline.Syntax{
	Comment: `#.*|'''(?s:.*?)'''|` + backend.TripleQuoted, Text: backend.Quoted, Indents: true, Declares: declares,
}

func declares(head, _ string) outline.Declared {
	names := outline.Find(`^(?:async def|def|class|type) (NAME)|^(NAME)(?: : .+)?$`, head)
	if len(names) == 0 || isKeyword(names[0]) || strings.HasPrefix(names[0], "_") && names[0] != "__init__" {
		return outline.Declared{}
	}
	return outline.Declared{Names: names, Opens: strings.HasPrefix(head, "class ")}
}
