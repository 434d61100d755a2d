package plan

import (
	"fmt"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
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
	data, err := input.Document.ReadFile(name)
	if err != nil {
		return nil, err
	}
	text, err := input.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", name, err)
	}
	if strings.TrimSpace(text) == "" {
		return nil, fmt.Errorf("%s is empty", name)
	}
	return []byte(strings.ReplaceAll(text, "\r\n", "\n")), nil
}
