<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <model id="body" aspect="needs">
    <defaults min="0"/>
    <trait id="hunger" start="0.4 * random()" rate="0.6 / 2min"/>
    <trait id="tiredness" rate="if(doing(self, sleep), -1 / 25, 1 / 100)"/>
    <trait id="has_bed"/>
  </model>

  <goal id="be_fed" wants="body.hunger below 0.6" weight="0.65">
    <consider name="hunger" input="body.hunger" low="0.5"/>
  </goal>

  <action id="fetch_loaf" target="thing" reach="2" weight="0" story="">
    <require name="there is bread" that="target.stock.loaves at least 1"/>
    <effect add="-1" to="target.stock.loaves"/>
    <effect add="1" to="pack.loaves"/>
  </action>

  <action id="eat" weight="0" duration="3" story="">
    <require name="has bread" that="pack.loaves at least 1"/>
    <effect add="-1" to="pack.loaves"/>
    <effect add="1" to="ledger.eaten"/>
    <effect add="-0.7" to="body.hunger"/>
  </action>

  <role id="owner" inverse="property"/>
  <role id="property"/>

  <model id="deed" scope="thing">
    <trait id="owners" formula="count(ties, tie(self, it) is property)"/>
  </model>
  <thing id="bed" name="a bed" capacity="1">
    <offer action="claim"/>
    <offer action="sleep"/>
  </thing>

  <action id="claim" target="thing" reach="1" range="40" weight="0.7" story="">
    <require name="has no bed" that="body.has_bed == 0"/>
    <require name="it is free" that="target.deed.owners == 0"/>
    <grant role="owner"/>
    <effect assign="1" to="body.has_bed"/>
  </action>

  <action id="sleep" target="thing" role="owner" reach="1" weight="0.95" duration="1min" story="">
    <require name="night" that="clock.is_night == 1" throughout="true"/>
    <consider name="tiredness" input="body.tiredness" low="0.75"/>
  </action>
</mien>
