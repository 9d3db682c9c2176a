<?xml version="1.0" encoding="UTF-8"?>
<!-- What play.c runs: the library, with every opcode, curve and distribution beside it. -->
<mien version="1">
  <include href="library:mbti"/>
  <include href="library:ekman"/>
  <include href="library:pad"/>
  <include href="library:reiss"/>
  <include href="../support/everything.xml"/>
</mien>
