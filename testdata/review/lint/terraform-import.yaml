name: p
version: 1.0.0
resources:
  p:index:Box: # finds
    description: "A box.\n\n## Import\n\n```sh\n$ terraform import p_box.main 123\n```"
  p:index:Crate:
    description: "A crate.\n\n## Import\n\n```sh\n$ pulumi import p:index:Crate main 123\n```"
  p:index:Rack:
    description: "A rack.\n\n## Import\n\nAs with terraform import in the past, give its ID."
  p:index:State:
    description: "Runs\nterraform import for you."
