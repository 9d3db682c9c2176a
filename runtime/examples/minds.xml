<?xml version="1.0" encoding="UTF-8"?>
<!-- What minds.c runs: two hungry people, a stall that serves one at a time, and a rude player. -->
<mien version="1">
  <model id="need">
    <trait id="hunger" min="0" start="0.6" rate="1 / 1h"/>
    <trait id="coins" min="0" max="99"/>
  </model>
  <model id="bond" scope="tie"><trait id="liking"/></model>

  <character id="player" name="the player"/>
  <character id="ada" name="Ada"><set trait="need.coins" value="1"/></character>
  <character id="odo" name="Odo"/>
  <thing id="stall" name="the stall" capacity="1"><offer action="buy"/></thing>

  <goal id="be_fed" wants="need.hunger below 0.3"><consider input="need.hunger"/></goal>
  <action id="work" name="work" weight="0" duration="5">
    <effect add="1" to="need.coins"/>
  </action>
  <action id="buy" name="buy bread at" weight="0" target="thing" reach="1" duration="2">
    <require that="need.coins at least 1"/>
    <effect add="-1" to="need.coins"/>
    <effect add="-0.5" to="need.hunger"/>
  </action>

  <event id="insult" memory="1h"/>
  <rule id="take_offence" on="insult" as="target witness">
    <effect add="-0.5" to="tie(self, actor).bond.liking"/>
  </rule>
  <action id="scold" name="scold" target="character" reach="2" duration="3" cooldown="1h">
    <require that="tie(self, target).bond.liking below 0"/>
  </action>
</mien>
