<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>The things in the rooms, and the bystanders.</note>

  <model id="building" aspect="game" scope="world">
    <defaults min="0"/>
    <trait id="west_door" low="Shut" high="Open"/>
    <trait id="east_door" low="Shut" high="Open"/>
    <trait id="goals" name="Goals reached" max="2"/>
    <trait id="corners" name="Corners looked into" max="4"/>
  </model>

  <model id="where" aspect="game">
    <trait id="room" min="0" max="2"><note>0 is the hall, 1 the west room, 2 the east.</note></trait>
    <trait id="door_open" min="0"
           formula="if(room == 1, building.west_door, if(room == 2, building.east_door, 1))"/>
  </model>

  <model id="spot" aspect="game" scope="thing">
    <defaults min="0"/>
    <trait id="room" max="2"/>
    <trait id="opens" name="The room whose door it opens" max="2"/>
    <trait id="done" name="Pressed, reached or looked into"/>
    <trait id="shown" name="Pointed out"/>
  </model>

  <thing id="destination">
    <offer action="step"/>
    <offer action="walk"/>
    <offer action="run"/>
  </thing>
  <thing id="clue" like="destination"><offer action="indicate"/></thing>

  <thing id="button" name="the button" like="clue"/>
  <thing id="goal" like="clue"/>
  <thing id="hatch" name="the hatch" like="clue"><note>The hidden goal.</note></thing>
  <thing id="corner" like="destination"/>
  <thing id="doorway" like="destination">
    <note>It stands just inside the hall, but belongs to the room that it leads out of.</note>
    <offer action="leave"/>
  </thing>
  <thing id="left_side" like="doorway"/>
  <thing id="right_side" like="doorway"/>

  <model id="bystanding" aspect="game">
    <trait id="until" name="When they will be ready to go" min="0" max="1000"/>
    <trait id="in_the_way" min="0"/>
    <trait id="down" name="Knocked down" min="0"/>
  </model>

  <archetype id="bystander"><set trait="bystanding.in_the_way" value="1"/></archetype>
  <population id="bystanders">
    <member like="bystander"/>
    <uniform trait="bystanding.until" min="4" max="12"/>
  </population>

  <action id="leave" target="thing" range="5" reach="0.2" commitment="1" announce="never"
          story="{actor} moves on">
    <require that="bystanding.in_the_way above 0"/>
    <require name="ready" that="now() above bystanding.until and where.door_open above 0"/>
    <effect assign="0" to="bystanding.in_the_way" at="start"/>
  </action>
</mien>
