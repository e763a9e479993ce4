title: Image
help: A disk image that the cloud downloads from a URL, or one that it has already.
category: Platform
order: 116
icon: image
colour: green
column: 3
name: system
summary: [image, "{disk_format}"]
lookup: {}
hot: {type: "OS::Glance::WebImage", suffix: image, since: stein, fixed: {container_format: bare}}
hcl: {type: openstack_images_image_v2, file: compute.tf, fixed: {container_format: bare, web_download: true}}
api:
  service: image
  path: /images?limit=1000
  items: images
  fields:
    name: name
    disk_format: disk_format
    visibility: visibility
    min_disk: min_disk
    min_ram: min_ram
    tags: tags
  usual: {min_disk: 0, min_ram: 0}
  chosen: [visibility]
properties:
  name:
    like: name
    hot: {path: name, change: replace}
    hcl: {path: name}
  url:
    label: URL
    help: The URL from which the cloud downloads the image.
    required: true
    hot: {path: location, change: replace}
    hcl: {path: image_source_url, change: replace}
  disk_format:
    label: Format
    help: The format of the file.
    choices: [qcow2, raw, vmdk, vdi, vhd, iso]
    required: true
    initial: qcow2
    hot: {path: disk_format, change: replace}
    hcl: {path: disk_format, change: replace}
  visibility:
    label: Visibility
    help: Who may use it. Only an administrator can make it public.
    choices: [private, shared, community, public]
    placeholder: private
    hot: {path: visibility}
    hcl: {path: visibility}
  min_disk:
    label: Least disk, GiB
    help: The minimum disk size that the image needs.
    advanced: true
    type: integer
    range: [0, 2147483647]
    hot: {path: min_disk, change: replace}
    hcl: {path: min_disk_gb}
  min_ram:
    label: Least RAM, MiB
    help: The minimum memory that the image needs.
    advanced: true
    type: integer
    range: [0, 2147483647]
    hot: {path: min_ram, change: replace}
    hcl: {path: min_ram_mb}
  tags:
    like: tags
    hot: {path: tags}
