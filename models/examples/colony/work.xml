<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Farmers and woodcutters fill the barn. A baker turns one grain and one log into one loaf.
  </note>

  <model id="pack">
    <defaults min="0" max="9"/>
    <trait id="grain"/>
    <trait id="logs"/>
    <trait id="loaves"/>
  </model>
  <model id="stock" scope="thing">
    <defaults min="0" max="10000"/>
    <trait id="grain"/>
    <trait id="logs"/>
    <trait id="loaves"/>
  </model>
  <model id="ledger" scope="world">
    <note>All that has entered the colony's stock, and all that has left it.</note>
    <defaults min="0" max="1000000"/>
    <trait id="reaped"/>
    <trait id="felled"/>
    <trait id="baked"/>
    <trait id="eaten"/>
    <trait id="burnt"/>
  </model>

  <thing id="field" name="the field"><offer action="reap"/></thing>
  <thing id="copse" name="the copse"><offer action="fell"/></thing>
  <thing id="oven" name="an oven" capacity="2"><offer action="bake"/></thing>
  <thing id="barn" name="the barn">
    <offer action="unload"/>
    <offer action="fetch_loaf"/>
    <offer action="douse"/>
  </thing>

  <action id="reap" tags="work" target="thing" reach="3" weight="0.5" duration="8 + 4 * random()"
          story="">
    <require name="a farmer" that="self is farmer"/>
    <require name="working hours" that="clock.is_work_time == 1"/>
    <require name="has a free hand" that="pack.grain below 2"/>
    <consider name="diligence" input="ffm.conscientiousness" from="-1" low="0.8"/>
    <consider name="the need for grain" input="barn.stock.grain" from="150" to="50"/>
    <effect add="1" to="pack.grain"/>
    <effect add="1" to="ledger.reaped"/>
  </action>

  <action id="fell" tags="work" target="thing" reach="3" weight="0.5" duration="8 + 4 * random()"
          story="">
    <require name="a woodcutter" that="self is woodcutter"/>
    <require name="working hours" that="clock.is_work_time == 1"/>
    <require name="has a free hand" that="pack.logs below 4"/>
    <consider name="diligence" input="ffm.conscientiousness" from="-1" low="0.8"/>
    <consider name="the need for logs" input="barn.stock.logs" from="150" to="50"/>
    <effect add="2" to="pack.logs"/>
    <effect add="2" to="ledger.felled"/>
  </action>

  <action id="unload" tags="work" target="thing" reach="2" weight="0.35" story="">
    <require name="carries something" that="pack.grain + pack.logs above 0"/>
    <effect add="pack.grain" to="target.stock.grain"/>
    <effect add="pack.logs" to="target.stock.logs"/>
    <effect assign="0" to="pack.grain"/>
    <effect assign="0" to="pack.logs"/>
  </action>

  <action id="bake" tags="work" target="thing" reach="1" weight="0.5" duration="4" story="">
    <require name="a baker" that="self is baker"/>
    <require name="daytime" that="clock.is_night == 0"/>
    <require name="there is grain" that="barn.stock.grain at least 1"/>
    <require name="there is fuel" that="barn.stock.logs at least 1"/>
    <consider name="the need for bread" input="barn.stock.loaves" from="80" to="30"/>
    <effect add="-1" to="barn.stock.grain"/>
    <effect add="-1" to="barn.stock.logs"/>
    <effect add="1" to="barn.stock.loaves"/>
    <effect add="1" to="ledger.baked"/>
  </action>
</mien>
