<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Villagers of the 16 MBTI types see to their needs, talk, fall out and gossip about the player.
    It follows Barnett's village. Needs, visits, talk and gossip come from the library.

    Everything competes on one scale. The routine scores 0.1, and it takes over 0.3 to interrupt it.
    Waving, glaring and idle talk score between the two, and so wait for a gap in it. A low need
    scores from 0.3 to 0.6, and anger more.
  </note>

  <include href="library:gossip"/>
  <include href="library:ekman"/>
  <include href="places.xml"/>
  <include href="player.xml"/>
  <include href="scenarios/days.xml"/>
  <include href="scenarios/moments.xml"/>
  <include href="scenarios/rumours.xml"/>

  <routine id="stroll" weight="0.1">
    <step action="wander"/>
    <step action="idle"/>
  </routine>
  <action id="wander" tags="strolling" weight="0" commitment="0.2" duration="8 + 8 * random()"
          story=""/>
  <action id="idle" tags="strolling" weight="0" commitment="0.2" duration="3 + 4 * random()"
          story=""/>

  <override trait="feeling.distress" offset="needs.misery">
    <note>Sad for as long as a need is low. An offset costs nothing until it is read.</note>
  </override>

  <action id="unwind" tags="outing" target="thing" range="60" reach="3" weight="0.7"
          commitment="0.3" duration="10 + 10 * random()" visible="false"
          story="{actor} cools off at {target}">
    <note>
      Only taste picks the place, so they pass nearer ones for their favourite. If that is full,
      they make do with the next best.
    </note>
    <require name="angry" that="feeling.anger above 0.4"/>
    <consider name="their taste" input="tie(self, target).appeal.taste" from="-2" to="2" low="0.9"/>
    <effect assign="0" to="feeling.anger"/>
    <effect add="0.3" to="feeling.joy"/>
  </action>
</mien>
