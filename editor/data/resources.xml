<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mien/Editor">
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file alias="icons/scalable/apps/org.mien.Editor.svg">org.mien.Editor.svg</file>
    <file>templates/1-judgement.xml</file>
    <file>templates/2-feeling.xml</file>
    <file>templates/3-status.xml</file>
    <file>templates/4-need.xml</file>
    <file>templates/5-outburst.xml</file>
    <file>templates/6-threshold.xml</file>
  </gresource>
</gresources>
