<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Bodies, and the chores that keep them alive, shared with the control. A weight of 0 means that
    an action is only done as a step of something else.
  </note>

  <!-- Sensations: what a survivor knows of their own body -->
  <model id="body" aspect="sensation">
    <defaults min="0" start="0.3 * random()"/>
    <trait id="hunger" low="Fed" high="Starving" rate="1 / 8min"/>
    <trait id="thirst" low="Slaked" high="Parched" rate="1 / 6min"/>
  </model>

  <model id="pack" name="What is carried">
    <defaults min="0"/>
    <trait id="fruit"/>
    <trait id="water"/>
    <trait id="flint"/>
    <trait id="axe"/>
    <trait id="timber"/>
  </model>
  <model id="labour">
    <trait id="stint" name="Seconds that a job takes" min="0" max="60" formula="12 + 4 * random()"/>
  </model>

  <action id="forage" weight="0" target="thing" reach="2" duration="6 + 6 * random()"
          story="{actor} picks fruit">
    <effect assign="1" to="pack.fruit"/>
  </action>
  <action id="eat" weight="0" duration="4" story="{actor} eats">
    <require that="pack.fruit above 0"/>
    <effect assign="0" to="pack.fruit"/>
    <effect assign="0" to="body.hunger"/>
  </action>
  <action id="find_flint" weight="0" target="thing" reach="2" duration="6 + 6 * random()"
          story="{actor} finds a flint">
    <effect assign="1" to="pack.flint"/>
  </action>
  <action id="make_axe" weight="0" duration="labour.stint" commitment="0.2"
          story="{actor} makes an axe">
    <require that="pack.flint above 0"/>
    <effect assign="0" to="pack.flint"/>
    <effect assign="1" to="pack.axe"/>
  </action>
  <action id="fell_tree" weight="0" target="thing" reach="2" duration="labour.stint"
          commitment="0.2" story="{actor} fells a palm">
    <require that="pack.axe above 0"/>
    <effect assign="1" to="pack.timber"/>
  </action>

  <!-- Each task takes eight loads -->
  <action id="stock_larder" tags="toil" weight="0" target="thing" reach="2" duration="labour.stint"
          commitment="0.2" story="{actor} dries fruit for {target}">
    <require that="pack.fruit above 0"/>
    <effect assign="0" to="pack.fruit"/>
    <effect add="1 / 8" to="target.work.done"/>
  </action>
  <action id="fill_cask" tags="toil" weight="0" target="thing" reach="2" duration="labour.stint"
          commitment="0.2" story="{actor} boils water for {target}">
    <require that="pack.water above 0"/>
    <effect assign="0" to="pack.water"/>
    <effect add="1 / 8" to="target.work.done"/>
  </action>
  <action id="build_shelter" tags="toil" weight="0" target="thing" reach="2"
          duration="labour.stint" commitment="0.2" story="{actor} works on {target}">
    <require that="pack.timber above 0"/>
    <effect assign="0" to="pack.timber"/>
    <effect add="1 / 8" to="target.work.done"/>
  </action>
  <action id="build_raft" tags="toil" weight="0" target="thing" reach="2" duration="labour.stint"
          commitment="0.2" story="{actor} works on {target}">
    <require that="pack.timber above 0"/>
    <effect assign="0" to="pack.timber"/>
    <effect add="1 / 8" to="target.work.done"/>
  </action>

  <action id="sail" target="thing" reach="2" duration="2min" commitment="1"
          story="{actor} boards {target} and escapes">
    <require that="clock.tide == 1 and voyage.ready == 1"/>
    <effect assign="1" to="fate.escaped" at="perform"/>
  </action>

  <action id="idle" weight="0.1" duration="8" commitment="0" story=""/>
</mien>
