<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <choice id="answer">
    <option id="shrug" weight="0.3"/>
    <option id="snap"><consider input="ekman.anger"/></option>
  </choice>
</mien>
