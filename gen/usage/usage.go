// Package usage finds out what a Pulumi program uses of its packages, so that their SDKs can leave out the rest.
// It is shared with the commands, and is not API.
//
// It parses no language. A program is the set of words in its sources, comments and strings included, and it uses a
// member if it has one of the names that the SDK declares for it, and the name of its module. No way of importing,
// renaming or exporting a name again avoids spelling it once, so this can keep too much, but not too little.
package usage

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Used is the pattern that stands for what the program names.
const Used = "used"

// A Request is one of a program's packages, with the options that its SDK is generated with. Their Only may hold [Used].
type Request struct {
	Package *schema.Package
	Options gen.Options
}

// A Choice says what one SDK has to hold.
type Choice struct {
	// Only takes the place of the request's patterns. It is empty for the whole SDK.
	Only []string
	// Warnings name the libraries that could not be read, and say what follows from that.
	Warnings []string
}

// Choose returns a choice for each request. It has to be given all of the program's local
// packages at once, since the SDK of one may need members of another, as a component that returns its resources does.
func Choose(ctx context.Context, p Program, requests []Request) ([]Choice, error) {
	choices := make([]Choice, len(requests))
	for i, req := range requests {
		choices[i].Only = slices.Clone(req.Options.Only)
	}
	if slices.ContainsFunc(requests, Request.isUsed) {
		if err := chooseUsed(ctx, p, requests, choices); err != nil {
			return nil, fmt.Errorf("finding what the program uses: %w", err)
		}
	}
	for addReferenced(requests, choices) {
	}
	return choices, nil
}

func (r Request) isUsed() bool { return slices.Contains(r.Options.Only, Used) }

// chooseUsed replaces [Used] in each choice that has it.
func chooseUsed(ctx context.Context, p Program, requests []Request, choices []Choice) error {
	sdks := make([]*sdk, len(requests))
	for i, req := range requests {
		var err error
		if sdks[i], err = newSDK(req, p.Language); err != nil {
			return err
		}
	}
	s, err := scan(ctx, p, sdks)
	if err != nil {
		return err
	}
	for i, req := range requests {
		if !req.isUsed() {
			continue
		}
		name, choice := req.Package.Name, &choices[i]
		found, unread, err := s.wordsFor(ctx, sdks[i])
		if err != nil {
			return err
		}
		if len(unread) > 0 {
			choice.Only = nil
			for _, l := range unread {
				choice.Warnings = append(choice.Warnings, fmt.Sprintf("the SDK of %s is whole, because the library %s depends on it and %s", name, l.name, l.unread))
			}
			slices.Sort(choice.Warnings)
			choice.Warnings = slices.Compact(choice.Warnings)
			continue
		}
		// The config is in every subset. Naming it keeps the list from being empty, which would mean the whole SDK.
		choice.Only[slices.Index(choice.Only, Used)] = req.Package.Config.Token
		choice.Only = append(slices.DeleteFunc(choice.Only, func(pattern string) bool { return pattern == Used }), patterns(sdks[i].roots(found))...)
		if len(s.unknown) > 0 {
			choice.Warnings = []string{"these dependencies are not installed yet: " + strings.Join(s.unknown, ", ") +
				`. If one of them imports an SDK that has "only: used", run "sdkforge install" again once it is`}
			s.unknown = nil // Once is enough.
		}
	}
	return nil
}

// addReferenced adds to each subset what the other SDKs refer to, and reports whether there was any.
func addReferenced(requests []Request, choices []Choice) (added bool) {
	for i, from := range requests {
		if len(from.Package.Imports) == 0 {
			continue
		}
		only := choices[i].Only
		if len(only) == 0 {
			only = []string{"*"}
		}
		// These are the definitions of the copy of a package that was loaded for the references, so they go by their tokens.
		referenced := map[string][]*schema.Definition{}
		for def := range reach.Select(from.Package, only) {
			referenced[def.Package.Name] = append(referenced[def.Package.Name], def)
		}
		for j, to := range requests {
			if j == i || len(choices[j].Only) == 0 {
				continue
			}
			kept := reach.Select(to.Package, choices[j].Only)
			for _, pattern := range patterns(referenced[to.Package.Name]) {
				if slices.ContainsFunc(reach.Match(to.Package, pattern), func(def *schema.Definition) bool { return !kept.Has(def) }) {
					choices[j].Only, added = append(choices[j].Only, pattern), true
				}
			}
		}
	}
	return added
}

func patterns(defs []*schema.Definition) []string {
	tokens := make([]string, len(defs))
	for i, def := range defs {
		tokens[i] = reach.Quote(def.Token)
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}
