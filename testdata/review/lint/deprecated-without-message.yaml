name: p
version: 1.0.0
resources:
  p:index:Box: # finds
    description: "> **Deprecated:** Use Crate."
  p:index:Crate:
    description: "Holds things.\n\n## Example Usage\n\nDeprecated: the old way."
    inputProperties:
      a: {type: string, description: "Deprecated: use b."} # finds
      b: {type: string, description: The size. This field is deprecated and will go.} # finds
      c: {type: string, description: "[DEPRECATED] The size."} # finds
      d: {type: string, description: "Deprecated: use b.", deprecationMessage: Use b.}
      e: {type: string, description: The value "old" is deprecated.}
      f: {type: string, description: This field will be deprecated.}
      g: {type: string, description: It replaces the deprecated field a.}
      h: {type: boolean, description: Deprecated images are left out.}
    properties:
      a: {type: string, description: "Deprecated: use b."}
      d: {type: string, description: "Deprecated: use b."}
  p:index:Rack:
    deprecationMessage: Use Crate.
    description: Deprecated.
    inputProperties:
      a: {type: string, description: "Deprecated: use b."}
types:
  p:index:Lid: {type: object, description: "Deprecated: a type can have no message."}
  p:index:Size:
    type: string
    enum:
      - {value: tiny, description: Deprecated.} # finds
      - {value: small, description: Deprecated., deprecationMessage: Use large.}
