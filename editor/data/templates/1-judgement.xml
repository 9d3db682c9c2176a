<mien version="1" name="A deed that each judges differently">
  <note>Witnesses of a theft think less of the thief, the straightforward most of all.</note>
  <include href="library:ffm"/>
  <include href="library:bond"/>
  <event id="theft" memory="7d" story="{actor} steals from {target}" actor-name="the thief"
         target-name="the victim"/>
  <rule id="judge_theft" on="theft" as="witness">
    <effect add="-0.3 * (1 + 1 * ffm.morality)" to="tie(self, actor).bond.liking"/>
  </rule>
</mien>
