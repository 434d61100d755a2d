package migrate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// asideFolder, inside the overlays' folder, keeps the files that have no place in an SDK. No language has
// that name, so nothing in it is copied.
const asideFolder = "unused"

// A move takes a hand-written file out of an SDK's folder, which generating is free to overwrite.
type move struct {
	from, to string
	// why says what becomes of the file, and of its users.
	why  string
	text string
	mode os.FileMode
	// isAsset marks a download, whose original may be in use at its address.
	isAsset bool
}

// keepHandWritten plans what it takes for the new SDKs to keep all that the schema does not account
// for in the shipped ones: overlays, patches and package names. sdks were generated without those.
func (p *Plan) keepHandWritten(sdks *gen.SDKs, shipped []shippedSDK, calls []call) error {
	respell := folderSpeller(sdks)
	for _, language := range p.languages {
		var enums []shippedEnum
		if i := slices.IndexFunc(shipped, func(sdk shippedSDK) bool { return sdk.language == language && sdk.fromPulumi }); i >= 0 {
			if err := p.moveToOverlays(shipped[i], respell, p.removesFolder(language, calls)); err != nil {
				return err
			}
			p.keepPackageNames(sdks, shipped[i])
			p.switching, enums = append(p.switching, language), shipped[i].enums()
		}
		if err := p.planPatch(language, enums); err != nil {
			return err
		}
	}
	// --overlays says where to move files to, and there may be none.
	if len(p.moves) == 0 && !exists(p.Project.Overlays) && !exists(project.Name) {
		p.Project.Overlays = ""
	}
	return nil
}

// moveToOverlays plans the moves out of one SDK. removed says that the pipeline removes its folder before it generates.
func (p *Plan) moveToOverlays(sdk shippedSDK, respell func(string) string, removed bool) error {
	overlays, moved := cmp.Or(p.Project.Overlays, overlayFolder), false
	for _, e := range sdk.entries {
		if e.Origin == gen.FromPulumi && !slices.Contains(sdk.handWritten, e.Path) {
			continue
		}
		name := respell(sdk.language + "/" + e.Path)
		from, to, why := path.Join(sdk.folder, e.Path), path.Join(overlays, name), ""
		stays := e.Origin == gen.ByHand && e.Action == gen.Keep && isFile(from) && !slices.Contains(sdk.ignored, e.Path)
		aside := path.Join(overlays, asideFolder, sdk.language, e.Path)
		switch text := p.repo.read(from); {
		case e.Action == gen.Refuse && text != "" && (text == p.repo.read(p.Project.Readme) || text == p.repo.read(p.Project.License)):
			p.copies = append(p.copies, from)
			continue
		case e.Action == gen.Refuse && slices.Contains(sdk.ignored, e.Path):
			return fmt.Errorf("%s is where a generated file belongs, and git ignores it, so migrate does not move it\n  move it out of the SDK", from)
		case e.Action == gen.Refuse:
			to, why = aside, "set aside, since a generated file takes its place"
			p.step(fmt.Sprintf("%s is hand-written, and a generated file takes its place. It is kept as %s:", from, to),
				"move what it adds into an overlay, under another name.")
		case stays && slices.Contains(sdk.assets, e.Path):
			why = "Pulumi's generator downloaded it, and sdkforge downloads nothing"
		case !slices.Contains(sdk.handWritten, e.Path):
			// Pulumi's generator must have written it, unless the pipeline does.
			if !stays || !removed || p.repo.blobs[from] == "" || writtenByPipeline(p.repo, e.Path) {
				continue
			}
			why = "the pipeline removes its folder, and sdkforge would not write it again"
		case e.Origin == gen.FromPulumi && p.definesOnlyStrangers(text) && p.repo.original(from, p.Project.Out) == "":
			to, why = aside, "set aside, since it seems to be left from an earlier schema"
		case sdk.roles[e.Path] == exported:
			why = "exported"
		case sdk.roles[e.Path] == private:
			why = "private"
			p.Project.PrivateOverlays = append(slices.Clip(p.Project.PrivateOverlays), name)
		case e.Action == gen.Keep:
			continue
		default:
			to, why = aside, "set aside, since it was not part of the package"
		}
		if e.Origin == gen.FromPulumi {
			why += "; it has Pulumi's header, but the schema does not yield it"
		}
		if err := p.planMove(from, to, why, slices.Contains(sdk.assets, e.Path)); err != nil {
			return err
		}
		moved = moved || to != aside
	}
	if moved {
		p.Project.Overlays = overlays
		if fence := sdk.fence; fence.path != "" && !exists(path.Join(overlays, fence.path)) {
			p.files = append(p.files, newFile{path.Join(overlays, fence.path), fence.why, fence.text})
		}
	}
	return nil
}

// writtenByPipeline reports a file that the pipeline names, or that a tool keeps, as the go command does go.sum.
func writtenByPipeline(r *repository, file string) bool {
	name := path.Base(file)
	return strings.Contains(r.pipelineText, name) || strings.HasPrefix(name, ".") || keptByTools.MatchString(name)
}

var keptByTools = regexp.MustCompile(`^(go\.(mod|sum)|package-lock\.json|.*\.lock)$`)

// definesOnlyStrangers reports whether a source file names tokens of this package, of which the schema has none.
// A file that was generated for a resource which is gone would not compile without that resource's types.
func (p *Plan) definesOnlyStrangers(source string) bool {
	tokens := regexp.MustCompile(`["'](`+regexp.QuoteMeta(p.pkg.Name)+`:[\w./-]*:\w+)["']`).FindAllStringSubmatch(source, -1)
	return len(tokens) > 0 && !slices.ContainsFunc(tokens, func(m []string) bool { return p.pkg.Resource(m[1]) != nil || p.pkg.Function(m[1]) != nil })
}

func (p *Plan) planMove(from, to, why string, isAsset bool) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	contents, err := input.Document.ReadFile(from)
	if _, tooLarge := errors.AsType[*input.TooLargeError](err); tooLarge {
		return fmt.Errorf("%w\n  it cannot be an overlay: move it out of the SDK", err)
	} else if err != nil {
		return fmt.Errorf("%w\n  it is where a generated file belongs: move it out of the SDK", err)
	}
	if exists(to) && p.repo.readExactly(to) != string(contents) {
		return fmt.Errorf("%s would move to %s, where there is another file already\n"+
			"  make the two the same, or choose another folder with --overlays", from, to)
	}
	p.moves = append(p.moves, move{from, to, why, string(contents), info.Mode().Perm(), isAsset})
	return nil
}

// planPatch writes a language's patch, while Pulumi's generator still makes its SDK.
func (p *Plan) planPatch(language string, enums []shippedEnum) error {
	ops := enumPatch(p.pkg.For(language), enums)
	why := fmt.Sprintf("adds %s that only the %s SDK has", diagnose.Count(len(ops), "enum member"), language)
	if patch := habitsOf[language].patch; patch != nil && !p.hasSwitched(language) {
		ops, why = patch(p)
	}
	if len(ops) == 0 {
		return nil
	}
	text, err := json.MarshalIndent(ops, "", "  ")
	if err != nil {
		return err
	}
	file := path.Join(patchFolder, language+".json")
	switch own := p.Project.Patches[language]; {
	case own != "":
		p.step(fmt.Sprintf("Add to %s a patch that %s.", own, why))
	case exists(file):
		return fmt.Errorf("the %s SDK needs a patch, and %s is there already\n  name it under \"patches\" in the project file, or move it away", language, file)
	default:
		p.files = append(p.files, newFile{file, why, string(text) + "\n"})
		p.Project.Patches = with(p.Project.Patches, language, file)
	}
	return nil
}

// keepPackageNames pins the name of each package that the provider's generator renamed.
func (p *Plan) keepPackageNames(sdks *gen.SDKs, sdk shippedSDK) {
	if sdk.packageName == nil {
		return
	}
	shippedNames := map[string]string{}
	for _, e := range sdk.entries {
		if folder := path.Join(sdk.language, path.Dir(e.Path)); shippedNames[folder] == "" &&
			(e.Origin == gen.FromPulumi || slices.Contains(sdk.handWritten, e.Path)) {
			shippedNames[folder] = sdk.packageName(sdk.read(e.Path))
		}
	}
	for name, contents := range sdks.Files() {
		folder := path.Dir(name)
		if was := shippedNames[folder]; was != "" && clone.IsSource(name, sdk.language) {
			if sdk.packageName(string(contents)) != was {
				p.Project.PackageNames = with(p.Project.PackageNames, folder, was)
			}
			delete(shippedNames, folder)
		}
	}
	// The rest have no generated file. One that is a module of the schema all the same has a name to override, and only a trial tells.
	for folder, was := range shippedNames {
		if was == "" || was == path.Base(folder) {
			continue
		}
		opts := p.withoutOverlays()
		opts.Languages, opts.PackageNames = []string{sdk.language}, with(p.Project.PackageNames, folder, was)
		if _, err := gen.Generate(p.pkg, opts); err == nil {
			p.Project.PackageNames = opts.PackageNames
		}
	}
}

// with returns a copy of a map, which may be nil, with one more entry.
func with(m map[string]string, key, value string) map[string]string {
	result := map[string]string{}
	maps.Copy(result, m)
	result[key] = value
	return result
}
