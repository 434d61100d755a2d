package plan

import (
	"bytes"
	"fmt"
	"os"
	"unicode/utf8"
)

// ReadDocuments reads the README and the licence that the SDKs are published with. A name that is empty gives nil.
func ReadDocuments(readmeFile, licenseFile string) (readme, license []byte, err error) {
	if readme, err = readText(readmeFile); err != nil {
		return nil, nil, fmt.Errorf("reading the README: %w", err)
	}
	if license, err = readText(licenseFile); err != nil {
		return nil, nil, fmt.Errorf("reading the licence: %w", err)
	}
	return readme, license, nil
}

// readText drops what a checkout on Windows adds to a file, so that the SDKs have the same bytes there.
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
