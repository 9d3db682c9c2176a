<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Sussman's anomaly. C is on A, and B is on the table. Putting either pair of the tower together
    first must be undone, unless C is moved out of the way before both. It takes three moves.
  </note>

  <model id="block" scope="thing">
    <defaults min="0" max="3"/>
    <trait id="number"/>
    <trait id="on"><note>The number of the block under it, or 0 for the table.</note></trait>
    <trait id="clear" formula="a.block.on != number and b.block.on != number and c.block.on != number"/>
  </model>
  <thing id="brick">
    <offer action="onto_table"/><offer action="onto_a"/><offer action="onto_b"/><offer action="onto_c"/>
  </thing>
  <thing id="a" like="brick"><set trait="block.number" value="1"/></thing>
  <thing id="b" like="brick"><set trait="block.number" value="2"/></thing>
  <thing id="c" like="brick"><set trait="block.number" value="3"/><set trait="block.on" value="1"/></thing>

  <goal id="tower" wants="a.block.on == 2 and b.block.on == 3"/>
  <action id="onto_table" tags="move" weight="0" target="thing">
    <require that="target.block.clear == 1"/>
    <effect assign="0" to="target.block.on"/>
  </action>
  <action id="onto_a" tags="move" weight="0" target="thing">
    <require that="target is not a and target.block.clear == 1 and a.block.clear == 1"/>
    <effect assign="1" to="target.block.on"/>
  </action>
  <action id="onto_b" tags="move" weight="0" target="thing">
    <require that="target is not b and target.block.clear == 1 and b.block.clear == 1"/>
    <effect assign="2" to="target.block.on"/>
  </action>
  <action id="onto_c" tags="move" weight="0" target="thing">
    <require that="target is not c and target.block.clear == 1 and c.block.clear == 1"/>
    <effect assign="3" to="target.block.on"/>
  </action>

  <character id="solver"/>
  <scenario id="solve" length="20">
    <spawn who="solver"/>
    <expect happens="move" least="3" most="3"/>
    <spawn who="a"/><spawn who="b"/><spawn who="c"/>
    <expect that="a.block.on == 2 and b.block.on == 3"/>
  </scenario>
</mien>
