<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Kindness at home. Tags tell library:appraisal what each deed means, and the planner finds from
    its rules which deeds serve which goal. Nobody follows another out of sight.
  </note>

  <role id="sweetheart" inverse="sweetheart"/>

  <goal id="make_peace" target="character" role="sibling" weight="0.6"
        wants="tie(target, self).bond.liking above 0.2">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="cares for them" that="tie(self, target).bond.liking above 0"/>
  </goal>

  <goal id="show_love" target="character" role="sweetheart" weight="0.6"
        wants="target.occ.love above 0.1">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="loves them" that="tie(self, target).bond.liking above 0.3"/>
    <require name="outgoing" that="ffm.extraversion above 0.3"/>
    <consider name="neglected" input="target.occ.love" from="0.1" to="0" low="0.5"/>
  </goal>

  <action id="help" tags="personal overture benefit" target="character" weight="0" reach="1.5"
          duration="4 + 4 * random()" cooldown="20" amount="0.4" memory="10"
          story="{actor} helps {target} with the chores">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="family" that="tie(self, target) is sibling"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
  </action>

  <action id="hug" tags="personal overture affection benefit" target="character" weight="0"
          reach="1" duration="2" cooldown="20 + 10 * random()" cost="1 + random()" amount="0.4"
          announce="perform" memory="10" story="{actor} hugs {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="likes them" that="tie(self, target).bond.liking above 0"/>
    <require name="they are free" that="not busy(target)"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
  </action>

  <action id="hold_hands" tags="personal affection benefit" target="character" weight="0" reach="1"
          duration="6" cooldown="20 + 10 * random()" cost="1 + random()" amount="0.4"
          announce="perform" story="{actor} holds hands with {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="sweethearts" that="tie(self, target) is sweetheart"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
    <accept weight="0.8"><consider input="tie(self, target).bond.liking"/></accept>
  </action>

  <action id="kiss" tags="personal affection benefit" target="character" weight="0" reach="1"
          duration="3" cooldown="20 + 10 * random()" cost="1 + random()" amount="0.5"
          announce="perform" story="{actor} kisses {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="sweethearts" that="tie(self, target) is sweetheart"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
    <accept weight="0.8"><consider input="tie(self, target).bond.liking"/></accept>
  </action>

  <!-- Small talk, which serves no goal -->
  <action id="greet" tags="personal" target="character" weight="0.7" memory="1h"
          story="{actor} greets {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="likes them" that="tie(self, target).bond.liking above 0"/>
    <require name="not yet greeted"
             that="not any(memories, it is greet and it.actor is self and it.target is target) and
                   not any(memories, it is greet and it.actor is target and it.target is self)"/>
  </action>

  <action id="talk" tags="personal" target="character" weight="0.2" reach="2"
          duration="6 + 6 * random()" cooldown="40" retry="90" story="{actor} talks with {target}">
    <require name="off duty" that="job.on_duty == 0"/>
    <require name="in sight" that="sees(self, target)" throughout="true"/>
    <consider name="likes them" input="tie(self, target).bond.liking"/>
    <accept weight="0.2"><consider input="tie(self, target).bond.liking"/></accept>
    <effect add="0.1" to="occ.joy" both="true"/>
  </action>
</mien>
