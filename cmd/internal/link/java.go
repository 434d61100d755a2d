package link

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// An artifact is a library, by Maven's coordinates.
type artifact struct{ group, name, version string }

func artifactOf(e *element) artifact {
	return artifact{e.value("groupId"), e.value("artifactId"), e.value("version")}
}

func (a artifact) is(other artifact) bool { return a.group == other.group && a.name == other.name }

// A javaSDK is compiled as a part of the program, which therefore depends on all that the SDK does.
type javaSDK struct {
	artifact
	folder string
	needs  []artifact
}

func (l *linker) java() (*document, []string, error) {
	sdks, err := l.javaSDKs()
	if err != nil {
		return nil, nil, err
	}
	names := []string{"pom.xml", "build.gradle", "build.gradle.kts"}
	if strings.Contains(l.options["use-executor"], "gradle") {
		names = names[1:]
	}
	build := firstIn(l.program, names...)
	if build == "" {
		return nil, nil, fmt.Errorf("there is no %s in %s, so the SDKs cannot be linked: sdkforge links for Maven and Gradle", strings.Join(names, " or "), l.program)
	}
	d, err := open(build)
	if err != nil {
		return nil, nil, err
	}
	link, tool, wrapper, goal := linkForGradle, "gradle", "gradlew", "classes"
	if strings.HasSuffix(build, ".xml") {
		// Maven never deletes a resource or, unless another source has changed, the class of a source that is gone.
		link, tool, wrapper, goal = linkForMaven, "mvn", "mvnw", "clean compile"
	}
	if script := l.nearest(wrapper); script != "" {
		if tool = d.pathTo(script); tool == wrapper {
			tool = "./" + tool
		}
	}
	for _, sdk := range sdks {
		if err := l.refuseCopy(sdk); err != nil {
			return nil, nil, err
		}
		if err := link(d, sdk); err != nil {
			return nil, nil, err
		}
	}
	return d, []string{shellWord(tool) + " " + goal}, nil
}

func (l *linker) javaSDKs() ([]javaSDK, error) {
	var sdks []javaSDK
	for _, sdk := range l.sdks {
		pom, err := parseXML(&document{path: sdk.Dir + "/pom.xml", text: string(sdk.Files["pom.xml"])}, "project")
		if err != nil {
			return nil, err
		}
		s := javaSDK{artifact: artifactOf(pom), folder: l.folder(sdk)}
		for _, dependency := range pom.all("dependencies", "dependency") {
			s.needs = append(s.needs, artifactOf(dependency))
		}
		sdks = append(sdks, s)
	}
	// Every program has Pulumi's runtime, perhaps through a parent or a catalog, at a version that is not ours to choose.
	provided := []artifact{{group: "com.pulumi", name: "pulumi"}}
	for _, sdk := range sdks {
		provided = append(provided, sdk.artifact)
	}
	for i := range sdks {
		sdks[i].needs = slices.DeleteFunc(sdks[i].needs, func(a artifact) bool { return slices.ContainsFunc(provided, a.is) })
	}
	return sdks, nil
}

// refuseCopy finds an SDK that was copied into the program's sources, as Pulumi advises. With the link, each class would be there twice.
func (l *linker) refuseCopy(sdk javaSDK) error {
	var copied error
	// Most programs have no resources, and a folder that cannot be read is not compiled either.
	_ = fs.WalkDir(os.DirFS(l.program), "src/main/resources", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, "/"+sdk.name+"/version.txt") {
			copied = fmt.Errorf("%s has a copy of the SDK %s, which would clash with the one in %s\n  delete %s, and that package's folder in src/main/java",
				l.program, sdk.name, relative(l.root, sdk.folder), path.Dir(name))
		}
		return nil
	})
	return copied
}
