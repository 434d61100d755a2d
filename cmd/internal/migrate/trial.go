package migrate

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/atomicfile"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/input"
)

// stage writes the overlays and the patches, as they are planned so far, into a temporary folder.
func (p *Plan) stage(scratch string, opts Options) error {
	overlays := cmp.Or(p.Project.Overlays, overlayFolder)
	inScratch := func(name string) string {
		rel, _ := filepath.Rel(overlays, name)
		return filepath.Join(scratch, "overlays", rel)
	}
	p.trial = p.Project
	p.trial.Languages = p.languages
	p.trial.MapPaths(func(name string) string { return name }) // Gives the trial a map of patches of its own.
	p.trial.Overlays = inScratch(overlays)

	staged := map[string]string{}
	// A language that does not switch counts too, since its overlays may supply a type.
	for _, language := range project.LanguageNames() {
		existing, err := gen.ReadOverlays(p.Project.Overlays, language)
		if err != nil && exists(p.Project.Overlays) { // A folder that is not there yet is one that the moves make.
			return err
		}
		for name, contents := range existing {
			staged[inScratch(path.Join(overlays, language, name))] = string(contents)
		}
		if i := slices.IndexFunc(p.files, func(f newFile) bool { return f.path == p.Project.Patches[language] }); i >= 0 {
			p.trial.Patches[language] = filepath.Join(scratch, language+".json")
			staged[p.trial.Patches[language]] = p.files[i].text
		}
	}
	for _, m := range p.moves {
		staged[inScratch(m.to)] = m.text
	}
	if opts.FetchesRefs && !opts.Write && p.Project.Refs != "" {
		p.trial.Refs = filepath.Join(scratch, "refs")
		if exists(p.Project.Refs) && !exists(p.trial.Refs) {
			refs, err := input.ReadTree(p.Project.Refs, input.Schema, input.Folder, func(name string) bool { return !plugin.IsSchemaFile(name) })
			if err != nil {
				return err
			}
			for name, contents := range refs {
				staged[filepath.Join(p.trial.Refs, name)] = string(contents)
			}
			if err := os.MkdirAll(p.trial.Refs, 0o777); err != nil {
				return err
			}
		}
	}
	for name, text := range staged {
		if err := atomicfile.Write(name, []byte(text)); err != nil {
			return err
		}
	}
	return os.MkdirAll(p.trial.Overlays, 0o777)
}

// withoutOverlays returns the options of the trial while the hand-written files, which may supply types, are not yet overlays.
func (p *Plan) withoutOverlays() gen.Options {
	opts := p.trial.Options()
	opts.TrustOverlays = true
	return opts
}

// try generates the trial project in memory, and says what writing it would do to the shipped SDKs.
func (p *Plan) try(ctx context.Context, opts gen.Options) (sdks *gen.SDKs, shipped []shippedSDK, err error) {
	if sdks, err = gen.Generate(p.pkg, opts); err != nil {
		return nil, nil, err
	}
	shipped, err = surveyShipped(ctx, &p.repo.reader, sdks, p.Project.Out)
	for i := 0; i < len(shipped) && err == nil; i++ {
		err = shipped[i].findIgnored(ctx)
	}
	return sdks, shipped, err
}
