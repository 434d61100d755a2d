package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/gen/project"
)

// discover fills in the keys that the repository shows without its schema.
func (p *Plan) discover(ctx context.Context, calls []call, fetchesRefs bool) (err error) {
	f := &p.Project
	isNew := f.Version == 0
	f.Version = project.FormatVersion
	f.MapPaths(func(name string) string { return filepath.ToSlash(filepath.Clean(name)) })
	if f.Schema == "" {
		if f.Schema, err = p.repo.findSchema(); err != nil {
			return err
		}
	}
	if f.Out == "" {
		if f.Out, err = p.repo.findOut(); err != nil {
			return err
		}
	}
	if f.Refs == "" && (fetchesRefs || exists(refsFolder)) {
		f.Refs = refsFolder
	}
	// A key that a project file leaves out is a choice, and stays out.
	if isNew {
		f.Readme, f.License = cmp.Or(f.Readme, p.repo.findDocument(readmeName)), cmp.Or(f.License, p.repo.findDocument(licenseName))
		if len(f.Languages) == 0 {
			f.Languages, err = p.repo.findLanguages(ctx, f.Out, calls)
		}
	}
	if err != nil {
		return err
	}
	chosen, err := f.Options().Chosen()
	for _, language := range chosen {
		p.languages = append(p.languages, language.Name)
	}
	if err != nil {
		return err
	}
	return p.findUncommitted(ctx)
}

func (p *Plan) folderOf(language string) string { return path.Join(p.Project.Out, language) }

func (p *Plan) manifestOf(language string) string {
	return path.Join(p.Project.Out, gen.Language{Name: language}.Manifest())
}

func (p *Plan) hasSwitched(language string) bool { return exists(p.manifestOf(language)) }

// findUncommitted finds the languages whose folder is ignored on purpose. One that has sources in git all the same is committed.
func (p *Plan) findUncommitted(ctx context.Context) error {
	for _, language := range p.languages {
		folder := p.folderOf(language)
		hidden, err := p.repo.ignoreRules(ctx, []string{folder + "/README.md"})
		if err != nil {
			return err
		}
		if len(hidden) > 0 && !clone.HasSources(p.repo.files, folder, language) {
			p.uncommitted = append(p.uncommitted, language)
		}
	}
	return nil
}

// settleWithSchema fills in the keys that depend on the schema. given holds those that were set beforehand.
func (p *Plan) settleWithSchema(given project.File) error {
	if given.Version == 0 && len(given.Languages) == 0 {
		p.languages = matching(p.languages, func(language string) bool {
			obstacle := habitsOf[language].obstacle
			if obstacle == nil || obstacle(p.pkg) == "" {
				return true
			}
			p.notSwitched = append(p.notSwitched, language+": "+obstacle(p.pkg))
			return false
		})
		if p.Project.Languages = p.languages; len(p.languages) == 0 {
			return errors.New("no language can switch; " + strings.Join(p.notSwitched, "; "))
		}
	}
	if given.SDKVersion == "" {
		p.Project.SDKVersion = p.findVersion()
	}
	// Once an SDK is ours, its users have had what the project file says.
	if given.MinPulumi == "" && !slices.ContainsFunc(p.languages, p.hasSwitched) {
		p.Project.MinPulumi = p.findMinPulumi()
	}
	if !p.refersToOthers() && given.Refs == "" {
		p.Project.Refs = ""
	}
	p.trial.SDKVersion, p.trial.MinPulumi, p.trial.Languages = p.Project.SDKVersion, p.Project.MinPulumi, p.languages
	return nil
}

func (p *Plan) refersToOthers() bool {
	return slices.ContainsFunc(p.languages, func(language string) bool { return len(p.pkg.For(language).Imports) > 0 })
}

// sideFolder matches the paths of what a repository keeps beside its product, schemas and SDKs included.
var sideFolder = regexp.MustCompile(`(^|/)(examples?|tests?|testdata|fixtures|node_modules|vendor|upstream|third_party)/`)

var schemaName = regexp.MustCompile(`(^|/)schema\.(json|ya?ml)(\.gz)?$`)

// findSchema returns the repository's one schema.
func (r *repository) findSchema() (string, error) {
	candidates := matching(r.files, func(p string) bool { return schemaName.MatchString(p) && !sideFolder.MatchString(p) })
	for _, better := range []func(string) bool{
		func(p string) bool { return strings.HasPrefix(path.Base(path.Dir(p)), "pulumi-resource-") },
		func(p string) bool { return strings.Contains(r.read("Makefile"), p) },
		func(p string) bool { return path.Dir(p) == "." },
	} {
		if narrowed := matching(candidates, better); len(narrowed) > 0 {
			candidates = narrowed
		}
	}
	switch len(candidates) {
	case 1:
		return candidates[0], nil
	case 0:
		binary := "bin/pulumi-resource-NAME"
		if built, _ := filepath.Glob("bin/pulumi-resource-*"); len(built) == 1 {
			binary = filepath.ToSlash(built[0])
		}
		return "", fmt.Errorf("there is no schema.json or schema.yaml in this folder or below it\n"+
			"  run migrate at the top of the provider's repository, and name the schema or the built provider: sdkforge migrate %s", binary)
	}
	return "", fmt.Errorf("there are several schemas: %s\n  name the one that the SDKs are made from: sdkforge migrate %s",
		strings.Join(candidates, ", "), candidates[0])
}

// findOut returns the folder that holds the shipped SDKs, each in a folder with its language's name.
func (r *repository) findOut() (string, error) {
	found := map[string]bool{}
	for _, file := range r.files {
		if base := path.Base(file); base != "pulumi-plugin.json" && base != "utilities.ts" || sideFolder.MatchString(file) {
			continue
		}
		segments := strings.Split(file, "/")
		if i := slices.IndexFunc(segments, isLanguage); i >= 0 {
			found[path.Clean(path.Join(segments[:i]...))] = true
		}
	}
	switch folders := slices.Sorted(maps.Keys(found)); {
	case len(folders) == 0 || found["sdk"]:
		return "sdk", nil
	case len(folders) == 1:
		return folders[0], nil
	default:
		return "", errors.New("there are SDKs in several folders: " + strings.Join(folders, ", ") + "\n  choose one with --out")
	}
}

func isLanguage(name string) bool { return slices.Contains(project.LanguageNames(), name) }

// findLanguages returns those with an SDK in the repository, and those that the pipeline generates into an ignored folder.
func (r *repository) findLanguages(ctx context.Context, out string, calls []call) ([]string, error) {
	var shipped, generated, defaults []string
	for _, language := range gen.Languages() {
		folder := path.Join(out, language.Name)
		hidden, err := r.ignoreRules(ctx, []string{folder + "/README.md"})
		if err != nil {
			return nil, err
		}
		inPipeline := slices.ContainsFunc(calls, func(c call) bool { return slices.Contains(c.languages, language.Name) })
		if slices.ContainsFunc(r.files, func(p string) bool { return isInside(p, folder) }) || len(hidden) > 0 && (inPipeline || exists(folder)) {
			shipped = append(shipped, language.Name)
		}
		if inPipeline {
			generated = append(generated, language.Name)
		}
		if language.Default {
			defaults = append(defaults, language.Name)
		}
	}
	for _, languages := range [][]string{shipped, generated} {
		if len(languages) > 0 {
			return languages, nil
		}
	}
	return defaults, nil
}

var (
	readmeName  = regexp.MustCompile(`(?i)^readme\.(md|markdown)$`)
	licenseName = regexp.MustCompile(`(?i)^licen[cs]e(\.md|\.txt)?$`)
)

// findDocument returns a file at the top of the repository that has such a name and is not empty, or "".
func (r *repository) findDocument(name *regexp.Regexp) string {
	return cmp.Or(matching(r.files, func(p string) bool { return name.MatchString(p) && strings.TrimSpace(r.read(p)) != "" })...)
}

func matching(paths []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return !keep(p) })
}

// isInside reports whether a path is a folder itself, or is below it.
func isInside(name, folder string) bool {
	rel, err := filepath.Rel(folder, name)
	return err == nil && filepath.IsLocal(rel)
}
