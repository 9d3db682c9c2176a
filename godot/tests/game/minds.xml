<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <include href="library:face"/>

  <model id="me">
    <trait id="hunger" min="0"/>
    <trait id="height" min="0" max="3" start="1"/>
    <trait id="job" values="idle hired"/>
    <trait id="seen" formula="count(perceived)"/>
    <trait id="luck" fact="true" formula="0.25"/>
  </model>
  <model id="stock" scope="thing"><trait id="loaves" min="0" max="99" start="9"/></model>
  <model id="sky" scope="world"><trait id="rain" min="0"/></model>
  <model id="bond" scope="tie"><trait id="liking"/></model>
  <role id="friend"/>

  <character id="player" name="the player"/>
  <character id="ada" name="Åda"/>
  <character id="odo" name="Odo"/>
  <archetype id="farmer" name="Farmer"/>
  <population id="village"><normal trait="me.height" sd="0.3"/></population>
  <thing id="stall" name="the stall" capacity="1"><offer action="eat"/><offer action="hide"/></thing>

  <action id="eat" target="thing" reach="1.5" duration="2">
    <require that="me.hunger above 0.5"/>
    <effect add="-1" to="me.hunger"/>
  </action>
  <action id="hide" target="thing" among="supplied" duration="2">
    <require that="me.job is hired"/>
  </action>
  <action id="chat" target="character" weight="0" duration="3"><accept weight="1"/></action>
  <action id="beg" target="character" weight="0" duration="3">
    <accept><require that="me.hunger above 0.9"/></accept>
  </action>

  <status id="hurt" name="Hurt" scope="tie" lasts="10" stacks="3"><modify trait="bond.liking" by="-0.2"/></status>
  <event id="insult" memory="1h"/>
  <event id="thunder"/>
  <rule id="take_offence" on="insult" as="target">
    <effect add="0.8" to="ekman.anger"/>
    <apply status="hurt" to="tie(self, actor)"/>
    <say choice="retort"/>
  </rule>
  <rule id="frown_on" on="insult" as="witness"><effect add="-0.1" to="tie(self, actor).bond.liking"/></rule>

  <choice id="retort" target="character">
    <option id="manners" text="{self} has no time for {target}." duration="2" repeat="true"/>
  </choice>
  <choice id="mood">
    <option id="calm" weight="0.3"/>
    <option id="snap"><consider input="ekman.anger"/></option>
  </choice>
  <choice id="toss" pick="random"><option id="heads"/><option id="tails"/></choice>
</mien>
