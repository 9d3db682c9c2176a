<?xml version="1.0" encoding="UTF-8"?>
<!-- A small world for the playtest's tests. An insult angers Bob, who then walks over to shout. -->
<mien version="1">
  <model id="feel">
    <trait id="anger" min="0"/>
    <trait id="fear" min="0"/>
    <trait id="thirst" min="0"/>
    <trait id="chatty" min="0"/>
    <trait id="upset"><link to="anger"/><link to="fear"/></trait>
    <trait id="calm" formula="1 - anger"/>
  </model>
  <model id="bond" scope="tie"><trait id="liking"/></model>
  <model id="stock" scope="thing"><trait id="ale" min="0" start="1"/></model>
  <model id="sky" scope="world"><trait id="rain" min="0"/></model>

  <archetype id="guest" tags="patron"/>
  <character id="ann" name="Ann"/>
  <character id="bob" name="Bob" like="guest"/>
  <thing id="barrel" name="the barrel"><offer action="drink"/></thing>
  <population id="regulars">
    <member like="guest"/>
    <uniform trait="feel.chatty"/>
  </population>

  <event id="insult" tags="rude" memory="1h" story="{actor} insults {target}"/>
  <event id="crash"/>

  <rule id="take_offence" on="insult" as="target">
    <effect add="0.8" to="feel.anger"/>
    <effect add="-0.5" to="tie(self, actor).bond.liking"/>
  </rule>
  <rule id="flinch" on="insult" as="witness"><effect add="0.1" to="feel.fear"/></rule>

  <action id="shout" tags="rude" target="character" reach="1" duration="2"
          story="{actor} shouts at {target}">
    <require that="tie(self, target).bond.liking below 0"/>
    <consider input="2 * feel.upset"/>
    <effect assign="0" to="feel.anger"/>
  </action>
  <action id="chat" target="character" reach="2" duration="3" cooldown="2" weight="0.4">
    <consider input="feel.chatty"/>
    <accept weight="0.5"/>
  </action>
  <action id="drink" target="thing" reach="1" duration="4" weight="0">
    <effect assign="0" to="feel.thirst"/>
  </action>
  <action id="pace" duration="20" weight="0"/>
  <goal id="quench" wants="feel.thirst below 0.5" weight="0.9"/>

  <scenario id="room" abstract="true" length="30">
    <place id="hall" radius="8"/>
    <place id="yard" name="the yard" x="100" y="0"/>
    <spawn who="ann" x="0" y="0"/>
    <spawn who="bob" x="10" y="0"/>
  </scenario>

  <scenario id="quarrel" like="room">
    <at time="2"><emit event="insult" actor="ann" target="bob"/></at>
    <expect id="row" name="Bob shouts at Ann" happens="shout" by="bob" to="ann" most="1" least="1"/>
    <expect never="chat"/>
  </scenario>

  <scenario id="evening" like="room" length="1min">
    <spawn who="barrel" x="0" y="6"/>
    <crowd id="regular" population="regulars" count="12" at="hall"/>
    <gait action="pace" move="roam"/>
    <at time="5" every="20"><force who="ann" action="pace"/></at>
    <at time="7.33"><emit event="insult" actor="regular1" target="regular2"/></at>
    <at time="10" each="self is patron"><effect assign="1" to="feel.thirst"/></at>
    <expect happens="chat" least="5"/>
  </scenario>
</mien>
