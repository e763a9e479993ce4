title: Native resource
help: A resource of a Heat or OpenTofu type that Hearth has no form for. Hearth keeps it as it is written (“native”), and can export it only for that tool.
order: 200
icon: native
colour: amber
column: 3
without: [naming, input, lifecycle]
