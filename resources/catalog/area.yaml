title: Area
help: A labelled region of the canvas, such as a zone or a team's part. Nodes inside it move with it. It is never deployed.
category: Drawing
order: 201
icon: area
colour: purple
role: area
without: [naming, input, repeat, condition, order, lifecycle, native, notes]
properties:
  text:
    label: Label
    help: The heading of the area.
    literal: true
    initial: Area
