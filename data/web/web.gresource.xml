<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/statescape/web">
    <file>board.js</file>
    <file>common.css</file>
    <file>common.js</file>
    <file>figure-network.js</file>
    <file>figure-paint.js</file>
    <file>figure.css</file>
    <file>figure.html</file>
    <file>figure.js</file>
    <file>experiment-course.js</file>
    <file>experiment-game.js</file>
    <file>experiment-hosts.js</file>
    <file>experiment-play.js</file>
    <file>experiment-record.js</file>
    <file>experiment.css</file>
    <file>experiment.html</file>
    <file>experiment.js</file>
    <file>world.js</file>
  </gresource>
</gresources>
