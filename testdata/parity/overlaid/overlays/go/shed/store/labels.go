package store

import "example.com/shed/sdk/go/shed/internal"

// MadeWith returns the SDK's version.
func MadeWith() string { return internal.SdkVersion.String() }
