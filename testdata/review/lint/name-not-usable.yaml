name: p
version: 1.0.0
resources:
  p:index:Box:
    inputProperties:
      ipRange: {type: string}
      ip_range: {type: string} # finds
      size: {type: string}
functions:
  # Go calls this LookupBox, which is Pulumi's name for it and is in the registry's pages.
  p:index:getBox: {outputs: {properties: {size: {type: string}}}}
