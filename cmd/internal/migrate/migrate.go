// Package migrate switches a provider's repository from Pulumi's generator to sdkforge.
//
// [Prepare] reads the repository and tries the result out in a temporary folder, so that every error
// is found before a file changes. The [Plan] that it returns can be printed, and applied.
package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
)

// The folders that migrate uses unless the project has its own. "patches" is taken: bridged
// providers keep their changes to the Terraform provider there.
const (
	overlayFolder = "overlays"
	patchFolder   = "sdk-patches"
	refsFolder    = "refs"
)

// Options say what is already known about the repository in the working folder.
type Options struct {
	// Project holds the keys that a project file or a flag has set. The others are found out.
	Project project.File
	// Load reads a project's schema, with its patches.
	Load func(*project.File) (*schema.Package, error)
	// FetchesRefs says that Load adds to the folder of other packages' schemas.
	FetchesRefs bool
	// Write says that the plan is going to be applied. Without it, nothing in the repository changes, not even by Load.
	Write bool
	// Workflow adds the GitHub workflow for pull requests, and NoCompare leaves out the comparison of APIs.
	Workflow, NoCompare bool
	// Progress is told of each part of the work, in a line.
	Progress func(string)
}

// A Plan is how a repository switches.
type Plan struct {
	// Project is the project file, as it is going to be.
	Project project.File
	// Warnings are those of loading the schema and of generating the SDKs.
	Warnings schema.Diagnostics

	repo *repository
	// languages are those of the project, spelled out.
	languages []string
	// switching are those whose folder holds an SDK from Pulumi's generator, and uncommitted those whose folder git ignores.
	switching, uncommitted []string
	// notSwitched has a line for each language that keeps Pulumi's generator, with the reason.
	notSwitched []string
	// trial is the project as it is tried out: its overlays and its patches are in a temporary folder.
	trial project.File
	pkg   *schema.Package

	files []newFile
	moves []move
	// copies are files that the pipeline copied into the SDKs, and that sdkforge writes itself.
	copies []string
	// stays holds a line for each file and folder in the SDKs that is left alone.
	stays []string
	// ignored are the hand-written files that git ignores, and saved the files of which generating keeps a copy.
	ignored, saved []string
	// removed are the files that generating removes; replaced and added count those that it writes.
	removed         []string
	replaced, added int

	pipeline string
	// patch holds the changes to a pipeline that is written by hand.
	patch      string
	comparison comparison
	// steps are what is left for the maintainer. Each has one or more lines.
	steps [][]string
	// offer is what the maintainer may do as well.
	offer []string
}

// A newFile is one that migrate writes, beside the SDKs and the overlays.
type newFile struct{ path, why, text string }

// Prepare works out the plan for the repository in the working folder.
func Prepare(ctx context.Context, opts Options) (_ *Plan, err error) {
	p := &Plan{Project: opts.Project}
	if p.repo, err = openRepository(ctx); err != nil {
		return nil, err
	}
	// A file that was passed over is the cause of whatever went wrong after it.
	defer func() { err = cmp.Or(p.repo.err, err) }()
	calls := p.repo.findCalls()
	if err := p.discover(ctx, calls, opts.FetchesRefs); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "sdkforge-migrate-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	opts.Progress("reading " + p.Project.Schema + ", and trying the switch out")
	// The first run, with no hand-written code, shows which of the shipped files the schema does not yield.
	if err := p.stage(scratch, opts); err != nil {
		return nil, err
	}
	if p.pkg, err = opts.Load(&p.trial); err != nil {
		return nil, err
	}
	if err := p.settleWithSchema(opts.Project); err != nil {
		return nil, err
	}
	sdks, shipped, err := p.try(ctx, p.withoutOverlays())
	if err != nil {
		return nil, err
	}
	if err := p.keepHandWritten(sdks, shipped, calls); err != nil {
		return nil, err
	}
	if err := p.refuseIgnoredOverlays(ctx); err != nil {
		return nil, err
	}

	// The second is the real thing.
	if err := p.stage(scratch, opts); err != nil {
		return nil, err
	}
	if len(p.moves) == 0 {
		p.trial.Overlays = p.Project.Overlays
	}
	if p.pkg, err = opts.Load(&p.trial); err != nil {
		return nil, err
	}
	sdks, after, err := p.try(ctx, p.trial.Options())
	if err != nil {
		return nil, fmt.Errorf("with the hand-written files as overlays: %w", err)
	}
	p.Warnings = slices.Concat(p.pkg.Warnings, sdks.Warnings())
	p.listChanges(after)
	p.wirePipeline(calls)
	if err := p.planProjectFile(); err != nil {
		return nil, err
	}
	if err := p.findSteps(ctx, scratch, sdks); err != nil {
		return nil, err
	}
	if err := p.planWorkflow(opts.Workflow); err != nil {
		return nil, err
	}
	if opts.Write && p.Changes() {
		if err := p.checkClean(ctx); err != nil {
			return nil, err
		}
	}
	return p, p.compare(ctx, scratch, opts)
}

func (p *Plan) planProjectFile() error {
	text, err := p.Project.Text()
	if err == nil && string(text) != p.repo.readExactly(project.Name) {
		p.files = slices.Insert(p.files, 0, newFile{project.Name, "the settings of every command", string(text)})
	}
	return err
}

// checkClean refuses to mix the switch with other work. Schemas that were just fetched for it do not count.
func (p *Plan) checkClean(ctx context.Context) error {
	dirty, err := p.repo.uncommitted(ctx, p.Project.Refs)
	if err == nil && len(dirty) > 0 {
		err = fmt.Errorf("--write needs a clean git tree, so that the switch can be reviewed and undone, and these are not committed: %s\n"+
			"  commit them, or put them away with \"git stash --include-untracked\"", someOf(dirty))
	}
	return err
}

// Steps counts what is left for the maintainer.
func (p *Plan) Steps() int { return len(p.steps) }

// Changes reports whether applying the plan and generating the SDKs would change any file.
func (p *Plan) Changes() bool {
	return len(p.files)+len(p.moves)+len(p.copies)+len(p.removed)+p.replaced+p.added > 0
}
