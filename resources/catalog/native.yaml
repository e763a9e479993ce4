title: Native resource
help: A resource of a type that the catalog lacks. It is written back to the format that it was imported from, and cannot be converted.
order: 200
icon: native
colour: amber
column: 3
without: [naming, input, lifecycle]
