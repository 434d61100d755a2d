package java_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

const thirdParty = `"description": "Sheds & <barns>", "license": "MIT", "publisher": "Example Farm", "repository": "https://example.com/shed"`

// generate returns the files of a package with some more keys, and what was reported about it.
func generate(t *testing.T, keys string) (files map[string]string, problems string) {
	t.Helper()
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "shed", "version": "1.2.3", `+keys+`}`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sdks, err := gen.Generate(pkg, gen.Options{Languages: []string{"java"}})
	if err != nil {
		return nil, err.Error()
	}
	files = map[string]string{}
	for path, contents := range sdks.Files() {
		files[strings.TrimPrefix(path, "java/")] = string(contents)
	}
	return files, sdks.Warnings().Error()
}

func TestBuildFiles(t *testing.T) {
	for name, c := range map[string]struct {
		keys string
		// want has parts of files, by path. A part after "!" must not be there.
		want    map[string][]string
		problem string
	}{
		"a third party's POM is complete": {
			keys: thirdParty + `, "namespace": "example-farm"`,
			want: map[string][]string{
				"pom.xml": {
					"<groupId>com.examplefarm</groupId>", "<name>shed</name>", "<description>Sheds &amp; &lt;barns&gt;</description>",
					"<name>MIT</name>", "<name>Example Farm</name>", "<connection>scm:git:https://example.com/shed</connection>",
				},
				"build.gradle": {"group = 'com.examplefarm'", "name = 'MIT'", "name = 'Example Farm'", "publish-plugin:2.0.0"},
				"src/main/resources/com/examplefarm/shed/version.txt": {"1.2.3"},
			},
		},
		"or the warning names what it lacks": {
			keys:    `"license": "MIT"`,
			problem: `has no "description", "publisher", "repository", "language.java.basePackage"`,
		},
		"Pulumi's own keeps its group": {
			keys:    strings.Replace(thirdParty, "Example Farm", "Pulumi", 1) + `, "language": {"java": {"basePackage": "org.other"}}`,
			want:    map[string][]string{"pom.xml": {"<groupId>com.pulumi</groupId>", "<name>pulumi-shed</name>"}, "settings.gradle": {"'org.other.shed'"}},
			problem: "the Maven group is com.pulumi and not org.other, because the publisher is Pulumi",
		},
		"Pulumi's homepage does not take a third party's group": {
			keys: thirdParty + `, "homepage": "https://www.pulumi.com", "language": {"java": {"basePackage": "com.example"}}`,
			want: map[string][]string{"build.gradle": {"group = 'com.example'"}, "pom.xml": {"<name>Example Farm</name>", "!support@pulumi.com"}},
		},
		"nor does it hide that the group is Pulumi's": {
			keys:    thirdParty + `, "homepage": "https://www.pulumi.com"`,
			problem: `has no "language.java.basePackage"`,
		},
		"but it counts where nothing speaks against it": {
			keys: strings.Replace(thirdParty, `"publisher": "Example Farm"`, `"homepage": "https://pulumi.io"`, 1),
			want: map[string][]string{"pom.xml": {"<groupId>com.pulumi</groupId>", "support@pulumi.com"}},
		},
		"options": {
			keys: thirdParty + `, "language": {"java": {"basePackage": "org.farm.", "buildFiles": "gradle", "gradleTest": "JUnitPlatform",
				"repositories": ["https://example.com/maven"], "dependencies": {"com.pulumi:pulumi": "1.36.1", "org.farm:barn": "2.0.0"}}}`,
			want: map[string][]string{
				"build.gradle": {"!publish-plugin", "useJUnitPlatform()", "uri('https://example.com/maven')", "api 'com.pulumi:pulumi:1.36.1'", "api 'org.farm:barn:2.0.0'"},
				"pom.xml":      {"<groupId>org.farm</groupId>", "<url>https://example.com/maven</url>", "<artifactId>barn</artifactId>"},
			},
		},
		"text stays text": {
			keys: strings.Replace(thirdParty, "Sheds & <barns>", `Bell\u0007 ${description}`, 1) + `, "namespace": "farm", "displayName": "Shed ${env.WORD}"`,
			want: map[string][]string{
				"pom.xml":      {"<name>Shed ${dollar}{env.WORD}</name>", "<description>Bell\ufffd ${dollar}{description}<", "<dollar>$</dollar>"},
				"build.gradle": {"name = 'Shed ${dollar}{env.WORD}'", `description = 'Bell\ufffd ${dollar}{description}'`, "properties = [dollar: '$']"},
			},
		},
		"a version that Maven would expand": {
			keys:    `"language": {"java": {"dependencies": {"org.farm:barn": "${env.WORD}"}}}`,
			problem: `"org.farm:barn" at version "${env.WORD}" is no dependency that Maven knows`,
		},
		"no build files": {
			keys: `"language": {"java": {"buildFiles": "none"}}`,
			want: map[string][]string{"pom.xml": {"!project"}, "build.gradle": {"!plugins"}, "src/main/resources/com/pulumi/shed/plugin.json": {`"1.2.3"`}},
		},
		"a bad dependency": {
			keys:    `"language": {"java": {"dependencies": {"barn": "2.0.0"}}}`,
			problem: `"barn" at version "2.0.0" is no dependency that Maven knows`,
		},
		"an unknown kind of build files": {
			keys:    `"language": {"java": {"buildFiles": "maven"}}`,
			problem: `buildFiles "maven" is unknown`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			files, problems := generate(t, c.keys)
			if !strings.Contains(problems, c.problem) || c.problem == "" && problems != "" {
				t.Errorf("got the problems %q, want %q", problems, c.problem)
			}
			for path, parts := range c.want {
				for _, part := range parts {
					if text, unwanted := strings.CutPrefix(part, "!"); strings.Contains(files[path], text) == unwanted {
						t.Errorf("%s is wrong about %s:\n%s", path, part, files[path])
					}
				}
			}
		})
	}
}

// Pipelines stamp the version at release time, and then refuse a change to a source file.
func TestNoClassHoldsTheVersion(t *testing.T) {
	files, _ := generate(t, thirdParty+`, "parameterization": {"baseProvider": {"name": "barn", "version": "2.0.0"}, "parameter": "c2hlZA=="}`)
	for path, text := range files {
		if strings.HasSuffix(path, ".java") && strings.Contains(text, "1.2.3") {
			t.Errorf("%s has the version", path)
		}
	}
}
