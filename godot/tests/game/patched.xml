<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <include href="minds.xml"/>
  <model id="more"><trait id="wit" start="0.5"/></model>
  <character id="eve"/>
</mien>
