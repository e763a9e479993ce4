title: Multipart user data
help: Joins the parts of a server's user data into one MIME message.
order: 68
icon: script
derived: true
hot: {type: "OS::Heat::MultipartMime", suffix: parts}
hcl: {type: cloudinit_config, data: true, file: compute.tf, reference: rendered, fixed: {gzip: false, base64_encode: false}}
properties:
  parts:
    type: record
    list: true
    required: true
    hot: {path: "parts[*]", change: replace}
    hcl: {path: "part[*]"}
    fields:
      content: {hot: {path: config}, hcl: {path: content}}
      subtype: {hot: {path: subtype}}
      content_type: {hcl: {path: content_type}}
      filename: {hot: {path: filename}, hcl: {path: filename}}
