// Package folder tests what sdkforge does to an output folder that it shares with people, with git
// and with Pulumi's own generators. It has only tests.
package folder
