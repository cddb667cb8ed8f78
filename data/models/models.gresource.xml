<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/statescape/models">
    <file>rush-hour.json</file>
    <file>towers.json</file>
    <file>with-pieces.json</file>
    <file>without-pieces.json</file>
  </gresource>
</gresources>
