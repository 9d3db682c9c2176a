<mien version="1">
  <include href="library:ffm"/>
  <include href="library:ekman"/>
  <include href="library:bond"/>
  <model id="values" name="Values" aspect="personality">
    <trait id="greed" name="Greed" low="Generous" high="Greedy"/>
  </model>

  <character id="astrid" name="Astrid">
    <set trait="values.greed" value="-0.8"/>
    <set trait="ffm.morality" value="0.7"/>
  </character>
  <character id="finn" name="Finn">
    <set trait="values.greed" value="0.9"/>
    <set trait="ffm.morality" value="-0.6"/>
  </character>
  <character id="mara" name="Mara"/>

  <event id="theft" memory="7d" story="{actor} steals" actor-name="the thief" target-name="the victim"/>
  <event id="gift" story="{actor} gives a gift" actor-name="the giver"/>
  <status id="robbed_me" name="Robbed me" scope="tie" lasts="2d" stacks="2" fades="true">
    <modify trait="bond.liking" by="-0.25"/>
  </status>

  <rule id="judge_theft" on="theft" as="target witness">
    <effect add="-0.4 * (1 - 1 * values.greed)" to="tie(self, actor).bond.liking"/>
    <effect add="0.3 * (1 + 0.5 * ffm.morality)" to="ekman.anger"
            if="tie(self, target).bond.liking at least 0"/>
    <apply status="robbed_me" to="tie(self, actor)" if="target is self"/>
  </rule>
  <rule id="be_grateful" on="gift" as="target">
    <effect add="0.2 * (1 + 0.5 * values.greed)" to="tie(self, actor).bond.liking"/>
    <effect add="0.3" to="ekman.joy"/>
  </rule>

  <action id="scold" target="character" duration="3" cooldown="30">
    <require that="ekman.anger above 0.3"/>
    <consider input="-tie(self, target).bond.liking" from="-1"/>
    <effect add="-0.3" to="ekman.anger"/>
  </action>
  <action id="sing" weight="0.6" duration="10">
    <consider input="ekman.joy"/>
  </action>
</mien>
