<mien version="1" name="A breaking point">
  <note>Whoever grows frightened enough screams, and others hear it through walls.</note>
  <include href="library:ekman"/>
  <event id="scream" loudness="30" story="{actor} screams"/>
  <rule id="panic" when="ekman.fear above 0.8">
    <emit event="scream"/>
  </rule>
</mien>
