title: Certificate
help: A certificate or another secret in the cloud's key manager (Barbican). Wire it to a load balancer to terminate TLS there.
category: Access
order: 57
icon: password
colour: amber
role: chip
name: tls
summary: [in the key manager]
hot: {type: "OS::Barbican::Secret", suffix: secret}
hcl: {type: openstack_keymanager_secret_v1, file: loadbalancer.tf, reference: secret_ref, unread: [payload, payload_content_encoding]}
holds: data
api:
  service: key-manager
  path: /secrets?limit=100
  items: secrets
  id: secret_ref
  fields:
    name: name
    secret_type: secret_type
    content_type: content_types.default
  usual: {secret_type: opaque}
  chosen: [content_type]
properties:
  name:
    like: name
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  payload:
    label: Content
    help: For a load balancer, a PKCS12 file with the key and no password, in Base64. It must come from a secret parameter.
    secret: true
    parameter: true
    hot: {path: payload, change: replace}
    hcl: {path: payload, change: replace}
  content_type:
    label: Content type
    help: The MIME type of the content.
    choices: [application/octet-stream, text/plain]
    initial: application/octet-stream
    advanced: true
    hot: {path: payload_content_type, change: replace}
    hcl: {path: payload_content_type, change: replace}
  encoding:
    label: Encoding
    help: How the content is encoded. Leave it empty for plain text.
    choices: [base64]
    initial: base64
    advanced: true
    hot: {path: payload_content_encoding, change: replace}
    hcl: {path: payload_content_encoding, change: replace}
  secret_type:
    label: Type
    help: The secret type that the key manager shows for it.
    choices: [opaque, certificate, private, public, passphrase, symmetric]
    placeholder: opaque
    advanced: true
    hot: {path: secret_type, change: replace}
    hcl: {path: secret_type, change: replace}
