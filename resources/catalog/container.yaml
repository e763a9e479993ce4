title: Object container
help: A bucket in the cloud's object store.
category: Storage
order: 96
icon: container
colour: purple
column: 3
name: assets
summary: [object container]
hot: {type: "OS::Swift::Container", suffix: container}
hcl: {type: openstack_objectstorage_container_v1, file: storage.tf, reference: name}
holds: data
unique: [[name]]
api:
  service: object-store
  path: "?format=json"
  answer: list
  id: name
  fields:
    name: name
    read: read
    write: write
    metadata: metadata
properties:
  name:
    like: name
    hot: {path: name, change: replace}
    hcl: {path: name, change: ignore}
  read:
    label: Readers
    help: An access list, such as .r:* for everyone.
    placeholder: the project only
    hot: {path: X-Container-Read, change: replace}
    hcl: {path: container_read}
  write:
    label: Writers
    help: An access list, such as project:user.
    placeholder: the project only
    advanced: true
    hot: {path: X-Container-Write, change: replace}
    hcl: {path: container_write}
  purge:
    label: Empty on delete
    help: Deletes the container's objects along with it. Otherwise it can be deleted only when it is empty.
    type: boolean
    hot: {path: PurgeOnDelete, change: replace}
    hcl: {path: force_destroy}
  metadata:
    label: Metadata
    help: Keys and values that are stored with the container.
    type: map
    key_characters: "-"
    longest: 255
    advanced: true
    hot: {path: X-Container-Meta, change: replace}
    hcl: {path: metadata}
