<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The boat holds one passenger. The goat must not be left with the wolf or with the cabbage. It
    takes seven crossings.
  </note>

  <model id="bank">
    <defaults min="0"/>
    <trait id="boat"/><trait id="wolf"/><trait id="goat"/><trait id="cabbage"/>
  </model>

  <goal id="cross" wants="bank.wolf == 1 and bank.goat == 1 and bank.cabbage == 1"/>
  <action id="row_alone" tags="move" weight="0">
    <require that="bank.goat != bank.boat or bank.goat != bank.wolf and bank.goat != bank.cabbage"/>
    <effect assign="1 - bank.boat" to="bank.boat"/>
  </action>
  <action id="take_wolf" tags="move" weight="0">
    <require that="bank.wolf == bank.boat and bank.goat != bank.cabbage"/>
    <effect assign="1 - bank.boat" to="bank.boat"/>
    <effect assign="1 - bank.boat" to="bank.wolf"/>
  </action>
  <action id="take_goat" tags="move" weight="0">
    <require that="bank.goat == bank.boat"/>
    <effect assign="1 - bank.boat" to="bank.boat"/>
    <effect assign="1 - bank.boat" to="bank.goat"/>
  </action>
  <action id="take_cabbage" tags="move" weight="0">
    <require that="bank.cabbage == bank.boat and bank.goat != bank.wolf"/>
    <effect assign="1 - bank.boat" to="bank.boat"/>
    <effect assign="1 - bank.boat" to="bank.cabbage"/>
  </action>

  <character id="solver"/>
  <scenario id="solve" length="20">
    <spawn who="solver"/>
    <expect happens="move" least="7" most="7"/>
    <expect that="solver.bank.wolf + solver.bank.goat + solver.bank.cabbage == 3"/>
  </scenario>
</mien>
