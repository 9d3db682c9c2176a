<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mien/Editor">
    <file>window.ui</file>
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file alias="icons/scalable/apps/org.mien.Editor.svg">org.mien.Editor.svg</file>
  </gresource>
</gresources>
