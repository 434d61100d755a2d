name: shed
version: 1.0.0
resources:
  shed:index:Box:
    inputProperties:
      tier: {type: string, default: basic}
      color: {type: string, deprecationMessage: Use paint.}
      paint: {type: string}
      size: {type: string}
      shelves: {type: array, items: {$ref: "#/types/shed:index:Shelf"}}
      password: {type: string, secret: true}
    properties:
      address: {type: string}
      url: {type: string}
  shed:index:Rack:
    inputProperties:
      height: {type: integer}
      site: {type: string}
  shed:index:Crate:
    inputProperties:
      label: {type: string}
  shed:index:Bin:
    inputProperties:
      label: {type: string}
  shed:index:Tub:
    inputProperties:
      label: {type: string}
types:
  shed:index:Shelf:
    type: object
    properties:
      label: {type: string}
      load: {type: integer}
