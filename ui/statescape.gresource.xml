<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/statescape/Statescape">
    <file>analyse-page.ui</file>
    <file>columns-dialog.ui</file>
    <file>editor.ui</file>
    <file>experiment-dialog.ui</file>
    <file>explore-page.ui</file>
    <file>export-dialog.ui</file>
    <file>game-view.ui</file>
    <file>generator-dialog.ui</file>
    <file>level-list.ui</file>
    <file>level-picker.ui</file>
    <file>options-dialog.ui</file>
    <file>order-form.ui</file>
    <file>participant-window.ui</file>
    <file>play-page.ui</file>
    <file>progress-view.ui</file>
    <file>query-form.ui</file>
    <file>question-row.ui</file>
    <file>result-view.ui</file>
    <file>route-list.ui</file>
    <file>state-panel.ui</file>
    <file>study-dialog.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.statescape.Statescape.svg">org.statescape.Statescape.svg</file>
  </gresource>
</gresources>
