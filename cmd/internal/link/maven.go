package link

import (
	"path/filepath"
	"regexp"
	"slices"
)

// buildHelper is the plugin through which a Maven build has more than one folder of sources.
var buildHelper = artifact{"org.codehaus.mojo", "build-helper-maven-plugin", "3.6.0"}

func linkForMaven(d *document, sdk javaSDK) error {
	main := d.pathTo(sdk.folder) + "/src/main/"
	execution := tag("execution",
		leaf("id", "sdk-"+filepath.Base(sdk.folder)),
		tag("goals", leaf("goal", "add-source"), leaf("goal", "add-resource")),
		tag("configuration",
			tag("sources", leaf("source", main+"java")),
			tag("resources", tag("resource", leaf("directory", main+"resources")))))
	plugin := tag("plugin", append(buildHelper.markup(), tag("executions", execution))...)

	steps := []func(*element){
		func(root *element) {
			removeElements(d, root.all("dependencies", "dependency"), func(e *element) bool { return artifactOf(e).is(sdk.artifact) })
		},
		func(root *element) {
			plugins := root.all("build", "plugins", "plugin")
			switch i := slices.IndexFunc(plugins, func(e *element) bool { return artifactOf(e).is(buildHelper) }); {
			case i < 0:
				addElement(d, root, root, plugin, "build", "plugins")
			case !addsSources(d, plugins[i], sdk.folder):
				addElement(d, root, plugins[i], execution, "executions")
			}
		},
	}
	for _, need := range sdk.needs {
		steps = append(steps, func(root *element) { requireArtifact(d, root, need) })
	}
	if err := editXML(d, "project", steps...); err != nil {
		return byHand(err, "under <build> and <plugins>", plugin)
	}
	return nil
}

func (a artifact) markup() []string {
	return []string{leaf("groupId", a.group), leaf("artifactId", a.name), leaf("version", a.version)}
}

var baseDir = regexp.MustCompile(`^\$\{(project\.)?basedir\}/`)

func addsSources(d *document, plugin *element, folder string) bool {
	return slices.ContainsFunc(plugin.all("executions", "execution", "configuration", "sources", "source"), func(e *element) bool {
		return d.leadsTo(baseDir.ReplaceAllString(e.value(), ""), resolve(folder, "src/main/java"))
	})
}

// requireArtifact leaves the version of a dependency that the program has, but makes it one that the compiler sees.
func requireArtifact(d *document, root *element, need artifact) {
	for _, e := range root.all("dependencies", "dependency") {
		if artifactOf(e).is(need) {
			if scope := e.value("scope"); scope == "test" || scope == "runtime" {
				d.remove(e.child("scope").span)
			}
			return
		}
	}
	addElement(d, root, root, tag("dependency", need.markup()...), "dependencies")
}
