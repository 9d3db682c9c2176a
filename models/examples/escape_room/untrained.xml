<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The escape room without its weights. Its visitors pick among their actions at random.</note>

  <include href="escaper.xml"/>
  <include href="scenarios.xml"/>
</mien>
