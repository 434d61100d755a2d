// Package internal holds the helpers of every generated Go SDK. The Go back end copies each
// pulumi*.go file into the SDK's internal package, under that package's name.
//
// They have to compile as Go 1.21, which is what a module that requires the oldest runtime may declare.
//
// Nothing imports it. It is a package so that the helpers are compiled and linted.
package internal

import "github.com/blang/semver"

// SdkVersion stands in, like all of this file, for what the back end prints from the schema.
var SdkVersion semver.Version

var (
	packageName, pluginDownloadURL string
	importPathMajor                uint64
)
