<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/statescape/web">
    <file>board.js</file>
    <file>common.css</file>
    <file>common.js</file>
    <file>world.js</file>
  </gresource>
</gresources>
