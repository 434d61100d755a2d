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

const runtimeArtifact = "com.pulumi:pulumi"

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
	d, err := l.javaBuild()
	if err != nil {
		return nil, nil, err
	}
	link, tool, wrapper, goal := linkForGradle, "gradle", "gradlew", "classes"
	if strings.HasSuffix(d.path, ".xml") {
		// Maven never deletes a resource or, unless another source has changed, the class of a source that is gone.
		link, tool, wrapper, goal = linkForMaven, "mvn", "mvnw", "clean compile"
	}
	if script := l.nearest(wrapper); script != "" {
		if tool = d.pathTo(script); tool == wrapper {
			tool = "./" + tool
		}
	}
	for _, sdk := range sdks {
		if err := refuseCopy(d, sdk); err != nil {
			return nil, nil, err
		}
		if err := link(d, sdk); err != nil {
			return nil, nil, err
		}
	}
	return d, []string{shellWord(tool) + " " + goal}, nil
}

// javaBuild opens the program's build file. In the root of a Gradle build, that is the one which has Pulumi's runtime.
func (l *linker) javaBuild() (*document, error) {
	names := []string{"pom.xml", "build.gradle", "build.gradle.kts"}
	if strings.Contains(l.options["use-executor"], "gradle") {
		names = names[1:]
	}
	own := firstIn(l.program, names...)
	if !strings.HasSuffix(own, ".xml") && !fileHas(own, runtimeArtifact) && firstIn(l.program, "settings.gradle", "settings.gradle.kts") != "" {
		builds, _ := fs.Glob(os.DirFS(l.program), "*/build.gradle*")
		builds = slices.DeleteFunc(builds, func(name string) bool {
			return !slices.Contains(names, path.Base(name)) || !fileHas(resolve(l.program, name), runtimeArtifact)
		})
		if len(builds) > 1 {
			return nil, fmt.Errorf(`%s each depend on Pulumi: name the program's folder as "main" in Pulumi.yaml`, strings.Join(builds, " and "))
		} else if len(builds) == 1 {
			own = resolve(l.program, builds[0])
		}
	}
	if own == "" {
		return nil, fmt.Errorf("there is no %s in %s, so the SDKs cannot be linked: sdkforge links for Maven and Gradle", strings.Join(names, " or "), l.program)
	}
	return open(own)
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
func refuseCopy(d *document, sdk javaSDK) error {
	var copied error
	// Most programs have no resources, and a folder that cannot be read is not compiled either.
	_ = fs.WalkDir(os.DirFS(d.dir()), "src/main/resources", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, "/"+sdk.name+"/version.txt") {
			copied = fmt.Errorf("%s has a copy of the SDK %s, which would clash with the one in %s\n  delete %s, and that package's folder in src/main/java",
				d.dir(), sdk.name, d.pathTo(sdk.folder), path.Dir(name))
		}
		return nil
	})
	return copied
}
