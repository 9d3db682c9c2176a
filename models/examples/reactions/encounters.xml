<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The townsfolk of reactions.xml act out their reactions. Each action only asks the choice for a
    score, so the choice is still the one place where the reactions are defined.
  </note>

  <include href="square.xml"/>

  <action id="ignore" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} ignores {target}">
    <require that="doing(target, hail)"/>
    <consider input="score(reaction.indifferent)"/>
  </action>
  <action id="greet" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} greets {target}">
    <require that="doing(target, hail)"/>
    <consider input="score(reaction.friendly)"/>
  </action>
  <action id="cheer" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} cheers {target}">
    <require that="doing(target, hail)"/>
    <consider input="score(reaction.excited)"/>
  </action>
  <action id="jeer" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} jeers at {target}">
    <require that="doing(target, hail)"/>
    <consider input="score(reaction.hostile)"/>
  </action>
  <action id="cower" tags="reaction" target="character" duration="3" commitment="1"
          story="{actor} cowers from {target}">
    <require that="doing(target, hail)"/>
    <consider input="score(reaction.terrified)"/>
  </action>

  <scenario id="meetings" name="Sixty meetings with a changing player" like="square">
    <expect name="Who worships heroes cheers" happens="cheer" by="pip"/>
    <expect name="Who despises fame never cheers" never="cheer" by="maud"/>
    <expect name="Who despises fame mostly jeers" happens="jeer" by="maud" least="31"/>
    <expect name="The timid cower" happens="cower" by="odo"/>
    <expect name="The fearless never cower" never="cower" by="brenna"/>
  </scenario>
</mien>
