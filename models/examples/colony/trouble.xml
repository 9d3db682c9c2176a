<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <action id="murder" tags="harm blameworthy" target="character" reach="1" weight="0" duration="2"
          memory="forever" story="{actor} murders {target}">
    <note>The victim's goods go to the barn, and the game then takes the body away.</note>
    <effect add="target.pack.grain" to="barn.stock.grain"/>
    <effect add="target.pack.logs" to="barn.stock.logs"/>
    <effect add="target.pack.loaves" to="barn.stock.loaves"/>
    <effect assign="0" to="target.pack.grain"/>
    <effect assign="0" to="target.pack.logs"/>
    <effect assign="0" to="target.pack.loaves"/>
    <revoke role="member" who="target" of="colony"/>
  </action>

  <rule id="be_widowed" on="murder" as="witness hearer" if="tie(self, target) is spouse">
    <revoke role="spouse"/>
  </rule>

  <model id="wits"><trait id="alarm" min="0" half-life="20"/></model>
  <model id="blaze" scope="thing"><trait id="flames" min="0"/></model>

  <event id="fire" tags="threat" loudness="60" story="Fire breaks out in {actor}"/>

  <rule id="catch_fire" on="fire" for="thing" as="actor">
    <effect assign="1" to="blaze.flames"/>
    <effect add="-floor(stock.logs / 2)" to="stock.logs"/>
    <effect add="floor(stock.logs / 2)" to="ledger.burnt"/>
  </rule>

  <rule id="hear_the_alarm" on="fire" as="witness"><effect assign="1" to="wits.alarm"/></rule>

  <action id="douse" target="thing" reach="3" range="60" duration="2"
          story="{actor} throws water on {target}">
    <require name="heard the alarm" that="wits.alarm above 0.1"/>
    <require name="it is burning" that="target.blaze.flames above 0" throughout="true"/>
    <consider name="alarm" input="wits.alarm" low="0.8"/>
    <effect add="-0.02" to="target.blaze.flames"/>
  </action>
</mien>
