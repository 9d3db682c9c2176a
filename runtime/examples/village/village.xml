<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The content of the playable village. Change it, or what it includes, as the game runs.</note>

  <include href="../../../models/examples/village/village.xml"/>
  <include href="library:face"/>
  <include href="speech.xml"/>
</mien>
