<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ambarquenta">
    <comment>Ambarquenta character or party</comment>
    <sub-class-of type="application/json"/>
    <icon name="ambarquenta"/>
    <glob pattern="*.ambar"/>
    <glob pattern="*.ambar-party"/>
  </mime-type>
</mime-info>
