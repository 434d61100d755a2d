//go:build slow || dotnet

package dotnet_test

import (
	"archive/zip"
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestPack(t *testing.T) {
	t.Parallel()
	const description = `Sheds & <boxes>; "100%41" of $(Version) and @(Compile).`
	f := testkit.NewFeed(t)
	c, dir := sdktest.Spotinst(), filepath.Join(f.Root, "sdk")
	c.Schema, c.Options.Overlays = filepath.Join(f.Root, "schema.json"), filepath.Join(f.Root, "overlays")
	before, after, _ := strings.Cut(testkit.ReadFile(t, sdktest.Spotinst().Schema), `"description": `)
	_, after, _ = strings.Cut(after, "\n")
	testkit.WriteFile(t, c.Schema, before+`"description": "`+strings.ReplaceAll(description, `"`, `\"`)+"\",\n"+after)
	testkit.WriteFile(t, filepath.Join(c.Options.Overlays, language, "logo.png"), "a picture")
	c.Generate(t, language, dir)
	// The SDK lies in a repository that keeps its own projects' versions in one place.
	testkit.WriteFile(t, filepath.Join(f.Root, "Directory.Packages.props"), `<Project>
		<PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally></PropertyGroup>
		<ItemGroup><PackageVersion Include="Pulumi" Version="3.76.1"/></ItemGroup></Project>`)

	f.Dotnet(t, dir, "pack", "--configuration", "Release")
	const name = "Pulumi.Spotinst.3.128.0.nupkg"
	archive, err := zip.OpenReader(filepath.Join(dir, "bin", "Release", name))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for _, file := range []string{
		"lib/net6.0/Pulumi.Spotinst.dll", "lib/net6.0/Pulumi.Spotinst.xml", "content/version.txt", "content/pulumi-plugin.json", "README.md", "logo.png",
	} {
		if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == file }) {
			t.Errorf("the package lacks %s", file)
		}
	}
	assembly, _ := fs.ReadFile(archive, "lib/net6.0/Pulumi.Spotinst.dll")
	for _, file := range []string{"version.txt", "pulumi-plugin.json"} {
		if !strings.Contains(string(assembly), "Pulumi.Spotinst."+file+"\x00") {
			t.Errorf("%s is not embedded under the name that Utilities reads", file)
		}
	}
	var got struct {
		Description string `xml:"metadata>description"`
		Icon        string `xml:"metadata>icon"`
		License     string `xml:"metadata>license"`
	}
	nuspec, _ := fs.ReadFile(archive, "Pulumi.Spotinst.nuspec")
	if err := xml.Unmarshal(nuspec, &got); err != nil || got.Description != description || got.Icon != "logo.png" || got.License != "Apache-2.0" {
		t.Errorf("the package says %+v: %v", got, err)
	}

	// Release pipelines get their package from "dotnet build", and have no logo unless they bring one.
	if err := os.Remove(filepath.Join(dir, "logo.png")); err != nil {
		t.Fatal(err)
	}
	f.Dotnet(t, dir, "build")
	if _, err := os.Stat(filepath.Join(dir, "bin", "Debug", name)); err != nil {
		t.Error(err)
	}
}

func TestPackWithNoVersionAndALicenceAsAFile(t *testing.T) {
	t.Parallel()
	f := testkit.NewFeed(t)
	c, dir := sdktest.Case{Schema: filepath.Join(f.Root, "schema.json")}, filepath.Join(f.Root, "sdk")
	c.Options.Version, c.Options.License = gen.NoVersion, filepath.Join(f.Root, "terms")
	testkit.WriteFile(t, c.Schema, `{"name": "shed", "license": "BUSL-1.1", "resources": {"shed:index:Box": {}}}`)
	testkit.WriteFile(t, c.Options.License, "The terms.")
	c.Generate(t, language, dir)

	// One release's pipeline writes a version.txt, and the other's does not.
	for version, stamp := range map[string]string{"1.2.3": "", "4.5.6": "4.5.6"} {
		if err := os.RemoveAll(filepath.Join(dir, "version.txt")); err != nil {
			t.Fatal(err)
		}
		if stamp != "" {
			testkit.WriteFile(t, filepath.Join(dir, "version.txt"), stamp)
		}
		f.Dotnet(t, dir, "build", "-property:Version="+version)
		archive, err := zip.OpenReader(filepath.Join(dir, "bin", "Debug", "Pulumi.Shed."+version+".nupkg"))
		if err != nil {
			t.Fatal(err)
		}
		defer archive.Close()
		read := func(name string) string {
			text, _ := fs.ReadFile(archive, name)
			return string(text)
		}
		isEmbedded := strings.Contains(read("lib/net6.0/Pulumi.Shed.dll"), "Pulumi.Shed.version.txt\x00")
		if got := read("content/version.txt"); got != stamp || isEmbedded != (stamp != "") {
			t.Errorf("%s has the version.txt %q, and embedded is %t", version, got, isEmbedded)
		}
		if nuspec := read("Pulumi.Shed.nuspec"); !strings.Contains(nuspec, `<license type="file">LICENSE<`) || read("LICENSE") != "The terms." {
			t.Errorf("the licence is not a file in:\n%s", nuspec)
		}
	}
}
