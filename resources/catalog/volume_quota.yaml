title: Volume quota
help: How much block storage a project may have.
order: 114
icon: quota
colour: purple
role: part
ends: [project]
summary: ["{volumes} volumes", "{gigabytes} GiB"]
hot: {type: "OS::Cinder::Quota", suffix: volume_quota}
hcl: {type: openstack_blockstorage_quotaset_v3, file: identity.tf, import: "{project}/{region}"}
api:
  service: block-storage
  path: /os-quota-sets/{parent}
  answer: object
  items: quota_set
  administered: true
  parent: project
  fields:
    project: parent
    volumes: volumes
    gigabytes: gigabytes
    snapshots: snapshots
    backups: backups
    backup_gigabytes: backup_gigabytes
  chosen: [volumes, gigabytes, snapshots, backups, backup_gigabytes]
properties:
  project: {like: quota_project}
  volumes:
    like: limit
    label: Volumes
    initial: 10
    hot: {path: volumes}
    hcl: {path: volumes}
  gigabytes:
    like: limit
    label: Size in GiB
    initial: 1000
    hot: {path: gigabytes}
    hcl: {path: gigabytes}
  snapshots:
    like: limit
    label: Snapshots
    initial: 10
    hot: {path: snapshots}
    hcl: {path: snapshots}
  backups:
    like: limit
    label: Backups
    advanced: true
    hot: {path: backups, since: wallaby}
    hcl: {path: backups}
  backup_gigabytes:
    like: limit
    label: Backups in GiB
    advanced: true
    hot: {path: backup_gigabytes, since: wallaby}
    hcl: {path: backup_gigabytes}
