<mien version="1">
  <include href="library:mbti"/>
  <include href="library:bond"/>
  <include href="library:ekman"/>
  <model id="values" aspect="personality">
    <trait id="greed" low="Generous" high="Greedy">
      <influence from="ffm.agreeableness" weight="-0.4"/>
    </trait>
  </model>
  <character id="Astrid" like="intj">
    <set trait="values.greed" value="-0.8513"/>
  </character>
  <character id="Finn">
    <set trait="values.greed" value="0.8"/>
  </character>
  <character id="Rogue"/>
  <rule id="judge_a_theft" name="Judge a theft" on="theft" as="witness">
    <effect add="-0.4 * (1 - 0.5 * values.greed)" to="tie(self, actor).bond.liking"/>
    <effect add="0.4 * (1 - 0.5 * values.greed)" to="ekman.anger"/>
    <say choice="protest"/>
  </rule>
  <event id="theft" story="{actor} steals" actor-name="the thief"/>
  <choice id="protest" name="Protest">
    <option id="option_1" text="Put that back!" if="values.greed below 0"/>
    <option id="option_2" text="Get one for me, too." if="values.greed above 0"/>
  </choice>
  <action id="sulk" duration="10">
    <consider input="ekman.anger"/>
  </action>
  <action id="idle" weight="0.3" duration="10"/>
  <scenario id="market">
    <spawn who="Astrid" x="-5.5" y="1"/>
    <spawn who="Finn" x="5.5" y="1"/>
    <spawn who="Rogue" x="0" y="1"/>
    <at time="5">
      <emit event="theft" actor="Rogue"/>
    </at>
    <expect happens="sulk"/>
  </scenario>
</mien>
