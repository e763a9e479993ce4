<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hearth.Hearth</id>
  <name>Hearth</name>
  <summary>Draw OpenStack environments for Heat and OpenTofu</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0 AND MIT</project_license>
  <description>
    <p>
      Hearth is a designer for OpenStack environments. You wire networks, routers, servers and load
      balancers on a canvas, and it flags what would fail while you draw.
    </p>
    <p>
      It exports Heat templates and OpenTofu or Terraform code that deploy the same objects, opens
      either, predicts what an update destroys, and can deploy with both tools.
    </p>
  </description>
  <launchable type="desktop-id">hearth.desktop</launchable>
  <provides>
    <binary>hearth</binary>
    <mediatype>application/x-hearth-design</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
