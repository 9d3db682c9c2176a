<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The Tower of Hanoi. Three discs take seven moves.</note>

  <model id="peg">
    <defaults min="0" max="2"/>
    <trait id="small"/><trait id="middle"/><trait id="large"/>
  </model>

  <goal id="tower" wants="peg.small == 2 and peg.middle == 2 and peg.large == 2"/>
  <action id="small_to_0" tags="move" weight="0">
    <effect assign="0" to="peg.small"/>
  </action>
  <action id="small_to_1" tags="move" weight="0">
    <effect assign="1" to="peg.small"/>
  </action>
  <action id="small_to_2" tags="move" weight="0">
    <effect assign="2" to="peg.small"/>
  </action>
  <action id="middle_to_0" tags="move" weight="0">
    <require that="peg.small != peg.middle and peg.small != 0"/>
    <effect assign="0" to="peg.middle"/>
  </action>
  <action id="middle_to_1" tags="move" weight="0">
    <require that="peg.small != peg.middle and peg.small != 1"/>
    <effect assign="1" to="peg.middle"/>
  </action>
  <action id="middle_to_2" tags="move" weight="0">
    <require that="peg.small != peg.middle and peg.small != 2"/>
    <effect assign="2" to="peg.middle"/>
  </action>
  <action id="large_to_0" tags="move" weight="0">
    <require that="peg.small != peg.large and peg.small != 0 and
                   peg.middle != peg.large and peg.middle != 0"/>
    <effect assign="0" to="peg.large"/>
  </action>
  <action id="large_to_1" tags="move" weight="0">
    <require that="peg.small != peg.large and peg.small != 1 and
                   peg.middle != peg.large and peg.middle != 1"/>
    <effect assign="1" to="peg.large"/>
  </action>
  <action id="large_to_2" tags="move" weight="0">
    <require that="peg.small != peg.large and peg.small != 2 and
                   peg.middle != peg.large and peg.middle != 2"/>
    <effect assign="2" to="peg.large"/>
  </action>

  <character id="solver"/>
  <scenario id="solve" length="20">
    <spawn who="solver"/>
    <expect happens="move" least="7" most="7"/>
    <expect that="solver.peg.small + solver.peg.middle + solver.peg.large == 6"/>
  </scenario>
</mien>
