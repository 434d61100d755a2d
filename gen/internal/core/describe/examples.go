package describe

import (
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/core/byteset"
)

// sdkFences names the code blocks that show one language's SDK. Any other block, such as
// a shell command or a JSON document, is for every reader.
var sdkFences = map[string]bool{
	"typescript": true, "javascript": true, "python": true, "go": true, "csharp": true,
	"fsharp": true, "java": true, "yaml": true, "hcl": true, "terraform": true, "pcl": true, "pp": true,
}

// chooseExamples removes the code of other languages, each {{% example %}} that is then left
// without code, and the markers. Markers need not be balanced.
func (f *Filter) chooseExamples(text string) string {
	if !hasExamples(text) {
		return text
	}
	room := spareRoom.Get().(*[]byte)
	defer spareRoom.Put(room)
	s := exampleScanner{fence: f.markers.Fence, out: (*room)[:0], example: -1}
	for len(text) > 0 {
		line := firstLine(text)
		if block, name := codeBlock(text, line); block != "" {
			s.code(block, name)
			text = text[len(block):]
			continue
		}
		s.prose(line)
		text = text[len(line):]
	}
	s.endExample()
	s.endRun()
	*room = s.out
	return string(s.out)
}

// spareRoom hands the memory of a scanner from one description to the next.
var spareRoom = sync.Pool{New: func() any { return new([]byte) }}

func hasExamples(text string) bool {
	return strings.Contains(text, "```") || strings.Contains(text, "{{%") || strings.Contains(text, "<!--")
}

type exampleScanner struct {
	fence string
	out   []byte
	// removed is set from a removal until the next text, so that no run of blank lines is left.
	removed bool
	// example is where the open {{% example %}} starts in out, or -1.
	example        int
	exampleHasCode bool
	// A YAML block is an example only beside other languages' blocks: alone, it is a document.
	// loneYAML is where such a block starts in out, and runLength counts the blocks in a row.
	loneYAML  int
	runLength int
	inChooser bool
}

func (s *exampleScanner) code(block, name string) {
	if !sdkFences[name] {
		s.endRun()
		s.keep(block)
		return
	}
	s.runLength++
	if s.runLength == 2 && s.loneYAML > 0 {
		s.out = s.out[:s.loneYAML-1]
	}
	switch {
	case name == s.fence:
		s.exampleHasCode = true
		s.keep(block)
	case name == "yaml" && s.runLength == 1 && s.example < 0 && !s.inChooser:
		s.loneYAML = len(s.out) + 1
		s.keep(block)
	default:
		s.removed = true
	}
}

func (s *exampleScanner) endRun() { s.runLength, s.loneYAML = 0, 0 }

func (s *exampleScanner) prose(line string) {
	if strings.TrimSpace(line) == "" {
		if !s.removed || !endsInBlankLine(s.out) {
			s.out = append(s.out, line...)
		}
		return
	}
	s.endRun()
	before, tag, rest := cutMarker(line)
	// A line that has only markers goes whole. One that a closing fence began has text already.
	hasText := len(s.out) > 0 && s.out[len(s.out)-1] != '\n'
	for ; tag != ""; before, tag, rest = cutMarker(rest) {
		if strings.TrimSpace(before) != "" {
			s.keep(before)
			hasText = true
		}
		s.mark(tag)
	}
	if hasText || strings.TrimSpace(before) != "" {
		s.keep(before)
	}
}

func (s *exampleScanner) mark(tag string) {
	s.removed = true
	if strings.HasPrefix(tag, "<") {
		s.inChooser = strings.Contains(tag, "Start")
		return
	}
	s.endExample()
	if strings.Trim(tag, "{%} ") == "example" {
		s.example, s.exampleHasCode = len(s.out), false
	}
}

func (s *exampleScanner) endExample() {
	if s.example >= 0 && !s.exampleHasCode {
		s.out = s.out[:s.example]
	}
	s.example = -1
}

func (s *exampleScanner) keep(text string) {
	s.out = append(s.out, text...)
	s.removed = false
}

func endsInBlankLine(b []byte) bool {
	tail := strings.ReplaceAll(string(b[max(len(b)-4, 0):]), "\r", "")
	return len(b) == 0 || strings.HasSuffix(tail, "\n\n")
}

func firstLine(text string) string {
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		return text[:i+1]
	}
	return text
}

// codeBlock returns the fenced block that text starts with, if it does, and the block's language.
// A block that is never closed ends at the next marker, or else with the text.
func codeBlock(text, first string) (block, name string) {
	opening := strings.TrimLeft(first, " \t")
	if !strings.HasPrefix(opening, "```") {
		return "", ""
	}
	info := strings.TrimLeft(opening, "`")
	if strings.Contains(info, "`") {
		return "", ""
	}
	fence := opening[:len(opening)-len(info)]
	name, _, _ = strings.Cut(strings.TrimSpace(info), " ")
	end := len(first)
	for end < len(text) {
		// The lines before the next of these bytes have neither a fence nor a marker.
		next := inFenceOrMarker.Next(text, end)
		end += strings.LastIndexByte(text[end:next], '\n') + 1
		line := firstLine(text[end:])
		trimmed := strings.TrimSpace(line)
		before, tag, _ := cutMarker(line)
		if tag != "" && (strings.HasPrefix(trimmed, "{{%") || strings.HasPrefix(trimmed, "<!--")) {
			break
		}
		if rest, ok := strings.CutPrefix(trimmed, fence); ok && (tag != "" || strings.TrimLeft(rest, "`") == "") {
			end += len(before)
			break
		}
		end += len(line)
	}
	return text[:end], name
}

var inFenceOrMarker = byteset.Of(func(c byte) bool { return c == '`' || c == '%' || c == '!' })
