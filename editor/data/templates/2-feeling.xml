<mien version="1" name="An event that stirs a feeling">
  <note>An insult angers its target, more so if they are hot-tempered.</note>
  <include href="library:ffm"/>
  <include href="library:ekman"/>
  <event id="insult" story="{actor} insults {target}"/>
  <rule id="take_offence" on="insult" as="target">
    <effect add="0.4 * (1 + 0.5 * ffm.anger)" to="ekman.anger"/>
  </rule>
</mien>
