package backend

// A Footprint says what other tools leave in the folder of one package's SDK.
// Its paths are slash-separated, and relative to that folder.
type Footprint struct {
	// Headerless are the files that Pulumi's generator writes with no header to tell them by.
	Headerless []string
	// Built are the folders that compilers and installers fill. They can hold copies of
	// generated files, headers and all.
	Built []string
}
