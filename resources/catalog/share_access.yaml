title: Share access
help: One access rule of a file share, which OpenTofu manages as a separate resource.
order: 99
icon: shield
derived: true
hcl: {type: openstack_sharedfilesystem_share_access_v2, file: storage.tf, import: "{share}/{id}"}
properties:
  share:
    link: share
    required: true
    hcl: {path: share_id, change: replace}
  access_to:
    required: true
    hcl: {path: access_to, change: replace}
  access_type:
    choices: [ip, user, cert, cephx]
    required: true
    hcl: {path: access_type, change: replace}
  access_level:
    choices: [rw, ro]
    required: true
    hcl: {path: access_level, change: replace}
