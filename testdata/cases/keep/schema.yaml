name: shed
version: 1.0.0
language: {go: {importBasePath: example.com/cases/keep/shed}}
resources:
  shed:index:Release:
    inputProperties: {lid: {$ref: "#/types/shed:index:Lid"}}
    properties: {note: {type: string}}
    required: [note]
  shed:index:Lid:
    inputProperties: {weight: {type: number}}
functions:
  shed:index:getRelease: {outputs: {properties: {tag: {type: string}}}}
types:
  shed:index:Lid:
    type: object
    properties: {width: {type: integer}, height: {type: integer}}
    required: [height]
    language: {nodejs: {requiredInputs: []}}
