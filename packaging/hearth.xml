<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hearth-design">
    <comment>Hearth design</comment>
    <sub-class-of type="text/plain"/>
    <icon name="hearth"/>
    <glob pattern="*.hearth"/>
  </mime-type>
</mime-info>
