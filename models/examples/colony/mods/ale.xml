<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    A mod of the colony, which copies none of its files. The hearth serves ale in the evening, and
    the wretched drink instead of brooding.

    Try: mien run mods/ale.xml --follow osric
  </note>

  <include href="../colony.xml"/>

  <!-- New content -->
  <model id="ale">
    <trait id="taste" min="0" start="0.5 * random()"/>
    <trait id="mugs" min="0" max="1000"/>
  </model>
  <status id="tipsy" name="Tipsy" lasts="1min" stacks="2" fades="true">
    <modify trait="spirits.mood" by="6"/>
    <modify trait="ffm.extraversion" by="0.2"/>
  </status>
  <action id="drink" like="gather" weight="0.6" cooldown="40" story="{actor} drinks at {target}">
    <require name="evening, or wretched" that="clock.is_evening == 1 or spirits.mood below 20"/>
    <consider name="a taste for it" input="max(ale.taste, 1 - spirits.mood / 100)"/>
    <effect add="1" to="ale.mugs"/>
    <apply status="tipsy"/>
  </action>

  <!-- Extends the game's content -->
  <override thing="hearth" name="the alehouse"><offer action="drink"/></override>
  <override character="corvin"><set trait="ale.taste" value="1"/></override>

  <!-- Retunes it -->
  <override status="well_fed" lasts="30"><modify trait="spirits.mood" by="2"/></override>
  <override action="chat"><override consider="sociability" low="0.6"/></override>

  <!-- Switches some of it off -->
  <override action="brood" off="true"/>

  <override scenario="three_weeks">
    <override expect="The widower broods" name="The widower drinks" happens="drink" least="3"/>
    <override expect="Nobody else does" name="Nobody broods" if=""/>
    <override expect="The murder lowers every witness's mood"
              that="self is edda or has(self, saw_a_murder)"/>
    <expect name="Corvin drinks every evening" happens="drink" by="corvin" least="20"/>
  </override>
</mien>
