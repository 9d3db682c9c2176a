<?xml version="1.0" encoding="UTF-8"?>
<!-- What play.c runs: the village and more of the library, and every opcode and curve. -->
<mien version="1">
  <include href="../../models/examples/village/village.xml"/>
  <include href="library:pad"/>
  <include href="library:reiss"/>
  <include href="../support/everything.xml"/>
</mien>
