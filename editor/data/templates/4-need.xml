<mien version="1" name="A need, and an action that meets it">
  <note>Hunger grows by itself. The hungrier characters are, the likelier they are to eat.</note>
  <model id="appetite" name="Appetite" aspect="needs">
    <trait id="hunger" name="Hunger" low="Full" high="Hungry" min="0" rate="0.01"/>
  </model>
  <action id="eat" duration="5">
    <require that="appetite.hunger above 0.25"/>
    <consider input="appetite.hunger"/>
    <effect assign="0" to="appetite.hunger"/>
  </action>
</mien>
