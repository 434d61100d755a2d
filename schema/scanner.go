package schema

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	whitespace = " \t\r\n"
	// maxDepth is the deepest nesting of objects and lists. Real schemas stay under 15.
	maxDepth = 64
	// batchSize is large enough that handing a batch to another goroutine costs little beside scanning it.
	batchSize = 8192
)

var errTooDeep = errors.New("too deep")

// A lexeme is the place of one JSON token: a bracket, a key or a value that has no parts.
type lexeme struct {
	start, end int32
	kind       jsontext.Kind
	// escaped marks a string that has a backslash.
	escaped bool
}

// A batch is some lexemes in a row.
type batch struct {
	lexemes []lexeme
	// err is what follows them, in the last batch: a syntax error, or io.EOF.
	err error
}

// A scanner checks the syntax of a part of a JSON text, and finds its lexemes. Offsets count from the start of the text.
type scanner struct {
	text string
	json *jsontext.Decoder
	base int // where json's input starts in text
}

func newScanner(text string, start, end int) *scanner {
	// From a bytes.Buffer, jsontext reads in place and does not write.
	input := bytes.NewBuffer(unsafe.Slice(unsafe.StringData(text[start:end]), end-start))
	return &scanner{text: text, json: jsontext.NewDecoder(input), base: start}
}

// offset returns the end of the last token.
func (s *scanner) offset() int { return s.base + int(s.json.InputOffset()) }

// next returns the start of the next token.
func (s *scanner) next() int { return startOfToken(s.text, s.offset()) }

func startOfToken(text string, i int) int {
	for i < len(text) && (text[i] <= ' ' || text[i] == ',' || text[i] == ':') {
		i++
	}
	return i
}

// scan returns the next batch, in the memory of one that is done with.
func (s *scanner) scan(done []lexeme) batch {
	lexemes, end := done[:0], s.offset()
	for len(lexemes) < batchSize {
		token, err := s.json.ReadToken()
		if err != nil {
			return batch{lexemes, err}
		}
		start := end
		end = s.offset()
		l := lexeme{end: int32(end), kind: token.Kind()}
		switch l.kind {
		case '"':
			start += strings.IndexByte(s.text[start:end], '"')
			l.escaped = strings.IndexByte(s.text[start:end], '\\') >= 0
		case '{', '[', '}', ']':
			start = end - 1
		default:
			start = startOfToken(s.text, start)
		}
		l.start = int32(start)
		lexemes = append(lexemes, l)
		if s.json.StackDepth() > maxDepth {
			return batch{lexemes, errTooDeep}
		}
	}
	return batch{lexemes: lexemes}
}

// scanAhead returns a function like [scanner.scan], whose batches are made in advance by another goroutine.
// Scanning is half the work of decoding. stop ends that goroutine.
func (s *scanner) scanAhead() (scan func(done []lexeme) batch, stop func()) {
	const lead = 8
	ready, spare, stopped := make(chan batch, lead), make(chan []lexeme, lead+1), make(chan struct{})
	for range lead {
		spare <- nil
	}
	go func() {
		for b := (batch{}); b.err == nil; {
			select {
			case done := <-spare:
				b = s.scan(slices.Grow(done[:0], batchSize))
			case <-stopped:
				return
			}
			select {
			case ready <- b:
			case <-stopped:
				return
			}
		}
	}()
	return func(done []lexeme) batch {
		spare <- done
		return <-ready
	}, func() { close(stopped) }
}
