<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>People with needs to meet, who talk and pass on the news.</note>

  <include href="library:needs"/>
  <include href="library:conversation"/>
  <include href="library:gossip"/>

  <population id="townsfolk" like="mbti_census"/>
</mien>
