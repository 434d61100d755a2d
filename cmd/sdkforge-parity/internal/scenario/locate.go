package scenario

import (
	"path"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A Dialect is what a scenario has to know about a language.
type Dialect struct {
	// Extension ends the names of Pulumi's source files.
	Extension string
	// Signs find, in those files, the name that a program uses for each token.
	// So both SDKs are driven by Pulumi's names, and no rule of sdkforge's decides what is tested.
	Signs []Sign
	// Config matches the path of a file that has the getters of the configuration. Its folder is that of the steps that read it.
	Config *regexp.Regexp
	// Omits reports the methods and functions that Pulumi's generator leaves out, and that no program can be using. It may be nil.
	Omits func(*schema.Function) bool
	// Rename gives the name of a property as an argument. Nil keeps the name on the wire.
	Rename func(string) string
	// NarrowsUnions says that the driver may pass another member of a union than the step has, because the SDK's type has only that one.
	NarrowsUnions bool
	// Forms lists the further ways in which each action's arguments can be written.
	Forms map[step.Action][]string
}

// A Sign is a line that passes a token to the runtime. The last declaration above it is what does the actions.
type Sign struct {
	Actions []step.Action
	// Hint is text on every line that Use matches. Use captures the token, and Declaration the name.
	Hint             string
	Use, Declaration *regexp.Regexp
}

// Sources are the files of Pulumi's SDK.
type Sources interface {
	Sources(extension string) ([]string, error)
	Read(name string) ([]byte, error)
}

type target struct {
	action step.Action
	token  string
}

type place struct{ folder, name string }

func (d Dialect) locate(sdk Sources, files []string) (map[target]place, error) {
	places := map[target]place{}
	for _, file := range files {
		text, err := sdk.Read(file)
		if err != nil {
			return nil, err
		}
		lines := strings.Split(string(text), "\n")
		for _, sign := range d.Signs {
			for i, line := range lines {
				if !strings.Contains(line, sign.Hint) {
					continue
				}
				use := sign.Use.FindStringSubmatch(line)
				if use == nil {
					continue
				}
				for _, action := range sign.Actions {
					// Go's generic variant has every token again, one folder further down.
					key, folder := target{action, use[1]}, path.Join("/", path.Dir(file))
					if known, ok := places[key]; !ok || len(folder) < len(path.Join("/", known.folder)) {
						places[key] = place{path.Dir(file), lastDeclared(sign.Declaration, lines[:i])}
					}
				}
			}
		}
	}
	return places, nil
}

func lastDeclared(declaration *regexp.Regexp, lines []string) string {
	for i := len(lines) - 1; i >= 0; i-- {
		if match := declaration.FindStringSubmatch(lines[i]); match != nil {
			return match[1]
		}
	}
	return ""
}
