# Positions in YAML are those of the YAML, also through an alias.
name: shed
types:
  shed:index:Lid:
    type: object
    properties:
      größe: &size {description: "Größe", type: text}
      width: *size
      hinge:
        $ref: "#/types/shed:index:Hinge"
