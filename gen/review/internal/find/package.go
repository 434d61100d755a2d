package find

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

func (c *comparison) onPackage(place Place) subject {
	return subject{token: "pulumi:providers:" + c.New.Name, Place: place}
}

func (c *comparison) comparePackage() {
	if c.Old == nil {
		return
	}
	c.compareLanguages()
	c.compareSecrets()
	c.compareDependencies()
	c.compareOverlays()
	c.Details += min(len(c.Old.Errors), 1)
	if c.isRenamed() {
		c.packageRenamed().Deployed = harm.Breaks
	}
	if before, after := plugin(c.Old), plugin(c.New); before != after {
		c.add(rules.PluginChanged, c.onPackage(inNew(c.New.Pos)), arrow(before, after)).Deployed = harm.MayBreak
	}
	c.compareOptions()
	c.Descriptions += differ(c.Old.Description, c.New.Description)
	after := metadata(c.New)
	for i, before := range metadata(c.Old) {
		c.Details += differ(before, after[i])
	}
}

func (c *comparison) isRenamed() bool { return c.Old.Name != c.New.Name }

func (c *comparison) packageRenamed() *Finding {
	return c.add(rules.PackageRenamed, c.onPackage(inNew(c.New.Pos)), arrow(c.Old.Name, c.New.Name))
}

// importChanged returns the cause of a change to what programs import.
func (c *comparison) importChanged(d delta) *Finding {
	if c.isRenamed() {
		return c.packageRenamed()
	}
	detail := arrow(d.Old.ShortPath(), d.New.ShortPath())
	if !d.IsRenamed() {
		detail = arrow(d.Old.Type.String(), d.New.Type.String()) // The name that the import declares.
	}
	options := c.options[d.language]
	return c.add(rules.ImportChanged, c.onPackage(options.claim(options.spelling(d))), options.language.Key+": "+detail)
}

// hasHints reports whether a package has willReplaceOnChanges anywhere.
func hasHints(items []*pair.Item) bool {
	return slices.ContainsFunc(items, func(it *pair.Item) bool {
		lists := it.Properties()
		return slices.ContainsFunc(lists[:], func(list []*schema.Property) bool {
			return slices.ContainsFunc(list, func(p *schema.Property) bool { return p.WillReplaceOnChanges })
		})
	})
}

// noteHints makes one finding of the properties that differ only because one schema has no hints at all.
func (c *comparison) noteHints() {
	if len(c.hinted) == 0 {
		return
	}
	verb := "is new"
	if hasHints(c.pairs.Old) {
		verb = "is gone"
	}
	f := c.add(rules.ReplaceHints, c.onPackage(inNew(c.New.Pos)), verb)
	slices.Sort(c.hinted)
	c.hinted = slices.Compact(c.hinted)
	f.Detail = fmt.Sprintf("willReplaceOnChanges %s, on %d of the properties", verb, len(c.hinted))
}

func plugin(pkg *schema.Package) string {
	var parts []string
	if pkg.Parameterization != nil {
		parts = append(parts, pkg.Parameterization.BaseName)
	}
	if pkg.PluginDownloadURL != "" {
		parts = append(parts, pkg.PluginDownloadURL)
	}
	return strings.Join(parts, " from ")
}

func metadata(pkg *schema.Package) []string {
	parameters := ""
	for p := pkg.Parameterization; p != nil; p = p.Base {
		parameters += fmt.Sprintln(p.BaseVersion, string(p.Parameter), p.Extension)
	}
	return []string{
		pkg.DisplayName, strings.Join(pkg.Keywords, "\n"), pkg.Homepage, pkg.License,
		pkg.Attribution, pkg.Repository, pkg.LogoURL, pkg.Publisher,
		pkg.Namespace, fmt.Sprint(pkg.SupportPack), fmt.Sprint(pkg.Dependencies), parameters,
	}
}

// differ counts a change.
func differ[T comparable](before, after T) int {
	if before != after {
		return 1
	}
	return 0
}

// arrow spells a change, in which either side can be missing.
func arrow(before, after string) string {
	return cmp.Or(before, "none") + " → " + cmp.Or(after, "none")
}
