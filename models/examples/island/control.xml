<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The island's week, played by the control of Inyang et al. 2024: three state machines and no
    mental states. Each survivor loops through one task, breaks off when a need passes a threshold,
    meets each horror exactly as the others do, and goes back to where they were.
  </note>

  <include href="setting.xml"/>

  <!-- The task machine. A routine takes up the same step after an interruption. -->
  <routine id="food_task" weight="0.3">
    <require that="tie(self, larder) is keeper and larder.work.done below 1"/>
    <step action="forage"/>
    <step action="stock_larder"/>
  </routine>
  <routine id="water_task" weight="0.3">
    <require that="tie(self, cask) is keeper and cask.work.done below 1"/>
    <step action="draw_water"/>
    <step action="fill_cask"/>
  </routine>
  <routine id="shelter_task" weight="0.3">
    <require that="tie(self, shelter) is keeper and shelter.work.done below 1"/>
    <step action="find_flint" if="pack.axe == 0"/>
    <step action="make_axe"/>
    <step action="fell_tree"/>
    <step action="build_shelter"/>
  </routine>
  <routine id="raft_task" weight="0.3">
    <require that="tie(self, raft) is keeper and raft.work.done below 1"/>
    <step action="find_flint" if="pack.axe == 0"/>
    <step action="make_axe"/>
    <step action="fell_tree"/>
    <step action="build_raft"/>
  </routine>
  <action id="draw_water" weight="0" target="thing" reach="1.5" duration="4"
          story="{actor} draws water at {target}">
    <require that="target.water.quality above 0"/>
    <effect assign="1" to="pack.water"/>
  </action>
  <action id="rest" target="thing" reach="3" duration="10" weight="0.55" commitment="0" story="">
    <note>The paper has no nights. These keep the working day as long as in island.xml.</note>
    <require that="clock.night == 1" throughout="true"/>
  </action>

  <!-- The needs machine. It always knows where the water is. -->
  <routine id="feed" weight="0.7">
    <require that="body.hunger above 0.7"/>
    <step action="forage" if="pack.fruit == 0"/>
    <step action="eat"/>
  </routine>
  <action id="drink" weight="0.7" target="thing" reach="1.5" duration="4"
          story="{actor} drinks at {target}">
    <require that="body.thirst above 0.7 and target.water.quality above 0"/>
    <effect assign="0" to="body.thirst"/>
  </action>

  <!-- The event machine. A horror puts everyone into one state, for twenty seconds. -->
  <model id="state" scope="world">
    <defaults min="0" rate="-1 / 20"/>
    <trait id="hiding"/>
    <trait id="frozen"/>
    <trait id="fighting"/>
  </model>
  <rule id="all_hide" on="bats kraken" as="actor" for="thing">
    <effect assign="1" to="world.state.hiding"/>
  </rule>
  <rule id="all_freeze" on="ghost wailing mist" as="actor" for="thing">
    <effect assign="1" to="world.state.frozen"/>
  </rule>
  <rule id="all_fight" on="zombies poltergeist" as="actor" for="thing">
    <effect assign="1" to="world.state.fighting"/>
  </rule>
  <action id="hide" tags="reaction" weight="0.9" duration="2min"
          story="{actor} runs to the hollow and hides">
    <require that="state.hiding above 0" throughout="true"/>
  </action>
  <action id="freeze" tags="reaction" weight="0.9" duration="2min" story="{actor} freezes">
    <require that="state.frozen above 0" throughout="true"/>
  </action>
  <action id="rage" tags="reaction" weight="0.9" duration="2min"
          story="{actor} hurls stones and curses into the dark">
    <require that="state.fighting above 0" throughout="true"/>
  </action>

  <scenario id="week" like="seven_days">
    <tally id="fights" happens="rage" from="920" until="16min"/>
    <expect name="Everyone meets the zombies alike, and for as long" each="self is survivor"
            that="fights.count == 1 and abs(fights.seconds - 20) at most 1"/>
    <expect name="Nobody is left starving or parched" each="self is survivor" when="always"
            until="1610" that="max(body.hunger, body.thirst) below 1"/>
    <expect name="Everyone escapes" happens="sail" stage="perform" each="self is survivor"/>
  </scenario>
</mien>
