<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    The village as a plain state machine, to compare with village.xml. It has the same map, cast and
    day, and never reads a personality.

    Barnett ran no control, but proposed one: the same characters without the personality system.
    This is that paper's machine with the types taken out. Everyone wanders, idles, talks if anyone
    is free, and then checks each need in turn. There are no favourites and no emotions.
  </note>

  <include href="scenarios/ground.xml"/>

  <model id="needs" aspect="needs">
    <note>Everyone has the village's average pace.</note>
    <defaults min="0" start="0.4 + 0.6 * random()" rate="-1 / 10min"/>
    <trait id="social"/>
    <trait id="fun"/>
    <trait id="education"/>
    <trait id="relaxation"/>
  </model>

  <routine id="machine" weight="0.1">
    <note>Each step is a state. A visit goes to the nearest place of the right sort.</note>
    <step action="wander"/>
    <step action="idle"/>
    <step action="talk"/>
    <step action="visit" target="sociable" if="needs.social below 0.4"/>
    <step action="visit" target="amusing" if="needs.fun below 0.4"/>
    <step action="visit" target="instructive" if="needs.education below 0.4"/>
    <step action="visit" target="restful" if="needs.relaxation below 0.4"/>
  </routine>

  <action id="wander" weight="0" duration="8 + 8 * random()" story=""/>
  <action id="idle" weight="0" duration="3 + 4 * random()" story=""/>
  <action id="talk" weight="0" target="character" reach="1.5" commitment="1"
          duration="6 + 4 * random()" cooldown="110" story="{actor} talks with {target}">
    <accept/>
    <effect add="0.15" to="needs.social" both="true"/>
  </action>
  <action id="visit" weight="0" target="thing" range="60" reach="3" commitment="1"
          duration="10 + 10 * random()" story="{actor} visits {target}">
    <effect assign="1" to="needs.social" if="target is sociable"/>
    <effect assign="1" to="needs.fun" if="target is amusing"/>
    <effect assign="1" to="needs.education" if="target is instructive"/>
    <effect assign="1" to="needs.relaxation" if="target is restful"/>
  </action>

  <thing id="venue"><offer action="visit"/></thing>
  <thing id="park" name="the park" like="venue" capacity="8" tags="amusing restful"/>
  <thing id="library" name="the library" like="venue" capacity="4" tags="instructive restful"/>
  <thing id="school" name="the school" like="venue" capacity="6" tags="instructive sociable"/>
  <thing id="disco" name="the disco" like="venue" capacity="6" tags="amusing sociable"/>
  <thing id="cafe" name="the cafe" like="venue" capacity="3" tags="sociable restful"/>
  <thing id="flats" name="the flats" like="venue" capacity="8" tags="restful"/>

  <scenario id="sixteen" name="One villager of each type" like="ground">
    <tally id="extravert_talks" happens="talk" stage="start join" if="mbti.ei below 0"/>
    <tally id="introvert_talks" happens="talk" stage="start join" if="mbti.ei above 0"/>
    <expect name="Everyone talks" happens="talk" stage="done" each="self is character"/>
    <expect name="Everyone visits" happens="visit" stage="done" each="self is character"/>
    <expect name="No need is ever empty" when="always" each="self is character"
            that="min(needs.social, needs.fun, needs.education, needs.relaxation) above 0"/>
    <expect name="Extraverts and introverts talk about equally"
            that="abs(extravert_talks.count / introvert_talks.count - 1) below 0.2"/>
  </scenario>
</mien>
