title: Note
help: Text on the canvas and in pictures. It is never deployed.
category: Drawing
order: 200
icon: note
colour: amber
role: note
without: [naming, input, repeat, condition, order, lifecycle, native, notes]
properties:
  text:
    label: Text
    help: What the note says.
    type: note
    literal: true
    initial: Note
