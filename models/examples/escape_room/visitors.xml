<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>What a visitor can do, and what comes of it. None of it says what is worth doing.</note>

  <include href="library:hidac"/>
  <include href="rooms.xml"/>

  <model id="visit" aspect="game">
    <defaults min="0"/>
    <trait id="inside" name="Yet to escape"/>
    <trait id="knows_hatch" name="Knows where the hatch is"/>
    <trait id="sees_hatch" min="0" formula="knows_hatch above 0 and building.goals == 2"/>
    <trait id="pushes" max="1000"/>
    <trait id="has_spoken"/>
    <trait id="stopped_at" name="When something last stopped them" min="-10" max="1e6" start="-10"/>
    <trait id="was_running"/>
    <trait id="blocked" min="0" formula="now() - stopped_at below 1.5"/>
    <trait id="charging" name="Has just run into something" min="0" formula="blocked * was_running"/>
  </model>

  <archetype id="visitor"><set trait="visit.inside" value="1"/></archetype>
  <population id="anyone">
    <member like="visitor"/>
    <uniform trait="ffm.openness ffm.conscientiousness ffm.extraversion ffm.agreeableness
                    ffm.neuroticism"/>
  </population>

  <!-- Three speeds, which the scenarios' gaits give. The requirements are checked again on arrival,
       when busy(self) keeps a teammate's getting there first from counting as a failure. -->
  <action id="step" tags="move" target="thing" reach="1" duration="0" retry="0" commitment="1"
          visible="false" story="{actor} edges up to {target}">
    <require that="visit.inside above 0"/>
    <require name="in this room" that="target.spot.room == where.room"/>
    <require name="not hidden" that="target is not hatch or visit.sees_hatch above 0"/>
    <require name="not there already"
             that="target.spot.done == 0 or busy(self) or distance(self, target) above 1"/>
    <effect assign="0" to="visit.was_running" at="start"/>
    <effect assign="now()" to="visit.stopped_at" at="failed"/>
  </action>
  <action id="walk" tags="move" target="thing" reach="1" duration="0" retry="0" commitment="1"
          visible="false" story="{actor} walks to {target}">
    <require that="visit.inside above 0"/>
    <require name="in this room" that="target.spot.room == where.room"/>
    <require name="not hidden" that="target is not hatch or visit.sees_hatch above 0"/>
    <require name="not there already"
             that="target.spot.done == 0 or busy(self) or distance(self, target) above 1"/>
    <effect assign="0" to="visit.was_running" at="start"/>
    <effect assign="now()" to="visit.stopped_at" at="failed"/>
  </action>
  <action id="run" tags="move" target="thing" reach="1" duration="0" retry="0" commitment="1"
          visible="false" story="{actor} runs to {target}">
    <require that="visit.inside above 0"/>
    <require name="in this room" that="target.spot.room == where.room"/>
    <require name="not hidden" that="target is not hatch or visit.sees_hatch above 0"/>
    <require name="not there already"
             that="target.spot.done == 0 or busy(self) or distance(self, target) above 1"/>
    <effect assign="1" to="visit.was_running" at="start"/>
    <effect assign="now()" to="visit.stopped_at" at="failed"/>
  </action>

  <action id="wait" duration="min(0.5 + hidac.wait_timer / 2, 5)" commitment="1"
          source="Liapis and Vlahavas 2024, Table 3: 1, 3 or 5 seconds">
    <require that="visit.inside above 0"/>
  </action>

  <action id="push" target="character" among="nearby" range="1.1" commitment="1"
          story="{actor} pushes {target}">
    <note>
      A push may clear the way, but it holds the bystander up. One at a run knocks them down, and
      they lie there, twice as wide.
    </note>
    <require that="visit.inside above 0 and where.room above 0"/>
    <require that="target.bystanding.in_the_way above 0 and target.bystanding.down == 0"/>
    <effect add="1" to="visit.pushes"/>
    <effect assign="max(target.bystanding.until, now()) + if(visit.charging above 0, 10, 3)"
            to="target.bystanding.until" at="perform"/>
    <effect assign="1" to="target.bystanding.down" at="perform" if="visit.charging above 0"/>
    <emit event="panic" target="target" at="perform" if="visit.charging above 0"/>
  </action>

  <action id="indicate" target="thing" commitment="1" story="{actor} points at {target}">
    <require that="visit.inside above 0"/>
    <require name="news" that="target.spot.shown == 0 and target.spot.done == 0"/>
    <require name="in this room" that="target.spot.room == where.room"/>
    <require name="not hidden" that="target is not hatch or visit.sees_hatch above 0"/>
    <effect assign="1" to="target.spot.shown"/>
  </action>

  <action id="communicate" visible="false" loudness="30" commitment="1"
          story="{actor} calls out what they know">
    <require that="visit.inside above 0"/>
    <effect assign="1" to="visit.has_spoken"/>
  </action>

  <event id="panic" visible="false" story="{actor} knocks {target} down in a panic"/>
  <event id="explore" visible="false" story=""/>
  <event id="escape" visible="false" story="{actor} is out"/>

  <rule id="press" on="move" as="actor" if="target is button">
    <effect assign="1" to="target.spot.done"/>
    <effect assign="1" to="building.west_door" if="target.spot.opens == 1"/>
    <effect assign="1" to="building.east_door" if="target.spot.opens == 2"/>
  </rule>
  <rule id="enter_the_hall" on="move" as="actor" if="target is doorway">
    <effect assign="0" to="where.room"/>
  </rule>
  <rule id="reach_a_goal" on="move" as="actor" if="target is goal and target.spot.done == 0">
    <effect assign="1" to="target.spot.done"/>
    <effect add="1" to="building.goals"/>
  </rule>
  <rule id="look_in_a_corner" on="move" as="actor" if="target is corner and target.spot.done == 0">
    <effect assign="1" to="target.spot.done"/>
    <effect add="1" to="building.corners"/>
    <emit event="explore" target="target"/>
  </rule>
  <rule id="climb_out" on="move" as="actor" if="target is hatch">
    <effect assign="0" to="visit.inside"/>
    <effect assign="1" to="target.spot.shown"/>
    <emit event="escape"/>
  </rule>

  <rule id="find_the_hatch" on="move" as="actor"
        if="hidac.trained above 0 or hatch.spot.shown above 0
            or target is not button and distance(self, hatch) below 5"
        source="Liapis and Vlahavas 2024, Table 5: knowledge of goal positions">
    <effect assign="1" to="visit.knows_hatch"/>
  </rule>
  <rule id="hear_of_the_hatch" on="communicate" as="witness" if="actor.visit.knows_hatch above 0">
    <effect assign="1" to="visit.knows_hatch"/>
  </rule>
</mien>
