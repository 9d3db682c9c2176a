<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Bread, milk, nails and fuel cost 55 in all, which is six shifts. With five drives (office,
    garage, grocer, ironmonger, home), four purchases and the cooking, that is 16 steps.
  </note>

  <model id="me">
    <defaults min="0"/>
    <trait id="place" max="4"><note>Home, office, garage, grocer, ironmonger.</note></trait>
    <trait id="fuel" max="9" start="2"/>
    <trait id="money" max="1000"/>
    <trait id="bread"/><trait id="milk"/><trait id="nails"/><trait id="supper"/>
  </model>

  <goal id="errand" wants="me.supper == 1 and me.nails == 1 and me.place == 0"/>
  <action id="drive_to_home" tags="move" weight="0">
    <require that="me.fuel at least 1"/>
    <effect add="-1" to="me.fuel"/>
    <effect assign="0" to="me.place"/>
  </action>
  <action id="drive_to_office" tags="move" weight="0">
    <require that="me.fuel at least 1"/>
    <effect add="-1" to="me.fuel"/>
    <effect assign="1" to="me.place"/>
  </action>
  <action id="drive_to_garage" tags="move" weight="0">
    <require that="me.fuel at least 1"/>
    <effect add="-1" to="me.fuel"/>
    <effect assign="2" to="me.place"/>
  </action>
  <action id="drive_to_grocer" tags="move" weight="0">
    <require that="me.fuel at least 1"/>
    <effect add="-1" to="me.fuel"/>
    <effect assign="3" to="me.place"/>
  </action>
  <action id="drive_to_ironmonger" tags="move" weight="0">
    <require that="me.fuel at least 1"/>
    <effect add="-1" to="me.fuel"/>
    <effect assign="4" to="me.place"/>
  </action>
  <action id="work" tags="move" weight="0">
    <require that="me.place == 1"/>
    <effect add="10" to="me.money"/>
  </action>
  <action id="buy_fuel" tags="move" weight="0">
    <require that="me.place == 2 and me.money at least 20"/>
    <effect add="-20" to="me.money"/>
    <effect add="3" to="me.fuel"/>
  </action>
  <action id="buy_bread" tags="move" weight="0">
    <require that="me.place == 3 and me.money at least 10"/>
    <effect add="-10" to="me.money"/>
    <effect assign="1" to="me.bread"/>
  </action>
  <action id="buy_milk" tags="move" weight="0">
    <require that="me.place == 3 and me.money at least 10"/>
    <effect add="-10" to="me.money"/>
    <effect assign="1" to="me.milk"/>
  </action>
  <action id="buy_nails" tags="move" weight="0">
    <require that="me.place == 4 and me.money at least 15"/>
    <effect add="-15" to="me.money"/>
    <effect assign="1" to="me.nails"/>
  </action>
  <action id="cook" tags="move" weight="0">
    <require that="me.place == 0 and me.bread == 1 and me.milk == 1"/>
    <effect assign="0" to="me.bread"/>
    <effect assign="0" to="me.milk"/>
    <effect assign="1" to="me.supper"/>
  </action>

  <character id="solver"/>
  <scenario id="solve" length="40">
    <spawn who="solver"/>
    <expect happens="move" least="16" most="16"/>
    <expect that="solver.me.supper == 1 and solver.me.nails == 1 and solver.me.place == 0"/>
  </scenario>
</mien>
