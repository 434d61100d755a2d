package program

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// A catalog finds an SDK's declarations by the names that programs give them.
type catalog struct {
	*plan.SDK
	// root is the package's import path, as [plainPath] spells it.
	root string
	// packageNames has the name that an import of a module declares, where that is not its folder's.
	packageNames map[string]string
	// byName has the definitions that declare a name, and byModule those in a module or a file, or below it.
	byName, byModule map[string][]*schema.Definition

	declared map[*schema.Definition][]*api.Declaration
	// spellings has the names of each property of the definitions in declared.
	spellings map[*schema.Property][]string
}

var (
	goMajor  = regexp.MustCompile(`(/sdk|/sdk/go)/v\d+(/|$)`)
	filePart = regexp.MustCompile(`(\.index)?(\.js)?$|\._\w+`)
)

// plainPath spells a path with dots. It leaves out Go's major version, and the files that only pass names on.
func plainPath(path string) string {
	return filePart.ReplaceAllString(strings.Trim(strings.ReplaceAll(goMajor.ReplaceAllString(path, "$1$2"), "/", "."), "."), "")
}

// newCatalog indexes the names that are among some words.
func newCatalog(sdk *plan.SDK, words map[string]bool) *catalog {
	c := &catalog{
		SDK: sdk, packageNames: map[string]string{}, byName: map[string][]*schema.Definition{}, byModule: map[string][]*schema.Definition{},
		declared: map[*schema.Definition][]*api.Declaration{}, spellings: map[*schema.Property][]string{},
	}
	add := func(index map[string][]*schema.Definition, key string, def *schema.Definition) {
		if list := index[key]; len(list) == 0 || list[len(list)-1] != def {
			index[key] = append(list, def)
		}
	}
	list, plain := api.NewList(api.Brief, sdk.Surface.Declarer), map[string]string{}
	for _, def := range reach.Definitions(sdk.Package) {
		for _, d := range list.Declare(def) {
			if folder, ok := strings.CutPrefix(d.Slot, "package "); ok {
				c.packageNames[plainPath(folder)] = d.Name
			} else if d.Kind == api.Package {
				c.root, c.packageNames[""] = plainPath(d.Name), d.Type.String()
			} else if isStatic(d) && words[d.Name] {
				add(c.byName, d.Name, def)
			}
			module := d
			if d.Parent != nil {
				module = d.Parent
			}
			if module.Kind != api.Module {
				continue
			}
			if plain[module.Name] == "" {
				plain[module.Name] = plainPath(module.Name)
			}
			for path := plain[module.Name]; path != ""; path = path[:max(strings.LastIndexByte(path, '.'), 0)] {
				add(c.byModule, path, def)
			}
		}
	}
	return c
}

// isStatic reports a declaration that a program reaches by its path, and not through a value.
func isStatic(d *api.Declaration) bool {
	return d.Parent != nil && d.Kind != api.Constructor && d.Kind != api.Method && d.Kind != api.Builder && (d.Property == nil && d.Kind != api.Parameter || d.Slot == "config")
}

// inside returns a plain path from the SDK's root, and whether it is in the SDK.
func (c *catalog) inside(path string) (string, bool) {
	if path == c.root {
		return "", true
	}
	return strings.CutPrefix(path, c.root+".")
}

// packageName returns the name that a Go import declares.
func (c *catalog) packageName(path, otherwise string) string {
	if module, ok := c.inside(plainPath(path)); ok && c.packageNames[module] != "" {
		return c.packageNames[module]
	}
	return otherwise
}

func (c *catalog) declarations(def *schema.Definition) []*api.Declaration {
	list, known := c.declared[def]
	if !known && def.Package == c.Package {
		list = c.Declarations(def, api.Complete)
		c.declared[def] = list
		for _, d := range list {
			if p := d.Property; p != nil && !slices.Contains(c.spellings[p], d.Name) {
				c.spellings[p] = append(c.spellings[p], d.Name)
			}
		}
	}
	return list
}

// symbols returns the declarations, with their overloads, that have a name in a module, in one of its files, or in a class.
func (c *catalog) symbols(in, name string) (found []*api.Declaration) {
	for _, def := range c.byName[name] {
		list := c.declarations(def)
		isFile := slices.ContainsFunc(list, func(d *api.Declaration) bool { return d.Kind == api.Module && plainPath(d.Name) == in })
		for _, d := range list {
			if d.Name == name && isStatic(d) && (plainPath(d.Parent.Path()) == in || isFile && d.Parent.Kind == api.Module) {
				found = append(found, d)
			}
		}
	}
	return found
}

// children returns the declarations of a kind that belong to a class.
func (c *catalog) children(class *api.Declaration, wanted func(*api.Declaration) bool) (found []*api.Declaration) {
	for _, d := range c.declarations(class.Definition) {
		if d.Parent == class && wanted(d) {
			found = append(found, d)
		}
	}
	return found
}
