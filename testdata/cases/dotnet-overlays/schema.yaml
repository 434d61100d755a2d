name: shed
version: 1.0.0
language: {csharp: {compatibility: kubernetes20, dictionaryConstructors: true, namespaces: {core/v1: Core.V1}}}
resources:
  shed:core/v1:Box:
    inputProperties: &box
      kind: {type: string, const: Box}
      lid: {$ref: "#/types/shed:core/v1:Lid"}
      hinge: {$ref: "#/types/shed:core/v1:Hinge"}
    properties: *box
  shed:core/v1:BoxList:
    inputProperties: {items: {type: array, items: {$ref: "#/types/shed:core/v1:Box"}}}
    properties: {items: {type: array, items: {$ref: "#/types/shed:core/v1:Box"}}}
  shed:yaml:Manifest: {isOverlay: true, isComponent: true}
types:
  shed:core/v1:Box: {type: object, properties: *box}
  shed:core/v1:Lid: {type: object, isOverlay: true, properties: {label: {type: string}}}
  shed:core/v1:Hinge: {type: object, isOverlay: true, properties: {side: {type: string}}}
