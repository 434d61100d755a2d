package backend

// GitAttributes returns the file that folds an SDK away in pull requests, and keeps git from converting
// its line endings. Without that, a clone with core.autocrlf would differ from a fresh run.
func GitAttributes() File {
	return Verbatim(".gitattributes", []byte("# "+Header+"\n* linguist-generated -text\n"))
}
