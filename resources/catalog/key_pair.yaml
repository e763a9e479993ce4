title: Key pair
help: Uploads an SSH public key. To use a key pair that exists already, type its name into the server instead.
category: Access
order: 58
icon: key
colour: amber
role: chip
name: admin
summary: [SSH public key]
hot: {type: "OS::Nova::KeyPair", suffix: key}
hcl: {type: openstack_compute_keypair_v2, file: compute.tf, reference: name}
lookup: {hcl_id: name}
unique: [[name]]
api:
  service: compute
  path: /os-keypairs
  items: keypairs
  fields:
    name: name
    public_key: public_key
  chosen: [public_key]
properties:
  name:
    label: Name in cloud
    longest: 255
    help: The name in the cloud, which must be unique for the user. By default it starts with the name of the deployment.
    advanced: true
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  public_key:
    label: Public key
    help: The one line of a .pub file, such as ~/.ssh/id_ed25519.pub. Never the private key.
    required: true
    parameter: true
    hot: {path: public_key, change: replace}
    hcl: {path: public_key, change: replace}
attributes:
  public_key: {hot: [public_key], hcl: public_key}
  private_key: {hot: [private_key], hcl: private_key, secret: true, imported: true}
