title: Cloud-config
help: User data that servers can share, from text or a file. A server that is wired to several gets them as multipart user data.
category: Compute
order: 67
icon: script
colour: green
role: chip
name: setup
summary: [user data, "{file}"]
without: [naming, input, repeat, condition, order, lifecycle]
properties:
  file:
    label: File
    help: A file in or below the design's folder. Hearth reads it whenever you open, export or deploy, and keeps a copy in the design.
    type: file
    literal: true
    placeholder: none
    hot: {change: replace}
    hcl: {change: replace}
  file_fault: {derived: true}
  content:
    label: Text
    help: A cloud-config, or a script that starts with “#!”.
    type: script
    required: true
    initial: "#cloud-config\npackage_update: true\n"
    hot: {change: replace}
    hcl: {change: replace}
