<mien version="1" name="A favour that is remembered for a while">
  <note>A gift gives a status that raises liking for the giver, and fades over a day.</note>
  <include href="library:bond"/>
  <event id="gift" story="{actor} gives {target} a gift"/>
  <status id="gave_me_a_gift" name="Gave me a gift" scope="tie" lasts="1d" stacks="3" fades="true">
    <modify trait="bond.liking" by="0.2"/>
  </status>
  <rule id="be_grateful" on="gift" as="target">
    <apply status="gave_me_a_gift" to="tie(self, actor)"/>
  </rule>
</mien>
