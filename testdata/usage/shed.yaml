name: shed
version: 1.0.0
language: {go: {importBasePath: example.com/shed/sdk/go/shed}}
types:
  shed:store:Lid: {type: object, properties: {color: {type: string}}}
  shed:store:Tag: {type: object, properties: {text: {type: string}}}
  shed:store:Size: {type: string, enum: [{name: Small, value: small}]}
  shed:store:Grade: {type: string, enum: [{name: Low, value: low}]}
  shed:yard:Post: {type: object, properties: {height: {type: integer}}}
resources:
  shed:store:BigBox:
    inputProperties: {lid: {$ref: "#/types/shed:store:Lid"}, size: {type: string}}
    properties: {label: {type: string}}
  # Its name is that of another class, so most languages rename it.
  shed:store:BigBoxArgs: {}
  shed:store:Crate:
    inputProperties: {size: {$ref: "#/types/shed:store:Size"}, grade: {$ref: "#/types/shed:store:Grade"}, tag: {$ref: "#/types/shed:store:Tag"}}
  shed:yard:Gate:
    inputProperties: {post: {$ref: "#/types/shed:yard:Post"}}
  shed:garden:BigBox: {}
  shed:cellar:Barrel:
    properties: {litres: {type: integer}}
functions:
  shed:store:getBigBox:
    inputs: {properties: {name: {type: string}}}
    outputs: {properties: {label: {type: string}}}
  shed:store:getCrate:
    inputs: {properties: {name: {type: string}}}
    outputs: {properties: {label: {type: string}}}
