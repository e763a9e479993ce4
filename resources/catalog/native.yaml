title: Native resource
help: A resource in one tool's own terms. It is exported for that tool alone.
order: 200
icon: native
colour: amber
column: 3
without: [naming, input, lifecycle]
