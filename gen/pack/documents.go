package pack

import (
	"bytes"
	"fmt"
	"os"
	"unicode/utf8"
)

// documents are the texts that the user gave for the archives. Either may be nil.
type documents struct {
	readme, license []byte
}

func readDocuments(readme, license string) (docs documents, err error) {
	if docs.readme, err = readText(readme); err != nil {
		return docs, fmt.Errorf("reading the README: %w", err)
	}
	if docs.license, err = readText(license); err != nil {
		return docs, fmt.Errorf("reading the licence: %w", err)
	}
	return docs, nil
}

// readText drops what a checkout on Windows adds to a file, so that it packs to the same bytes there.
func readText(name string) ([]byte, error) {
	if name == "" {
		return nil, nil
	}
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	if !utf8.Valid(text) || bytes.ContainsRune(text, 0) {
		return nil, fmt.Errorf("%s is not UTF-8 text", name)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("%s is empty", name)
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), nil
}
