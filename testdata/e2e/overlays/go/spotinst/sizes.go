package spotinst

import "github.com/sdkforge/sdkforge/sdk/go/spotinst/internal"

// DefaultSizes returns the size that the environment asks for.
func DefaultSizes() StatefulNodeAzureVmSizes {
	return StatefulNodeAzureVmSizes{OdSizes: []string{internal.GetEnvOrDefault("small", nil, "NODE_SIZE").(string)}}
}
