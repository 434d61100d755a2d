package migrate

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"

	"github.com/sdkforge/sdkforge/cmd/internal/project"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema/diagnose"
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
}

// keepHandWritten plans what it takes for the new SDKs to keep all that the schema does not account
// for in the shipped ones: overlays, patches and package names. sdks were generated without those.
func (p *Plan) keepHandWritten(sdks *gen.SDKs, shipped []shippedSDK) error {
	shipped = slices.DeleteFunc(slices.Clone(shipped), func(sdk shippedSDK) bool { return !sdk.fromPulumi })
	for _, sdk := range shipped {
		if err := p.moveToOverlays(sdk); err != nil {
			return err
		}
		if err := p.patchEnums(sdk); err != nil {
			return err
		}
		p.keepPackageNames(sdks, sdk)
	}
	// --overlays says where to move files to, and there may be none.
	if len(p.moves) == 0 && !exists(p.Project.Overlays) && !exists(project.Name) {
		p.Project.Overlays = ""
	}
	return nil
}

func (p *Plan) moveToOverlays(sdk shippedSDK) error {
	overlays, moved := cmp.Or(p.Project.Overlays, overlayFolder), false
	for _, e := range sdk.entries {
		from, to, why := path.Join(sdk.folder, e.Path), path.Join(overlays, sdk.language, e.Path), ""
		aside := path.Join(overlays, asideFolder, sdk.language, e.Path)
		switch text := read(from); {
		case e.Action == gen.Refuse && text != "" && (text == read(p.Project.Readme) || text == read(p.Project.License)):
			p.copies = append(p.copies, from)
			continue
		case e.Action == gen.Refuse && slices.Contains(sdk.ignored, e.Path):
			return fmt.Errorf("%s is where a generated file belongs, and git ignores it, so migrate does not move it\n  move it out of the SDK", from)
		case e.Action == gen.Refuse:
			to, why = aside, "set aside, since a generated file takes its place"
			p.step(fmt.Sprintf("%s is hand-written, and a generated file takes its place. It is kept as %s:", from, to),
				"move what it adds into an overlay, under another name.")
		case !slices.Contains(sdk.handWritten, e.Path):
			continue
		case e.Origin == gen.FromPulumi && p.definesOnlyStrangers(text) && p.repo.original(from, p.Project.Out) == "":
			to, why = aside, "set aside, since it seems to be left from an earlier schema"
		case sdk.roleOf(e.Path) == exported:
			why = "exported"
		case sdk.roleOf(e.Path) == private:
			why = "private"
			p.Project.PrivateOverlays = append(slices.Clip(p.Project.PrivateOverlays), sdk.language+"/"+e.Path)
		case e.Action == gen.Keep:
			continue
		default:
			to, why = aside, "set aside, since it was not part of the package"
		}
		if e.Origin == gen.FromPulumi {
			why += "; it has Pulumi's header, but the schema does not yield it"
		}
		if err := p.planMove(from, to, why); err != nil {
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

// definesOnlyStrangers reports whether a source file names tokens of this package, of which the schema has none.
// A file that was generated for a resource which is gone would not compile without that resource's types.
func (p *Plan) definesOnlyStrangers(source string) bool {
	tokens := regexp.MustCompile(`["'](`+regexp.QuoteMeta(p.pkg.Name)+`:[\w./-]*:\w+)["']`).FindAllStringSubmatch(source, -1)
	return len(tokens) > 0 && !slices.ContainsFunc(tokens, func(m []string) bool { return p.pkg.Resource(m[1]) != nil || p.pkg.Function(m[1]) != nil })
}

func (p *Plan) planMove(from, to, why string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	contents, err := os.ReadFile(from)
	if err != nil {
		return fmt.Errorf("%w\n  it is where a generated file belongs: move it out of the SDK", err)
	}
	if exists(to) && readExactly(to) != string(contents) {
		return fmt.Errorf("%s would move to %s, where there is another file already\n"+
			"  make the two the same, or choose another folder with --overlays", from, to)
	}
	p.moves = append(p.moves, move{from, to, why, string(contents), info.Mode().Perm()})
	return nil
}

func (p *Plan) patchEnums(sdk shippedSDK) error {
	ops := enumPatch(p.pkg, sdk.enums())
	file := path.Join(patchFolder, sdk.language+".json")
	if len(ops) == 0 || p.Project.Patches[sdk.language] != "" {
		return nil
	}
	text, err := json.MarshalIndent(ops, "", "  ")
	if err != nil {
		return err
	}
	if exists(file) {
		return fmt.Errorf("the %s SDK needs a patch, and %s is there already\n  name it under \"patches\" in the project file, or move it away", sdk.language, file)
	}
	p.files = append(p.files, newFile{file, fmt.Sprintf("adds %s that only the %s SDK has", diagnose.Count(len(ops), "enum member"), sdk.language), string(text) + "\n"})
	p.Project.Patches = with(p.Project.Patches, sdk.language, file)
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
		if was := shippedNames[folder]; was != "" && slices.Contains(sdk.sources, path.Ext(name)) {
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
