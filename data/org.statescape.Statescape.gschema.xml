<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.statescape.Statescape" path="/org/statescape/Statescape/">
    <key name="width" type="i">
      <default>1280</default>
      <summary>Width of the window</summary>
    </key>
    <key name="height" type="i">
      <default>720</default>
      <summary>Height of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="color-by" type="s">
      <choices><choice value="none"/><choice value="distance"/><choice value="region"/><choice value="visits"/><choice value="betweenness"/><choice value="time"/><choice value="solved"/><choice value="away"/></choices>
      <default>'none'</default>
      <summary>What the colour of states shows</summary>
    </key>
    <key name="size-by" type="s">
      <choices><choice value="none"/><choice value="distance"/><choice value="visits"/><choice value="betweenness"/><choice value="time"/><choice value="solved"/><choice value="away"/></choices>
      <default>'none'</default>
      <summary>What the size of states shows</summary>
    </key>
    <key name="show" type="s">
      <choices><choice value="all"/><choice value="visited"/><choice value="optimal"/><choice value="regions"/><choice value="routes"/><choice value="map"/></choices>
      <default>'all'</default>
      <summary>Which states are drawn</summary>
    </key>
    <key name="flow" type="s">
      <choices><choice value="players"/><choice value="traversals"/><choice value="none"/></choices>
      <default>'players'</default>
      <summary>What the width of routes counts</summary>
    </key>
    <key name="hide-optimal" type="b">
      <default>false</default>
      <summary>Whether optimal paths are left unmarked</summary>
    </key>
    <key name="bottlenecks" type="b">
      <default>false</default>
      <summary>Whether bottlenecks are marked</summary>
    </key>
    <key name="traps" type="b">
      <default>false</default>
      <summary>Whether traps are marked</summary>
    </key>
    <key name="choices" type="b">
      <default>false</default>
      <summary>Whether pinned boards show what players chose</summary>
    </key>
    <key name="layout" type="s">
      <choices><choice value="force"/><choice value="layers"/><choice value="fruchterman-reingold"/><choice value="kamada-kawai"/></choices>
      <default>'force'</default>
      <summary>How states are placed</summary>
    </key>
    <key name="spacing" type="d">
      <range min="0.25" max="4"/>
      <default>1.0</default>
      <summary>How far states keep apart</summary>
    </key>
    <key name="assistant" type="b">
      <default>true</default>
      <summary>Whether the Play view says when a position repeats</summary>
    </key>
    <key name="reveal" type="u">
      <range min="0" max="2"/>
      <default>0</default>
      <summary>The network in the Play view: hidden, uncovered or shown</summary>
    </key>
  </schema>
</schemalist>
