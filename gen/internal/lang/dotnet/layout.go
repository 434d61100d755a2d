package dotnet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema/device"
)

// A source is one C# file that is made from the schema.
type source struct {
	path  string
	home  *namespace
	print func(*filePrinter)
}

// A folder gives out the names inside it. They are private to the SDK, so one that a file system
// or a tool would not take is changed without a warning.
type folder struct {
	// path is empty or ends in a slash.
	path string
	// taken is in lower case, since many file systems ignore case.
	taken map[string]bool
}

// maxStem leaves room for a number and an extension within the 255 bytes that file systems take.
const maxStem = 240

// add returns the path for a file or a folder that is named after a class or a namespace.
func (f *folder) add(name, extension string) string {
	stem := strings.TrimPrefix(name, "@")
	if len(stem) > maxStem {
		stem = strings.ToValidUTF8(stem[:maxStem], "")
	}
	// MSBuild compiles nothing from bin and obj, and git is told to ignore them.
	if device.Reserved(stem) || extension == "" && (strings.EqualFold(stem, "bin") || strings.EqualFold(stem, "obj")) {
		stem += "_"
	}
	name = stem + extension
	for n := 2; f.taken[strings.ToLower(name)]; n++ {
		name = stem + "_" + strconv.Itoa(n) + extension
	}
	f.taken[strings.ToLower(name)] = true
	return f.path + name
}

// folders gives each namespace inside the package's its own folder, as Pulumi's generator does.
type folders map[*namespace]*folder

func (fs folders) of(ns *namespace) *folder {
	f := fs[ns]
	if f == nil {
		f = &folder{fs.of(ns.parent).add(ns.name, "") + "/", map[string]bool{}}
		fs[ns] = f
	}
	return f
}

// classesPerFile keeps a file small enough for an editor and a code review.
const classesPerFile = 500

// layOut puts each class that is generated into a file.
func (b *builder) layOut() {
	fs, top := folders{}, &folder{taken: map[string]bool{"license": true}}
	for ns := b.root; ns != nil; ns = ns.parent {
		fs[ns] = top
	}
	add := func(c *class, name string, body func(*filePrinter)) {
		b.sources = append(b.sources, source{fs.of(c.home).add(name, ".cs"), c.home, body})
	}
	for _, r := range b.resources {
		add(r.class, r.name, r.print)
	}
	for _, fn := range b.functions {
		add(fn.class, fn.name, fn.print)
	}
	// A file for each of these classes would take longer to create than all else in a run.
	var homes []*namespace
	classesIn := map[*namespace][]*class{}
	for _, c := range b.dataClasses {
		if classesIn[c.home] == nil {
			homes = append(homes, c.home)
		}
		classesIn[c.home] = append(classesIn[c.home], c)
	}
	for _, home := range homes {
		for classes := range slices.Chunk(classesIn[home], classesPerFile) {
			b.sources = append(b.sources, source{fs.of(home.parent).add(home.name, ".cs"), home, func(f *filePrinter) { f.dataClasses(classes) }})
		}
	}
	enumsIn := map[*namespace][]*enum{}
	for _, e := range b.enums {
		if enumsIn[e.home] == nil {
			add(e.class, "Enums", func(f *filePrinter) { f.enums(enumsIn[e.home]) })
		}
		enumsIn[e.home] = append(enumsIn[e.home], e)
	}
	if c := b.config; c != nil {
		b.sources = append(b.sources, source{top.add(c.name, "") + "/Config.cs", c.home, c.print})
	}
	if c := b.kubernetesBase; c != nil && !b.handWritten[c.name] {
		add(c, c.name, (*filePrinter).kubernetesBase)
	}
	b.manifest.utilitiesPath = top.add(b.utilities.name, ".cs")
	helperFolder := top.add(b.utilities.name, "")
	for _, h := range b.helpers.used {
		b.sources = append(b.sources, source{helperFolder + "/" + h.name + ".cs", nil, h.print})
	}
}
