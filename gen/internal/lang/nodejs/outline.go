package nodejs

import (
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

// Outline implements [backend.Outliner].
func (s *Surface) Outline(name string, source []byte, private bool) *outline.Outline {
	if stem, extension := splitSource(name); private || extension == "" || slices.Contains(s.opts.ExtraTypeScriptFiles, stem+".ts") {
		return nil
	}
	return syntax.Read(strings.Join(segments(path.Dir(name)), "."), source)
}

var syntax = &outline.Syntax{
	Comment: backend.SlashComment, Text: backend.Quoted + "|`(?:[^`\\\\]|\\\\.)*`", LinesEnd: true, Declares: declares,
}

func declares(head, parent string) outline.Declared {
	const exported = `^export (?:(?:declare|default|abstract|async|const) )*`
	if names := outline.Find(exported+`(?:class|interface|enum|namespace) (NAME)`, head); names != nil {
		return outline.Declared{Names: names, Opens: true}
	}
	if list := outline.Find(`^export (?:type )?\{ (.*?) \}`, head); list != nil {
		var names []string
		for item := range strings.SplitSeq(list[0], " , ") {
			names = append(names, outline.Find(`(NAME)$`, item)...)
		}
		return outline.Declared{Names: names}
	}
	pattern := exported + `(?:function(?: \*)?|const|let|var|type|import|\* as) (NAME)|^export \* from (.*)|^(?:module \. )?exports \. (NAME)$`
	if parent != "" && outline.Find(exported+`namespace `, parent) == nil {
		if strings.HasPrefix(head, "private ") {
			return outline.Declared{}
		}
		pattern = `^(?:(?:public|protected|static|readonly|abstract|declare|override|async|get|set) )*(NAME)`
	}
	return outline.Declared{Names: outline.Find(pattern, head)}
}
