// Package stack finds the deployed resources that the findings of a review touch.
//
// It reads what "pulumi stack export" writes. It looks into no secret, and no value of a state is in a result or in an error.
package stack

import (
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/schema/input"
)

const maxResources = 1_000_000

var errTooMany = fmt.Errorf("has more than the limit of %d resources", maxResources)

// A State is the resources of one stack.
type State struct{ Resources []*Resource }

// A Resource is one entry of a state. Its values stay text until a finding asks for them.
type Resource struct {
	URN     string         `json:"urn"`
	Type    string         `json:"type"`
	Inputs  jsontext.Value `json:"inputs"`
	Outputs jsontext.Value `json:"outputs"`
	// External marks one that the program only looks up, and Delete one that has been replaced.
	External       bool   `json:"external"`
	Delete         bool   `json:"delete"`
	SourcePosition string `json:"sourcePosition"`
}

var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// Read reads an exported stack, or the checkpoint of a local backend. name is for messages.
func Read(name string, r io.Reader) (*State, error) {
	type deployment struct {
		Resources []*Resource `json:"resources"`
	}
	var file struct {
		Version    int         `json:"version"`
		Deployment *deployment `json:"deployment"`
		Checkpoint *struct {
			Latest deployment `json:"latest"`
		} `json:"checkpoint"`
	}
	limited := &io.LimitedReader{R: r, N: int64(input.State) + 1}
	count := 0
	counting := json.WithUnmarshalers(json.UnmarshalFromFunc(func(*jsontext.Decoder, **Resource) error {
		if count++; count > maxResources {
			return errTooMany
		}
		return errors.ErrUnsupported // It has the resource read in the usual way.
	}))
	err := json.UnmarshalRead(input.Decoded(limited), &file, lenient, counting)
	if file.Checkpoint != nil {
		file.Deployment = &file.Checkpoint.Latest
	}
	notAState := func(why string) error {
		return fmt.Errorf("%s is not a stack's state: %s\n  write one with \"pulumi stack export --file FILE\"", name, why)
	}
	// The library's messages quote the text, which may be a secret.
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	meaning, isMeaning := errors.AsType[*json.SemanticError](err)
	switch {
	case limited.N == 0:
		return nil, &input.TooLargeError{Name: name, Limit: input.State}
	case errors.Is(err, errTooMany):
		return nil, fmt.Errorf("%s %w", name, errTooMany)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, notAState("it is empty, or ends too soon")
	case isSyntax:
		return nil, notAState(fmt.Sprintf("it is not JSON at byte %d", syntax.ByteOffset))
	case isMeaning:
		return nil, notAState(fmt.Sprintf("it has another kind of value at byte %d", meaning.ByteOffset))
	case err != nil:
		return nil, fmt.Errorf("reading %s: %w", name, err)
	case file.Deployment == nil:
		return nil, notAState(`it has no "deployment"`)
	case file.Version < 2 || file.Version > 4:
		return nil, fmt.Errorf("%s has version %d of Pulumi's state, and sdkforge reads 2 to 4", name, file.Version)
	}
	for i, resource := range file.Deployment.Resources {
		if resource == nil || resource.URN == "" || resource.Type == "" {
			return nil, notAState(fmt.Sprintf("resource %d has no URN or no type", i+1))
		}
	}
	return &State{file.Deployment.Resources}, nil
}

// Place returns the line that made the resource, in a file of the project, or nothing. Go's paths start with parts that lead out of it.
func (r *Resource) Place() (file string, line int) {
	position, err := url.Parse(r.SourcePosition)
	if err != nil || position.Path == "" {
		return "", 0
	}
	number, _, _ := strings.Cut(position.Fragment, ",")
	line, _ = strconv.Atoi(number)
	return path.Clean(strings.TrimPrefix(strings.ReplaceAll(position.Path, `\`, "/"), "/")), line
}

// Versions returns those that the providers of a package have, each as often as it is there.
func (s *State) Versions(pkg string) (versions []string) {
	for _, r := range s.Resources {
		var inputs struct {
			Version string `json:"version"`
		}
		if r.Type == "pulumi:providers:"+pkg && !r.Delete && json.Unmarshal(r.Inputs, &inputs, lenient) == nil && inputs.Version != "" {
			versions = append(versions, inputs.Version)
		}
	}
	return versions
}
