package schema

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	duplicateKey = "duplicate key %q"
	tooDeep      = "the schema is nested deeper than the limit of %d levels"
)

// damage looks for the causes that make nonsense of a parser's own message.
func (s *source) damage() (Diagnostic, bool) {
	const marker = "<<<<<<<"
	at := strings.Index(s.text, "\n"+marker) + 1
	if at > 0 || strings.HasPrefix(s.text, marker) {
		return Diagnostic{Pos: Pos{s, int32(at)}, Message: "the file has a merge conflict marker", Hint: "resolve the conflict first"}, true
	}
	if utf8.ValidString(s.text) {
		return Diagnostic{}, false
	}
	for {
		r, size := utf8.DecodeRuneInString(s.text[at:])
		if r == utf8.RuneError && size == 1 {
			break
		}
		at += size
	}
	// A file that is cut off can end in half a character.
	return Diagnostic{Pos: Pos{s, int32(at)}, Message: "the file is not valid UTF-8", Hint: "save it as UTF-8"}, utf8.FullRuneInString(s.text[at:])
}

// explain names the cause of a JSON syntax error.
func (s *source) explain(err error) Diagnostics {
	if d, found := s.damage(); found {
		return Diagnostics{d}
	}
	var problems Diagnostics
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) {
		end := len(strings.TrimRight(s.json, whitespace))
		problems.Errorf(s.pos(end), "the file is cut off: it ends in the middle of the JSON")
		return problems
	}
	at := min(int(syntax.ByteOffset), len(s.json))
	before, rest := strings.TrimRight(s.json[:at], whitespace), s.json[at:]
	after := strings.TrimLeft(strings.TrimPrefix(rest, ","), whitespace)
	closes := strings.HasPrefix(after, "}") || strings.HasPrefix(after, "]")
	switch {
	case errors.Is(err, jsontext.ErrDuplicateName):
		problems.Errorf(s.pos(at), duplicateKey, syntax.JSONPointer.LastToken()).Related = s.find(syntax.JSONPointer)
	case strings.HasPrefix(after, "//"), strings.HasPrefix(after, "/*"), strings.HasPrefix(after, "#"):
		problems.Errorf(s.pos(len(s.json)-len(after)), "JSON does not allow comments").Hint = "remove the comment, or write the schema as YAML"
	case closes && strings.HasPrefix(rest, ","):
		problems.Errorf(s.pos(at), "JSON does not allow a trailing comma")
	case closes && strings.HasSuffix(before, ","):
		problems.Errorf(s.pos(len(before)-1), "JSON does not allow a trailing comma")
	default:
		problems.Errorf(s.pos(at), "invalid JSON: %v", syntax.Err)
	}
	return problems
}

// find returns the place of the first value that a JSON pointer names, or zero.
func (s *source) find(pointer jsontext.Pointer) Pos {
	d := newDecoder(s, 0, len(s.json))
	for token := range pointer.Tokens() {
		if !d.seek(token) {
			return Pos{}
		}
	}
	return d.keyPos
}
