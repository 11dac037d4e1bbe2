<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ambarquenta">
    <comment>Ambarquenta character</comment>
    <sub-class-of type="application/json"/>
    <icon name="ambarquenta"/>
    <glob pattern="*.ambar"/>
  </mime-type>
</mime-info>
