name: shed
version: 2.0.0
resources:
  shed:index:Box:
    inputProperties:
      tier: {type: string, default: plus}
      paint: {type: string}
      size: {type: string}
      shelves: {type: array, items: {$ref: "#/types/shed:index:Shelf"}}
      password: {type: string, secret: true}
    properties:
      url: {type: string}
  shed:index:Rack:
    inputProperties:
      height: {type: integer}
      site: {type: string}
    requiredInputs: [site]
  shed:yard:Bin:
    inputProperties:
      label: {type: string}
  shed:yard:Tub:
    aliases: [{type: "shed:index:Tub"}]
    inputProperties:
      label: {type: string}
types:
  shed:index:Shelf:
    type: object
    properties:
      label: {type: string}
