"""Prints what the overlay returns, through the package's root."""

import sdkforge_spotinst as spotinst

print(spotinst.default_sizes().od_sizes[0])
