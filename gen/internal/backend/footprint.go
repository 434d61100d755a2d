package backend

// A Footprint says what Pulumi's generator, compilers and people leave in the folder of one
// package's SDK. With it a run tells which of the files there it may replace or remove.
//
// A path is slash-separated, and relative to that folder. A pattern may have one "*" for any text,
// and is matched against the name of a file or a folder at any depth.
type Footprint struct {
	// Sources are the patterns of the files in which our generator or Pulumi's puts a header.
	// Every file of ours that matches one must have [Header].
	Sources []string
	// Headerless are the paths where Pulumi's generator writes a file with no header, given this schema's options.
	Headerless []string
	// Lines holds, by path, the lines that Pulumi's generator writes into .gitattributes and .gitignore.
	Lines map[string][]string
	// Support are the patterns of the files of Pulumi's whose job a file of another name does in our SDK.
	// A different extension does not make another name.
	Support []string
	// Merged reports further such files by their paths, where they are too many for patterns. It may be nil.
	Merged func(path string) bool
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

// PulumiAttributes is all that Pulumi's generators write into .gitattributes.
var PulumiAttributes = []string{"* linguist-generated"}
