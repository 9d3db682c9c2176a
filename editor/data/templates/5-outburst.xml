<mien version="1" name="Acting on a feeling toward someone">
  <note>The angry shout at whoever they like least, which calms them.</note>
  <include href="library:ekman"/>
  <include href="library:bond"/>
  <action id="shout" target="character" duration="3" cooldown="30" story="{actor} shouts at {target}">
    <require that="ekman.anger above 0.3"/>
    <consider input="ekman.anger"/>
    <consider input="-tie(self, target).bond.liking" from="-1"/>
    <effect add="-0.3" to="ekman.anger"/>
  </action>
</mien>
