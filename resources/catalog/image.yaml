title: Image
help: An image that exists in the cloud. HCL looks it up, so that servers and volumes can use its id.
icon: image
existing: true
hcl: {type: openstack_images_image_v2, file: data.tf}
properties:
  name: {label: Cloud name, help: The image's name., required: true, hcl: {path: name}}
