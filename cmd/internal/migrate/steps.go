package migrate

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// modulePath is where "go install" finds the commands.
const modulePath = "github.com/sdkforge/sdkforge"

func (p *Plan) step(lines ...string) { p.steps = append(p.steps, lines) }

// listChanges notes what generating does to the files that are not moved.
func (p *Plan) listChanges(shipped []shippedSDK) {
	moved := map[string]bool{}
	for _, m := range p.moves {
		moved[m.from] = true
	}
	for _, sdk := range shipped {
		for _, e := range sdk.entries {
			name := sdk.folder + "/" + e.Path
			if moved[name] || slices.Contains(p.copies, name) {
				continue
			}
			if e.Saved {
				p.saved = append(p.saved, name)
			}
			ignored := slices.Contains(sdk.ignored, e.Path)
			if ignored && sdk.fromPulumi {
				p.ignored = append(p.ignored, name)
			}
			switch {
			case e.Action == gen.Remove:
				p.removed = append(p.removed, name)
			case e.Action == gen.Keep && ignored:
				p.stays = append(p.stays, name+" (git ignores it)")
			case e.Origin == gen.OtherProject:
				p.stays = append(p.stays, name+" (a project of its own)")
			case e.Origin == gen.ByHand && e.Action == gen.Keep && slices.Contains(sdk.handWritten, e.Path):
				p.stays = append(p.stays, name+" (not part of the package)")
			case e.Origin == gen.ByHand && e.Action == gen.Keep:
				p.stays = append(p.stays, name)
			}
		}
	}
}

// findSteps plans what git is to ignore, and adds what is left for the maintainer, beside the pipeline.
func (p *Plan) findSteps(ctx context.Context, scratch string, sdks *gen.SDKs) error {
	var created []string
	ignores := map[string]string{}
	for name, contents := range sdks.Files() {
		name = path.Join(p.Project.Out, name)
		if created = append(created, name); !exists(name) {
			p.added++
		} else if text := p.repo.read(name); text != strings.ReplaceAll(string(contents), "\r\n", "\n") && !strings.HasPrefix(path.Base(name), ".git") {
			p.replaced++
		}
		if path.Base(name) == gitignore {
			ignores[name] = string(contents)
		}
	}
	for _, language := range p.languages {
		created = append(created, p.manifestOf(language))
		if check := habitsOf[language].check; check != nil {
			if err := check(p); err != nil {
				return err
			}
		}
	}
	mayStayOut, mustStayOut, err := p.sortStamped()
	if err != nil {
		return err
	}
	commit := matching(created, func(name string) bool {
		return !slices.Contains(mayStayOut, name) && !slices.ContainsFunc(p.uncommitted, func(language string) bool { return isInside(name, p.folderOf(language)) })
	})
	for _, f := range p.files {
		commit = append(commit, f.path)
	}
	for _, m := range p.moves {
		commit = append(commit, m.to)
	}
	if err := p.planIgnores(ctx, scratch, commit, mustStayOut, ignores); err != nil {
		return err
	}
	if len(p.ignored) > 0 {
		p.step(slices.Concat([]string{"Git ignores these hand-written files, so they do not become overlays, and sdkforge does not publish them:"},
			indented(p.ignored), []string{`If one is part of the package, commit it with "git add --force" before you switch.`})...)
	}
	p.noteOriginals()
	p.noteAssets(created)
	p.noteCase(ctx, created)
	if err := p.noteRefs(ctx); err != nil {
		return err
	}
	p.noteInstallation()
	return nil
}

func indented(lines []string) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		result[i] = "  " + line
	}
	return result
}

// noteOriginals points out the files that the provider's own generator copied into the SDKs, since an edit to them no longer gets there.
func (p *Plan) noteOriginals() {
	var originals []string
	for _, m := range p.moves {
		if original := p.repo.original(m.from, p.Project.Out); original != "" && original != m.to && !m.isAsset {
			originals = append(originals, original)
		}
	}
	if len(originals) > 0 {
		p.step(fmt.Sprintf("%s came into the SDKs from elsewhere: %s.", diagnose.Count(len(originals), "hand-written file"), someOf(originals)),
			"From now on, only the overlays count. Remove the originals, or replace the overlays with symbolic links to them.")
	}
}

// noteAssets points out what Pulumi's generator downloaded in each build, where the repository has no copy to make an overlay of.
func (p *Plan) noteAssets(created []string) {
	for _, language := range p.languages {
		folder := p.folderOf(language)
		for _, asset := range habitsOf[language].assets {
			if slices.Contains(p.uncommitted, language) && !slices.Contains(created, path.Join(folder, asset)) {
				p.step(fmt.Sprintf("Pulumi's generator downloaded %s/%s, and sdkforge downloads nothing. To keep it, commit it as %s.",
					folder, asset, path.Join(cmp.Or(p.Project.Overlays, overlayFolder), language, asset)))
			}
		}
	}
}

// noteRefs points out the schemas of other packages that a clone would lack.
func (p *Plan) noteRefs(ctx context.Context) error {
	refs := p.Project.Refs
	if refs == "" || !isInside(refs, ".") || slices.ContainsFunc(p.repo.files, func(f string) bool { return p.repo.blobs[f] != "" && isInside(f, refs) }) {
		return nil
	}
	rules, err := p.repo.ignoreRules(ctx, []string{refs + "/any.json"})
	if len(rules) == 0 {
		p.step(fmt.Sprintf(`Commit %s, the schemas of other packages, with the rest: "sdkforge check" and the Action read them.`, refs))
	} else {
		p.step(fmt.Sprintf(`Git ignores %s, the schemas of other packages. Commit them, or give "sdkforge check" --fetch-refs in a clone.`, refs))
	}
	return err
}

// noteInstallation tells how to get sdkforge to where the pipeline runs, unless the repository seems to do that.
func (p *Plan) noteInstallation() {
	setup := matching(p.repo.files, func(f string) bool { return pipelineFile.MatchString(f) || strings.HasSuffix(f, "mise.toml") })
	if slices.ContainsFunc(setup, func(f string) bool { return strings.Contains(p.repo.read(f), modulePath) }) {
		return
	}
	if exists(".config/mise.toml") || exists("mise.toml") {
		// ci-mgmt owns .config/mise.toml, and leaves mise.toml to the provider.
		p.step("Install sdkforge where the pipeline runs, with this line under [tools] in mise.toml, and a version for \"latest\":",
			fmt.Sprintf(`  "go:%s/cmd/sdkforge" = "latest"`, modulePath))
		return
	}
	p.step("Install sdkforge where the pipeline runs, with a version for \"latest\":", "  go install "+modulePath+"/cmd/sdkforge@latest")
}
