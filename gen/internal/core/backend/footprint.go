package backend

import (
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// A Footprint says what Pulumi's generator, compilers and people leave in the folder of one
// package's SDK. With it a run tells which of the files there it may replace or remove.
//
// A path is slash-separated, and relative to that folder. A pattern is one of [path.Match],
// and is matched against the name of a file or a folder at any depth.
type Footprint struct {
	// Sources are the patterns of the files in which our generator or Pulumi's puts a header.
	// Every file of ours that matches one must have [Header].
	Sources []string
	// Headerless are the paths where Pulumi's generator writes a file with no header, given this schema's options.
	Headerless []string
	// FormOf says what a generator writes at a path where it puts no header. It may be nil.
	FormOf func(path string) Form
	// Lines holds, by path, the lines that Pulumi's generator writes into .gitattributes and .gitignore.
	Lines map[string][]string
	// Extensions holds the extension of our form of a file, by that of Pulumi's, where the two differ.
	Extensions map[string]string
	// Merged reports the files of Pulumi's whose job a file of another name does in our SDK. It may be nil.
	// No copy is kept of them, so it goes by the schema, and not by a pattern.
	Merged func(path string) bool
	// Support are the patterns of the files that Pulumi's generator may add to any module, where our SDK
	// may need none. People give their own files these names too, so a copy is kept.
	Support []string
	// Plugin is the path of our file that describes the plugin, as a pulumi-plugin.json or a package.json
	// does. A file of that name which describes another package's plugin marks that package's SDK.
	Plugin string
	// Projects are the patterns of the files that mark a folder as a project of its own. The SDK's own may have a header.
	Projects []string
	// Built are the paths of the folders and files that compilers make. They can hold copies of
	// generated files, headers and all.
	Built []string
	// Installed are the patterns of such folders.
	Installed []string
}

// A Form tells a file with no header that is as a generator left it from one that a person has added to.
// The generator's text changes from release to release, so a form is not a template. No file fits the zero value.
type Form struct {
	// Texts are all that a file of prose may be, apart from white space.
	Texts []string
	// Words is for any other file. It has each word that the file may have, beside those in our own file at that
	// path. Their order, their case, punctuation and version numbers do not count.
	Words string
}

// ReadmeForm returns the form of a README that is made of the package's description, or of a language's option.
func ReadmeForm(pkg *schema.Package, option string) Form {
	return Form{Texts: []string{option, pkg.Description, pkg.Description + " " + pkg.Attribution}}
}

// MetadataForm returns the form of a file that describes the package, in the words of the schema's header and in these.
func MetadataForm(pkg *schema.Package, words ...string) Form {
	words = append(words, "pulumi resource name version server",
		pkg.Name, pkg.Namespace, pkg.Description, pkg.Homepage, pkg.Repository, pkg.License, pkg.Publisher, pkg.PluginDownloadURL)
	for _, dependency := range pkg.Dependencies {
		words = append(words, dependency.Name)
	}
	return Form{Words: strings.Join(append(words, pkg.Keywords...), " ")}
}

// PulumiAttributes is all that Pulumi's generators write into .gitattributes.
var PulumiAttributes = []string{"* linguist-generated"}
